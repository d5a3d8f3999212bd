// A table that fits its box needs no stop for the keyboard. One that does not starts with its quoted figure in view.

const seen = new WeakSet();

function showQuoted(scroller) {
  const quoted = scroller.querySelector(".quoted");
  if (!quoted) return;
  const parts = [quoted, scroller, quoted.parentElement.firstElementChild, scroller.querySelector("thead")];
  const [cell, box, headings, head] = parts.map((each) => each.getBoundingClientRect());
  if (cell.right > box.right) scroller.scrollLeft += cell.right - box.right + cell.width;
  else if (cell.left < box.left + headings.width) scroller.scrollLeft += cell.left - box.left - headings.width;
  if (cell.bottom > box.bottom || cell.top < box.top + head.height) {
    scroller.scrollTop += cell.top - box.top - (box.height + head.height - cell.height) / 2;
  }
}

const measure = (box) => [box, box.scrollWidth > box.clientWidth, box.scrollHeight > box.clientHeight];

// A table in a closed fold has no size until the fold opens.
const observer = new ResizeObserver((changes) => {
  const shown = changes.map(({ target }) => target.closest(".scroller")).filter((each) => each?.clientWidth);
  for (const [scroller, tooWide, tooLong] of shown.map(measure)) {
    const fitting = !tooWide && !tooLong;
    if (!fitting && !seen.has(scroller)) showQuoted(scroller);
    seen.add(scroller);
    scroller.classList.toggle("fits", fitting);
    if (fitting) scroller.removeAttribute("tabindex");
    else scroller.tabIndex = 0;
    // This may resize the box, which an observer may not do.
    requestAnimationFrame(() => scroller.classList.toggle("too-wide", tooWide));
  }
});
for (const each of document.querySelectorAll(".scroller, .scroller > table")) observer.observe(each);

addEventListener("rulebinder:redrawn", ({ target }) => {
  seen.delete(target);
  observer.unobserve(target);
  observer.observe(target);
});
