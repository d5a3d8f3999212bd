// The button beside each rule and table that puts it on My sheet.

import { _ } from "../messages.js";
import { element } from "../site.js";
import { address, store, stored, toggled, watch } from "./picks.js";

const TOOLS = ":is(.rule, .table, .odds)[data-entry] > .entry-head .tools:has(.cite)";
const SHOWN_FOR = 6000;

const buttons = new Map();
const toast = element("p", { class: "sheet-toast", role: "status" });
let timer;

function refresh() {
  const picks = new Set(stored());
  for (const [button, ref] of buttons) {
    button.setAttribute("aria-pressed", picks.has(ref));
    button.className = `tool sheet-tick icon-sheet-${picks.has(ref) ? "added" : "add"}`;
  }
}

function toggle(ref) {
  const on = !stored().includes(ref);
  const picks = toggled(stored(), ref, on);
  const kept = store(picks);
  refresh();
  const said = kept ? (on ? _("Added.") : _("Taken off.")) : _("This browser cannot remember your picks.");
  const link = element("a", { href: address(kept ? [] : picks) }, _("My sheet ({number})", { number: picks.length }));
  toast.replaceChildren(`${said} `, link);
  clearTimeout(timer);
  timer = setTimeout(() => toast.matches(":hover, :focus-within") || toast.replaceChildren(), SHOWN_FOR);
}

for (const tools of document.querySelectorAll(TOOLS)) {
  const { entry: ref, title } = tools.closest("[data-entry]").dataset;
  const button = element("button", { "aria-label": _("Put on My sheet: {title}", { title }), title: _("Put on My sheet") });
  button.addEventListener("click", () => toggle(ref));
  buttons.set(button, ref);
  tools.prepend(button);
}

if (buttons.size) {
  document.querySelector(".toasts").append(toast);
  refresh();
  watch(refresh);
}
