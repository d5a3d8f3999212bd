// A link to another language takes along the reader's place in the rule, and every look-up that has been set.

function carry({ target }) {
  const link = target.closest(".languages a");
  if (!link) return;
  const params = new URLSearchParams();
  dispatchEvent(new CustomEvent("rulebinder:state", { detail: params }));
  link.search = params;

  const rule = link.closest("[data-entry]");
  const named = document.getElementById(location.hash.slice(1));
  if (rule) link.hash = named && rule.contains(named) ? named.id : rule.id;
  else link.hash = firstInView()?.id ?? "";
}

/** The rule at the top of the screen, once the page has been scrolled. */
function firstInView() {
  const top = document.querySelector(".masthead").getBoundingClientRect().bottom;
  const inView = (entry) => entry.getBoundingClientRect().bottom > top + 40;
  return scrollY > 0 ? [...document.querySelectorAll(".content > [data-entry]")].find(inView) : undefined;
}

// Not only on a click, since the link may be opened in a new tab or copied.
for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, carry, { capture: true });
