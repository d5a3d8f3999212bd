// Opens folds: around whatever a link lands on, a few more where there is room, and all of them for printing.

import { currentBook, unfoldAround } from "./site.js";

const roomy = matchMedia("(min-width: 60rem)");

function seek() {
  // Our own fragments have an underscore. A chat may have added a bracket or a full stop to an entry's.
  const [, id] = location.hash.toLowerCase().match(/^#([a-z0-9][a-z0-9-]*)(?![\w-])/) ?? [];
  if (id && id !== "top" && currentBook) import("./missing-entry.js").then((module) => module.seek(id));
}

function land() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return void seek();
  target.querySelector(":scope > details")?.setAttribute("open", "");
  unfoldAround(target);
  return target;
}

if (roomy.matches) {
  const firstOdds = ".rule-body > .asides > .odds:first-child > .fold";
  for (const fold of document.querySelectorAll(`.more, ${firstOdds}`)) fold.open = true;
}

// Opening folds moves the entry. After Back or a reload, the browser's own position is the one to keep.
const landed = land();
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") landed?.scrollIntoView();
// Unless a script of ours reloaded the page, and asked for that position to be forgotten.
if (history.scrollRestoration === "manual") {
  landed?.scrollIntoView();
  addEventListener("load", () => setTimeout(() => (history.scrollRestoration = "auto")));
}
addEventListener("hashchange", land);

// Following a link to the fragment that is already in the address fires no hashchange.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.href === location.href) land();
});

let openedToPrint = [];
addEventListener("beforeprint", () => {
  openedToPrint = [...openedToPrint, ...document.querySelectorAll(".content details:not([open])")];
  for (const fold of openedToPrint) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of openedToPrint.splice(0)) fold.open = false;
});
