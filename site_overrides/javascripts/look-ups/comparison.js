// Sorts and filters a table of profiles. Its state is `?sort=-2&only=pistol`: a column from 1, and what was typed.

import { _, locales, ngettext } from "../messages.js";
import { element, fireInput } from "../site.js";
import { run } from "./address.js";

const AMOUNT = /^\+?(-?\d*(?:[.,]\d+)?)(?:[dwk](\d+)([+-]\d+)?)?(?!\/)/i;
const TEST = /^(.+?)\s*(<=|>=|<|>|=|≤|≥)\s*(\S+)$/;
const SIGNS = { "<": [-1], "<=": [-1, 0], "≤": [-1, 0], "=": [0], ">=": [0, 1], "≥": [0, 1], ">": [1] };

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** What a cell is worth when it is put in order: `4+` and `4"` are 4, and dice are their middle score. */
function worth(text) {
  const plain = text.replace(/[−–]/g, "-").replace(/(?<=\d)[.,\s](?=\d{3}\b)/g, "");
  const [, count, sides, plus] = AMOUNT.exec(plain) ?? [];
  if (sides) return ((count || 1) * (Number(sides) + 1)) / 2 + Number(plus ?? 0);
  return /\d/.test(count ?? "") ? Number(count.replace(",", ".")) : NaN;
}

/** A cell's words, less any that are struck out. */
function wordsIn(cell) {
  const copy = cell.cloneNode(true);
  for (const struck of copy.querySelectorAll("s")) struck.remove();
  return folded(copy.textContent);
}

export function start(panel) {
  const { tHead, tBodies } = panel.querySelector("table");
  const [field, status] = panel.querySelector(".comparison-tools").children;
  const heads = [...tHead.rows[0].cells];
  const names = heads.map(wordsIn);
  const rows = [...tBodies[0].rows].map((row) => ({ row, cells: [...row.cells].map(wordsIn) }));
  const collator = new Intl.Collator(locales, { numeric: true });
  let sort = 0;

  /** Numbers, then words, then blanks, whichever way the column is sorted. */
  function order(first, second) {
    const [a, b] = [first, second].map(({ cells }) => cells[Math.abs(sort) - 1]);
    const [x, y] = [a, b].map((text) => (Math.abs(sort) === 1 ? NaN : worth(text)));
    const rank = (text, number) => (Number.isNaN(number) ? (/^[-–—]?$/.test(text) ? 2 : 1) : 0);
    return rank(a, x) - rank(b, y) || Math.sign(sort) * (x - y || collator.compare(a, b));
  }

  /** A part of the filter: words that a row must hold, or a test such as `toughness > 3`. */
  function test(part) {
    const [, name, sign, amount] = TEST.exec(part) ?? [];
    const column = names.includes(name) ? names.indexOf(name) : names.findIndex((each) => each.startsWith(name));
    if (!sign || column < 0) return (cells) => part.split(/\s+/).every((word) => cells.join(" ").includes(word));
    if (sign === "=" && Number.isNaN(worth(amount))) return (cells) => cells[column].includes(amount);
    return (cells) => SIGNS[sign].includes(Math.sign(worth(cells[column]) - worth(amount)));
  }

  function show() {
    const tests = folded(field.value).split(/,\s|;/).map((part) => test(part.trim()));
    for (const { row, cells } of rows) {
      const counted = [...row.querySelectorAll("input")].some((each) => each.checked || each.valueAsNumber > 0);
      row.hidden = !counted && !tests.every((passes) => passes(cells));
    }
    const wanted = (sort ? rows.toSorted(order) : rows).map(({ row }) => row);
    if (wanted.some((row, place) => row !== tBodies[0].rows[place])) tBodies[0].append(...wanted);
    heads.forEach((head, place) => {
      if (Math.abs(sort) === place + 1) head.setAttribute("aria-sort", sort > 0 ? "ascending" : "descending");
      else head.removeAttribute("aria-sort");
    });
    const shown = rows.filter(({ row }) => !row.hidden).length;
    const count = ngettext("{shown} of {count} row", "{shown} of {count} rows", rows.length, { shown });
    status.textContent = field.value ? count : "";
  }

  heads.forEach((head, place) => {
    if (head.tagName !== "TH" || head.matches(".amount")) return;
    const button = element("button", { type: "button", class: "sort", title: _("Sort") }, ...head.childNodes);
    button.addEventListener("click", () => {
      sort = sort === place + 1 ? -sort : sort === -place - 1 ? 0 : place + 1;
      fireInput(field);
    });
    head.append(button);
  });

  // A table that adds up keeps its picks in the address instead.
  if (panel.querySelector("[data-totals]")) return field.addEventListener("input", show);
  run(panel, {
    readers: new Map([
      ["sort", (value) => Boolean(heads[Math.abs(value) - 1]) && (sort = Number(value))],
      ["only", (value) => (field.value = value)],
    ]),
    state: () => Object.entries({ sort, only: field.value }).filter(([, value]) => value),
    quote: () => "",
    show,
  });
}
