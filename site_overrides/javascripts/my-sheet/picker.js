// The tick boxes of My sheet: a book's are made when it is opened, and the site's search looks through every book.

import { _ } from "../messages.js";
import { SearchClient } from "../search/client.js";
import { verdict } from "../search/verdict.js";
import { element } from "../site.js";
import { contents, partsOf } from "./books.js";

const MOST_FOUND = 12;

const picker = document.getElementById("sheet_picker");
const filter = document.getElementById("picker_filter");
const found = document.getElementById("picker_found");
const shelf = document.getElementById("picker_books");
const folds = [...shelf.children];
let ticked = new Set();

export const bookOrder = folds.map((fold) => fold.dataset.book);

const offered = (entries) => entries.filter(([, role]) => role);
const note = (...said) => element("p", { class: "note", role: "status" }, ...said);

function tickBox(book, [id, role, title, label]) {
  const box = element("input", { type: "checkbox", value: `${book}/${id}` });
  box.checked = ticked.has(box.value);
  const tag = label ? [" ", element("span", { class: "label" }, label)] : [];
  return element("label", { class: `picker-${role}` }, box, element("span", {}, title, ...tag));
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
  fold.replaceChildren(fold.firstElementChild, ...(groups ?? [note(_("This book could not be loaded."))]));
}

/** A rule that the search found, with its tables and odds. */
async function withParts({ book, id }) {
  const chapters = (await contents(book).catch(() => null))?.chapters ?? [];
  const entries = offered(chapters.flatMap((chapter) => chapter.entries));
  const start = entries.findIndex(([each]) => each === id);
  return start < 0 ? [] : [entries[start], ...partsOf(entries, start)];
}

async function showFound(answer) {
  const query = filter.value.trim();
  const listed = await Promise.all((answer?.results ?? []).map(async (each) => ({ ...each, entries: await withParts(each) })));
  if (query !== filter.value.trim()) return;
  const results = listed.filter(({ entries }) => entries.length);
  const groups = [...new Set(results.map(({ book }) => book))].map((book) => {
    const own = results.filter((each) => each.book === book);
    return group(book, own[0].bookTitle, own.flatMap(({ entries }) => entries));
  });
  found.replaceChildren(note(...verdict(answer && { ...answer, results }, { q: query })), ...groups);
  found.hidden = !query;
  shelf.hidden = Boolean(query);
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
  const search = new SearchClient(showFound);
  filter.addEventListener("input", () => search.ask({ query: filter.value, limit: MOST_FOUND }));
  picker.addEventListener("change", ({ target }) => target !== filter && onTick(target.value, target.checked));
}
