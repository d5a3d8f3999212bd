// Keeps the state of every look-up on a page in its address.
//
// Bare parameters belong to the entry that the fragment names, and any other entry's end in its id:
// `?picked=fleet&picked.income=capital#prices`. What the address does not say is recalled from the tab's memory.

import { _ } from "../messages.js";
import { root, unfoldAround } from "../site.js";
import { inTab } from "../storage.js";

const NOT_OURS = /^(edition|cited-id|utm_\w+|\w+clid)$/;
const arrival = { query: new URLSearchParams(location.search), id: location.hash.slice(1) };
const returning = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
const inUse = new Set();

addEventListener("popstate", () => inUse.size && write(location.hash.slice(1)));

// For a link to this page in another language.
addEventListener("rulebinder:state", ({ detail }) => {
  for (const { id, state } of inUse) for (const [name, value] of state()) detail.append(`${name}.${id}`, value);
});

// A link within the page has no query, so the browser would take it for another page and load that.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const within = link?.hash && !link.search && link.origin + link.pathname === location.origin + location.pathname;
  if (!within || !inUse.size || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.hash === location.hash || arrival.query.has("edition")) return;
  event.preventDefault();
  location.hash = link.hash;
});

/**
 * Runs a look-up: sets it as it was left or as a link says, shows it at each change, and keeps the address and its
 * entry's copy button in step.
 *
 * `readers` maps each parameter to a function that takes its value and says whether it was good. `state()` gives
 * the parameters as pairs, `quote()` the result in words; `show()` draws it, and `reset()` starts it afresh.
 * `show()` may give a promise, and the address then waits for it.
 * `dependsOn()` gives the ids of other look-ups that a link to this one must set too.
 */
export function run(panel, { readers, state, quote, show, reset, dependsOn = () => [] }) {
  const section = panel.closest("[data-entry]");
  const key = `rulebinder-look-up:${root.pathname}${section.dataset.entry}:${[...readers.keys()][0]}`;
  const lookUp = { id: section.id, key, state, untouched: text(state()) };
  const keep = () => {
    inUse.add(lookUp);
    write(lookUp.id);
  };
  const changed = () => {
    panel.querySelector(".ignored").toggleAttribute("hidden", true);
    const said = show();
    if (said) said.then(keep);
    else keep();
  };

  section.addEventListener("rulebinder:cite", ({ target, detail }) => {
    if (target !== section || !inUse.has(lookUp)) return;
    const others = [...inUse].filter((each) => dependsOn().includes(each.id));
    for (const [name, value] of [...state(), ...others.flatMap(withId)]) detail.params.set(name, value);
    detail.quote = quote() || detail.quote;
  });
  panel.addEventListener("input", changed);
  panel.querySelector(".cite")?.addEventListener("click", keep);
  panel.querySelector(".reset")?.addEventListener("click", () => {
    reset?.();
    changed();
  });

  const linked = readLink(panel, section, readers);
  if (!linked) read(readers, new URLSearchParams(inTab.recall(key)));
  if (linked || text(state()) !== lookUp.untouched) inUse.add(lookUp);
  if (linked || (returning && inUse.has(lookUp))) unfoldAround(panel);
  show();
}

const text = (pairs) => `${new URLSearchParams(pairs)}`;

const withId = ({ id, state, untouched }) =>
  text(state()) === untouched ? [] : state().map(([name, value]) => [`${name}.${id}`, value]);

/** Gives the names of the parameters that were not good. */
const read = (readers, query) =>
  [...readers].filter(([name, reader]) => query.has(name) && !reader(query.get(name))).map(([name]) => name);

/** Whether the address speaks of this look-up. A link to its rule, or to the bare page, sets all that know a name. */
function readLink(panel, section, readers) {
  const { query, id } = arrival;
  const ownerOf = (name) => name.includes(".") && document.getElementById(name.split(".").at(-1));
  const named = [...query].filter(([name]) => ownerOf(name) === section && !readers.has(name));
  const bare = !id || document.getElementById(id)?.contains(section);
  const given = new URLSearchParams(
    named.length ? named.map(([name, value]) => [name.slice(0, -section.id.length - 1), value]) : bare ? query : [],
  );
  const alone = id === section.id && !panel.matches("[data-totals][data-roll]");
  const stray = (name) => alone && !readers.has(name) && !NOT_OURS.test(name) && !ownerOf(name);
  const ignored = [...read(readers, given), ...[...given.keys()].filter(stray)];
  if (ignored.length) {
    const notice = panel.querySelector(".ignored");
    const asked = ignored.map((name) => `${name}=${given.get(name)}`.slice(0, 60)).join(", ");
    notice.textContent = _("This link asks for {asked}, which does not fit here and was ignored.", { asked });
    notice.hidden = false;
  }
  return ignored.length > 0 || [...readers.keys()].some((name) => given.has(name));
}

function write(id) {
  const address = new URL(location.href);
  const pinned = id === arrival.id && address.hash === `#${id}`;
  const pin = [...address.searchParams].filter(([name]) => pinned && ["edition", "cited-id"].includes(name));
  const pairs = [...inUse].flatMap((each) => (each.id === id ? each.state() : withId(each)));
  address.search = text([...pairs, ...pin]);
  address.hash = id;
  for (const { key, state } of inUse) inTab.remember(key, text(state()));
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Safari allows only so many of these a second. The next change catches up.
  }
}
