// The My sheet page. Its address always holds what is on it. Somebody else's link never replaces the reader's own picks.

import { draw, inReadingOrder } from "./blocks.js";
import { find } from "./books.js";
import { showTicks, startPicker } from "./picker.js";
import { address, read, store, stored, toggled, watch } from "./picks.js";

const part = (name) => document.getElementById(`sheet_${name}`);
const query = new URLSearchParams(location.search);
const linked = read(query.getAll("pick").join(","));

// Going back to one's own sheet must show what was ticked since, though the address is as it was.
const returning = history.state?.own && stored().length > 0;
let picks = returning || !linked.length ? stored() : linked;
let borrowed = stored().length > 0 && [...picks].sort().join() !== stored().sort().join();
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
  if (!borrowed && stored().length) store(picks);
  draw(entries, missing);
  showTicks(picks);
  showTitle();
  part("borrowed").hidden = !borrowed;
  part("tools").hidden = !picks.length && !cleared.length;
  part("print").disabled = part("share").disabled = !picks.length;
  part("clear").textContent = picks.length ? "Clear" : "Undo";
  part("status").textContent = entries.length ? `${entries.length} on this sheet.` : "Nothing is on this sheet yet.";
}

function showTitle() {
  const title = part("title").value.trim();
  document.querySelector("h1").textContent = title || "My sheet";
  history.replaceState({ own: !borrowed }, "", address(picks, title));
}

function change(to) {
  picks = to;
  if (!borrowed) store(picks);
  return show();
}

async function share() {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ url: location.href });
    await navigator.clipboard.writeText(location.href);
    part("status").textContent = "The link is copied.";
  } catch (error) {
    if (error.name !== "AbortError") part("status").textContent = `Copy this link: ${location.href}`;
  }
}

part("title").value = (query.get("title") ?? "").slice(0, part("title").maxLength);
part("title").addEventListener("input", showTitle);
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
  if (borrowed || !stored().length) return;
  picks = stored();
  show();
});
startPicker(!picks.length, (ref, on) => change(toggled(picks, ref, on)));
show();
