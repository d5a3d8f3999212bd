// What the preview and the copy dialog share: a head with a close button, and a place beside what opened them.

import { _ } from "./messages.js";
import { element, icon } from "./site.js";

const GAP = 8;

export function floatingHead(title, close) {
  const button = element("button", { class: "icon-button", "aria-label": _("Close") }, icon("close"));
  button.addEventListener("click", close);
  return element("div", { class: "floating-head" }, title, button);
}

/** Puts an open card below `anchor`, or above it for want of room. A phone's stylesheet overrules this. */
export function placeBeside(card, anchor) {
  const { top, bottom, left } = anchor.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const below = clientHeight - bottom >= Math.min(top, 320);
  const place = {
    top: below ? `${bottom + GAP}px` : "auto",
    bottom: below ? "auto" : `${clientHeight - top + GAP}px`,
    left: `${Math.max(GAP, Math.min(left, clientWidth - card.offsetWidth - GAP))}px`,
    room: `${(below ? clientHeight - bottom : top) - 2 * GAP}px`,
  };
  for (const [name, value] of Object.entries(place)) card.style.setProperty(`--${name}`, value);
}
