// The tick boxes of My sheet: a book's are made when it is opened, and a filter looks through every book.

import { element } from "../site.js";
import { contents } from "./books.js";

const MOST_FOUND = 60;

const picker = document.getElementById("sheet_picker");
const filter = document.getElementById("picker_filter");
const found = document.getElementById("picker_found");
const shelf = document.getElementById("picker_books");
const folds = [...shelf.children];
let ticked = new Set();

export const bookOrder = folds.map((fold) => fold.dataset.book);

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const offered = (entries) => entries.filter(([, kind]) => kind);
const note = (text) => element("p", { class: "note" }, text);

function tickBox(book, [id, kind, title]) {
  const box = element("input", { type: "checkbox", value: `${book}/${id}` });
  box.checked = ticked.has(box.value);
  const tag = kind === "rule" ? [] : [" ", element("span", { class: "label" }, kind)];
  return element("label", { class: `picker-${kind}` }, box, element("span", {}, title, ...tag));
}

function group(book, title, entries) {
  const boxes = entries.map((entry) => tickBox(book, entry));
  return element("fieldset", { "data-book": book }, element("legend", {}, title), ...boxes);
}

async function fill(fold) {
  if (!fold.open || fold.querySelector("fieldset")) return;
  const { book } = fold.dataset;
  const chapters = (await contents(book).catch(() => null))?.chapters;
  const groups = chapters
    ?.filter(({ entries }) => offered(entries).length)
    .map(({ title, entries }) => group(book, title, offered(entries)));
  fold.replaceChildren(fold.firstElementChild, ...(groups ?? [note("This book could not be loaded.")]));
}

async function search() {
  const typed = filter.value;
  const words = folded(typed).split(/\s+/).filter(Boolean);
  const books = words.length ? await Promise.all(bookOrder.map((book) => contents(book).catch(() => null))) : [];
  if (typed !== filter.value) return;
  const matches = ([, , title]) => words.every((word) => folded(title).includes(word));
  let room = MOST_FOUND;
  const groups = books.flatMap((book, place) => {
    const entries = offered(book?.chapters.flatMap((chapter) => chapter.entries) ?? []).filter(matches);
    const shown = entries.slice(0, Math.max(room, 0));
    room -= entries.length;
    return shown.length ? [group(bookOrder[place], folds[place].querySelector("span").textContent, shown)] : [];
  });
  if (!groups.length) groups.push(note("No title has those words."));
  if (room < 0) groups.push(note(`There are ${-room} more. Type another word to see them.`));
  found.replaceChildren(...groups);
  found.hidden = !words.length;
  shelf.hidden = words.length > 0;
}

export function showTicks(picks) {
  ticked = new Set(picks);
  for (const box of picker.querySelectorAll("[type=checkbox]")) box.checked = ticked.has(box.value);
  for (const fold of folds) {
    const count = picks.filter((ref) => ref.startsWith(`${fold.dataset.book}/`)).length;
    Object.assign(fold.querySelector(".badge"), { textContent: count, hidden: !count });
  }
}

/** `onTick(ref, on)` is called for each box that the reader changes. */
export function startPicker(open, onTick) {
  picker.open = open;
  if (folds.length === 1) folds[0].open = true;
  for (const fold of folds) {
    fold.addEventListener("toggle", () => fill(fold));
    fill(fold);
  }
  filter.addEventListener("input", search);
  picker.addEventListener("change", ({ target }) => target !== filter && onTick(target.value, target.checked));
}
