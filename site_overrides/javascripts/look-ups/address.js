// Keeps a look-up's state in the address. The query belongs to the entry that the fragment names.

import { unfoldAround } from "../site.js";

const NOT_OURS = /^(edition|cited-id|utm_\w+|\w+clid)$/;
const arrival = { query: new URLSearchParams(location.search), id: location.hash.slice(1) };
const inUse = new Set();

// An in-page link keeps the query, which would then be read as another entry's.
addEventListener("hashchange", () => {
  if (inUse.size) write(location.hash.slice(1));
});

/**
 * Runs a look-up: sets it as the link that led here says, shows it at each change, and keeps the address and
 * its entry's copy button in step. Gives whether the link set it.
 *
 * `readers` maps each parameter to a function that takes its value and says whether it was good. `state()` gives
 * the parameters as pairs, `quote()` the result in words; `show()` draws it, and `reset()` starts it afresh.
 */
export function run(panel, { readers, state, quote, show, reset }) {
  const section = panel.closest("[data-entry]");
  const kept = { id: section.id, state };
  const keep = () => {
    inUse.add(kept);
    write(kept.id);
  };
  const changed = () => {
    panel.querySelector(".ignored").hidden = true;
    show();
    keep();
  };

  section.addEventListener("rulebinder:cite", ({ target, detail }) => {
    if (target !== section || !inUse.has(kept)) return;
    for (const [name, value] of state()) detail.params.set(name, value);
    detail.quote = quote() || detail.quote;
  });
  panel.addEventListener("input", changed);
  panel.querySelector(".cite")?.addEventListener("click", keep);
  panel.querySelector(".reset")?.addEventListener("click", () => {
    reset?.();
    changed();
  });

  const linked = read(panel, section, readers);
  if (linked) inUse.add(kept);
  show();
  return linked;
}

/** A link to the look-up's rule, or to the bare page, sets whichever look-ups know its parameters. */
function read(panel, section, readers) {
  const { query, id } = arrival;
  if (id && !document.getElementById(id)?.contains(section)) return false;
  const known = [...readers.keys()].filter((name) => query.has(name));
  const bad = known.filter((name) => !readers.get(name)(query.get(name)));
  const alone = id === section.id && !panel.matches("[data-totals][data-roll]");
  const unknown = alone ? [...query.keys()].filter((name) => !readers.has(name) && !NOT_OURS.test(name)) : [];
  const ignored = [...bad, ...unknown].map((name) => `${name}=${query.get(name)}`.slice(0, 60));
  if (ignored.length) {
    const notice = panel.querySelector(".ignored");
    notice.textContent = `This link asks for ${ignored.join(", ")}, which does not fit here and was ignored.`;
    notice.hidden = false;
  }
  if (!known.length && !ignored.length) return false;
  unfoldAround(panel);
  return true;
}

function write(id) {
  const address = new URL(location.href);
  const edition = address.hash === `#${id}` && address.searchParams.get("edition");
  const pairs = [...inUse].filter((each) => each.id === id).flatMap((each) => each.state());
  address.search = new URLSearchParams(edition ? [...pairs, ["edition", edition]] : pairs);
  address.hash = id;
  history.replaceState(history.state, "", address);
}
