// A rule's title and a calculator's answer stay in view, unless long words or large type would have them hide the rest.

const MOST_OF_SCREEN = 1 / 4;

const parts = document.querySelectorAll(".rule > .entry-head, .calculator .answer");

function mark(changed) {
  const measured = [...changed].map((part) => [part, part.offsetHeight > innerHeight * MOST_OF_SCREEN]);
  for (const [part, tooTall] of measured) part.classList.toggle("too-tall", tooTall);
}

const observer = new ResizeObserver((changes) => mark(changes.map(({ target }) => target)));
for (const part of parts) observer.observe(part);
addEventListener("resize", () => mark(parts));
