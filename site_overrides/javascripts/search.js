// Opens and closes the search in the header, or starts the search page. The rest loads when first needed.

const form = document.querySelector("form.search");
const field = form.elements.q;
let started;

const start = () => (started ??= import("./search/form.js").then(({ SearchForm }) => new SearchForm(form)));

function runInHeader() {
  let cameFrom;
  const close = () => {
    form.classList.remove("open");
    field.blur(); // Safari leaves the focus here, and the keyboard up, when a link is tapped.
  };
  const leave = () => {
    document.activeElement.blur();
    cameFrom?.focus({ preventScroll: true });
    close();
  };
  const open = (event) => {
    if (!form.classList.contains("open")) cameFrom = event?.relatedTarget;
    form.classList.add("open");
    start();
  };
  field.addEventListener("focus", open);
  if (document.activeElement === field) open();

  for (const type of ["focusin", "pointerdown"]) {
    document.addEventListener(type, ({ target }) => form.contains(target) || close());
  }
  form.addEventListener("click", (event) => {
    if (event.target.closest(".search-close")) leave();
    else if (event.target.closest("a") && !event.ctrlKey && !event.metaKey) close();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    leave();
  });
}

if (form.matches(".quick-search")) runInHeader();
else start();

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input:not([type=checkbox], [type=radio]), textarea, select");
  if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  field.focus({ preventScroll: form.matches(".quick-search") });
  field.select();
});
