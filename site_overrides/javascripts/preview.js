// Shows the entry behind a link in place: on a tap, or when the mouse or the keyboard rests on the link.
// The entry is lifted from its chapter's page, which is there offline too.

import { floatingHead, placeBeside } from "./floating.js";
import { _ } from "./messages.js";
import { partAt, rebase } from "./other-pages.js";
import "./shade.js";
import { currentBook, element } from "./site.js";

const LINK = "a[data-preview]";
const REST = 300;
const SCROLLING = ["ArrowDown", "PageDown", "End", " "];
const LEFT_OUT = ".asides, .margin, .tools, .needs-script, .no-print, script, form, button, :scope > summary";

const card = element("div", { class: "floating preview", popover: "", role: "dialog", tabindex: "-1" });
let wanted = null; // The link whose entry is on its way or on show.
let timer;
let lastUsed; // A kind of pointer, or a key.

/** An entry's words, for the card. Its ids would clash with this page's, and its controls would be dead. */
function words(entry, address) {
  const copy = entry.cloneNode(true);
  const own = copy.querySelector(":scope > .rule-body, :scope > details") ?? copy;
  own.querySelector(":scope > .entry-head")?.remove();
  for (const part of own.querySelectorAll(LEFT_OUT)) part.remove();
  for (const part of own.querySelectorAll("[id], [data-entry]")) {
    part.removeAttribute("id");
    part.removeAttribute("data-entry");
  }
  for (const control of own.querySelectorAll("input, select")) control.disabled = true;
  return rebase(own, address).childNodes;
}

/** Resolves to false if the entry cannot be had. */
async function show(link) {
  wanted = link;
  const address = link.origin + link.pathname;
  const entry = await partAt(address, `[data-entry="${link.dataset.preview}"]`);
  if (wanted !== link || !entry) return Boolean(entry);

  const page = entry.ownerDocument;
  const nested = card.contains(link);
  const within = entry.parentElement.closest("[data-entry]")?.dataset.title;
  const source = [page.querySelector(".eyebrow a").textContent, within].filter(Boolean);
  const book = link.dataset.preview.split("/")[0];
  const notice = book !== currentBook && page.querySelector(".content > .notice");
  const home = entry.matches(".term") ? _("Go to the glossary") : _("Go to the rule");
  card.ariaLabel = entry.dataset.title;
  card.dataset.book = book;
  card.replaceChildren(
    floatingHead(element("p", {}, entry.dataset.title), hide),
    element("p", { class: "eyebrow" }, ...source.map((name) => element("span", {}, name))),
    ...(notice ? [element("p", { class: "notice" }, notice.textContent)] : []),
    ...words(entry, address),
    element("a", { class: "button", href: link.href }, home),
  );
  if (!card.isConnected) document.body.append(card);
  card.togglePopover(true);
  card.scrollTop = 0;
  if (!nested) placeBeside(card, link);
  return true;
}

function hide() {
  clearTimeout(timer);
  wanted = null;
  if (card.isConnected) card.togglePopover(false);
}

/** The mouse or the focus has come to rest on `target`. */
function rest(target) {
  clearTimeout(timer);
  if (card.contains(target)) return;
  const link = target.closest(LINK);
  if (link) timer = setTimeout(show, REST, link);
  else if (wanted) timer = setTimeout(hide, REST);
}

addEventListener("pointerdown", (event) => (lastUsed = event.pointerType));
addEventListener("keydown", (event) => (lastUsed = event.key));
// The keys that scroll take the focus from a link into its card, so that it is the card that they scroll.
addEventListener("keydown", ({ key, target }) => {
  if (target !== wanted || !SCROLLING.includes(key) || !card.matches(":popover-open")) return;
  if (card.scrollHeight > card.clientHeight) card.focus({ preventScroll: true });
});
addEventListener("pointerover", (event) => event.pointerType === "mouse" && rest(event.target));
addEventListener("focusin", (event) => lastUsed === "Tab" && rest(event.target));

addEventListener("click", async (event) => {
  const link = event.target.closest("a");
  if (!link || event.defaultPrevented) return;
  if (!["touch", "pen"].includes(lastUsed) || !link.matches(LINK)) return hide();
  event.preventDefault();
  if (await show(link)) card.focus({ preventScroll: true });
  else location.assign(link.href);
});
