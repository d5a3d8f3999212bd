// The My sheet page. Its address always holds what is on it. Somebody else's link never replaces the reader's own picks.

import { _, ngettext } from "../messages.js";
import { draw, inReadingOrder } from "./blocks.js";
import { find } from "./books.js";
import { showTicks, startPicker } from "./picker.js";
import { address, read, store, stored, storedTitle, toggled, watch } from "./picks.js";

const part = (name) => document.getElementById(`sheet_${name}`);
const query = new URLSearchParams(location.search);
const linked = read(query.getAll("pick").join(","));

// Going back to one's own sheet must show what was ticked since, though the address is as it was.
const returning = history.state?.own;
const fromLink = linked.length > 0 && !returning;
const linkedTitle = returning ? "" : (query.get("title") ?? "").slice(0, part("title").maxLength);
const samePicks = [...linked].sort().join() === stored().sort().join();
const sameTitle = !linkedTitle || !storedTitle() || linkedTitle === storedTitle();
// A reader with no sheet of their own takes the link's for it.
let borrowed = fromLink && stored().length > 0 && !(samePicks && sameTitle);
let picks = fromLink ? linked : stored();
let cleared = [];
let turn = 0;

async function show() {
  const mine = ++turn;
  const found = await Promise.all(picks.map(find));
  if (mine !== turn) return;
  const distinct = [...new Map(found.map((each) => [each.ref, each])).values()];
  const entries = distinct.filter((each) => !each.missing).sort(inReadingOrder);
  const missing = distinct.filter((each) => each.missing);
  picks = [...entries, ...missing].map(({ ref }) => ref);
  draw(entries, missing);
  showTicks(picks);
  remember();
  part("borrowed").hidden = !borrowed;
  part("tools").hidden = !picks.length && !cleared.length;
  part("print").disabled = part("share").disabled = !picks.length;
  part("clear").textContent = picks.length ? _("Clear") : _("Undo");
  part("status").textContent = entries.length
    ? ngettext("{count} on this sheet.", "{count} on this sheet.", entries.length)
    : _("Nothing is on this sheet yet.");
}

function remember() {
  const title = part("title").value.trim();
  document.querySelector("h1").textContent = title || _("My sheet");
  history.replaceState({ own: !borrowed && store(picks, title) }, "", address(picks, title));
}

function change(to) {
  picks = to;
  remember();
  return show();
}

async function share() {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ url: location.href });
    await navigator.clipboard.writeText(location.href);
    part("status").textContent = _("The link is copied.");
  } catch (error) {
    if (error.name !== "AbortError") part("status").textContent = _("Copy this link: {link}", { link: location.href });
  }
}

part("title").value = linkedTitle || (fromLink && !samePicks ? "" : storedTitle());
part("title").addEventListener("input", remember);
part("print").addEventListener("click", () => print());
part("share").addEventListener("click", share);
part("clear").addEventListener("click", () => {
  [picks, cleared] = picks.length ? [[], picks] : [cleared, []];
  change(picks);
});
part("keep").addEventListener("click", () => {
  borrowed = false;
  change(picks).then(() => part("print").focus());
});
document.addEventListener("click", async ({ target }) => {
  if (!target.dataset?.remove) return;
  const buttons = () => [...document.querySelectorAll("[data-remove]")];
  const place = buttons().indexOf(target);
  await change(toggled(picks, target.dataset.remove, false));
  (buttons()[place] ?? buttons().at(-1) ?? part("picker").firstElementChild).focus({ preventScroll: true });
});
watch(() => {
  if (!history.state?.own) return;
  picks = stored();
  part("title").value = storedTitle();
  show();
});
startPicker(!picks.length, (ref, on) => change(toggled(picks, ref, on)));
change(picks);
