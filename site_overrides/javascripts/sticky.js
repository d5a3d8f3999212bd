// A rule's title and a look-up's answer stay in view, unless long words or large type would have them hide the rest.

const MOST_OF_SCREEN = 1 / 4;

const parts = document.querySelectorAll(".rule > .entry-head, .calculator .answer, [data-checklist] .verdict");

function mark(changed) {
  const measured = [...changed].map((part) => [part, part.offsetHeight]);
  for (const [part, height] of measured) part.classList.toggle("too-tall", height > innerHeight * MOST_OF_SCREEN);
  // An answer sticks just under its rule's title, where that sticks too.
  const titles = measured.filter(([part]) => part.matches(".entry-head") && part.parentElement.querySelector(".answer"));
  const taken = titles.map(([part, height]) => [part, getComputedStyle(part).position === "sticky" ? height : 0]);
  for (const [part, height] of taken) part.parentElement.style.setProperty("--title-height", `${height}px`);
}

const observer = new ResizeObserver((changes) => mark(changes.map(({ target }) => target)));
for (const part of parts) observer.observe(part);
addEventListener("resize", () => mark(parts));
