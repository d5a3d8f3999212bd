// Shows what an edition said of the entry that a link cites, and offers editions to pin a new citation to.

import { _ } from "./messages.js";
import { rebase } from "./other-pages.js";
import { FULL_ID, element, root } from "./site.js";

const query = new URLSearchParams(location.search);
const landing = location.hash.slice(1);

async function read(path) {
  const response = await fetch(new URL(`changes/pins/${path}.json`, root));
  if (!response.ok) throw new Error(`There is nothing at ${response.url}`);
  return response.json();
}

const holds = (edition, id) => edition.same.includes(id) || Object.hasOwn(edition.changed, id);
const named = (name) => (edition) => edition.name.toLowerCase() === name?.toLowerCase();
const verdict = (head, ...rest) => element("p", { class: "pin-verdict" }, element("strong", {}, head), ...rest);

/** The nodes that say how `BOOK/ID` stood in an edition, and a word for how that compares with now. */
async function account(ref, name) {
  const [book, id] = ref.split("/");
  const editions = await read(book);
  const edition = editions.find(named(name));
  if (!edition) {
    const known = editions.map((each) => each.name).join(", ");
    const others = known ? _("The editions are: {names}.", { names: known }) : _("No edition has been recorded.");
    return ["unknown", verdict(_("There is no edition “{name}”.", { name }), " ", others)];
  }
  if (!holds(edition, id)) return ["absent", verdict(_("This was not in edition {name}.", edition))];
  if (edition.same.includes(id)) {
    return ["same", verdict(_("This is the wording of edition {name}.", edition), " ", _("It is the same today."))];
  }
  const template = element("template");
  template.innerHTML = (await read(`${book}/${edition.name}`))[id];
  return ["changed", rebase(template.content, root)];
}

/** The id that the link was made with. A former one counts only if it leads to this entry. */
async function citedAs(ref) {
  const cited = query.get("cited-id");
  if (!FULL_ID.test(cited)) return ref;
  const [book, id] = cited.split("/");
  const [edition] = await read(book).catch(() => []);
  return edition?.leads[id] === ref ? cited : ref;
}

/** A pin is for one entry, so it leaves the address when the reader goes on to another. */
function unpin() {
  if (location.hash.slice(1) === landing) return;
  const address = new URL(location);
  for (const name of ["edition", "cited-id"]) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

export async function showPin(name) {
  const withdrawn = document.querySelector("[data-withdrawn]");
  const entry = document.getElementById(landing)?.closest("[data-entry]");
  if (!withdrawn && !entry) return;
  const cited = withdrawn ? withdrawn.dataset.withdrawn : await citedAs(entry.dataset.entry);
  const styled = withdrawn || loadStyles();
  const [state, said] = await account(cited, name).catch(() => [
    "unknown",
    verdict(_("The wording of edition “{name}” could not be loaded.", { name })),
  ]);
  // A calculator's input may itself be called "edition".
  if (state === "unknown" && entry?.querySelector('[data-input="edition"]')) return;
  addEventListener("hashchange", unpin);
  await styled;
  const panel = element("div", { class: "pin", "data-pin": state, role: "note" }, said);
  if (withdrawn) {
    const lastText = withdrawn.querySelector("[data-last-text]");
    if (state === "changed" && lastText?.dataset.lastText.toLowerCase() === name.toLowerCase()) lastText.remove();
    return withdrawn.querySelector(".withdrawal").after(panel);
  }
  if (state !== "same") panel.append(element("p", { class: "label pin-today" }, _("Today’s wording follows")));
  const body = entry.querySelector(":scope > .rule-body");
  if (body) body.prepend(panel);
  else entry.querySelector(":scope > .fold > summary, :scope > .entry-head").after(panel);
  entry.scrollIntoView();
}

function loadStyles() {
  const sheet = element("link", { rel: "stylesheet", href: new URL("stylesheets/editions.css", root) });
  document.head.append(sheet);
  return new Promise((settle) => (sheet.onload = sheet.onerror = settle));
}

/** Put a choice of the editions that held `BOOK/ID` into a label, and show it if there are any. */
export async function fillChoice(label, ref) {
  const [book, id] = ref.split("/");
  const editions = (await read(book).catch(() => [])).filter((edition) => holds(edition, id)).reverse();
  if (!editions.length) return;
  const select = element("select", { class: "field" }, element("option", { value: "" }, _("Always the latest")));
  for (const { name, same, changed } of editions) {
    const differs = !same.includes(id);
    const attributes = differs ? { "data-title": changed[id].title, "data-quote": changed[id].quote } : {};
    const said = differs ? _("Pinned to edition {name} (since changed)", { name }) : _("Pinned to edition {name}", { name });
    select.append(element("option", { value: name, ...attributes }, said));
  }
  label.append(element("span", { class: "label" }, _("Wording")), " ", select);
  label.hidden = false;
  if (id === landing && !query.has("cited-id")) {
    select.value = editions.find(named(query.get("edition")))?.name ?? "";
    if (select.value) select.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
