// Draws My sheet: each book's blocks in reading order, what had to be left off, and the same sheet as a command.

import { _, slotted } from "../messages.js";
import { element, root } from "../site.js";
import { bookOrder } from "./picker.js";

const WHY = {
  unknown: _("{id} is not in these rules."),
  withdrawn: _("{id} has been withdrawn."),
  unreachable: _("{id} could not be loaded."),
};

const sheet = document.getElementById("sheet_blocks");
const leftOff = document.getElementById("sheet_missing");
const command = document.getElementById("sheet_command");

export const inReadingOrder = (a, b) =>
  bookOrder.indexOf(a.book) - bookOrder.indexOf(b.book) || a.order[0] - b.order[0] || a.order[1] - b.order[1];

/** The site's own HTML, whose text was escaped when it was built. */
function parsed(html) {
  return Object.assign(element("template"), { innerHTML: html }).content.firstElementChild;
}

function removeButton(ref, name) {
  const label = _("Take off: {title}", { title: name });
  return element("button", { class: "tool icon-close no-print", "data-remove": ref, "aria-label": label, title: _("Take off") });
}

/** An entry's block, and after a rule's those of its tables that were not picked for themselves. */
function blocks({ ref, html, tables }, picked) {
  const made = parsed(html);
  const title = made.querySelector(".block-title").textContent;
  made.dataset.pick = ref;
  made.prepend(removeButton(ref, title));
  const following = tables.filter((table) => !picked.has(table.ref)).map((table) => parsed(table.html));
  const repeated = following[0]?.querySelector(".block-title");
  if (repeated?.textContent === title) repeated.remove();
  return [made, ...following];
}

function apology({ ref, missing }) {
  const id = element("code", {}, ref);
  const name = missing === "withdrawn" ? element("a", { href: new URL(`r/${ref}/`, root) }, id) : id;
  return element("li", {}, element("span", {}, ...slotted(WHY[missing], { id: name })), removeButton(ref, ref));
}

export function draw(entries, missing) {
  const picked = new Set(entries.map(({ ref }) => ref));
  const books = [...new Set(entries.map(({ book }) => book))].map((book) => {
    const own = entries.filter((entry) => entry.book === book);
    const part = parsed(own[0].head);
    part.append(...own.flatMap((entry) => blocks(entry, picked)));
    return part;
  });
  sheet.replaceChildren(...books);
  leftOff.replaceChildren(...missing.map(apology));
  leftOff.hidden = !missing.length;
  const refs = [...picked].join(" ");
  command.querySelector("code").textContent = `rulebinder print ${refs} --layout sheet --out my-sheet.pdf`;
  command.hidden = !entries.length;
}
