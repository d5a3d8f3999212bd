// An entry's copy button. It copies the link at once, and offers the other formats and the share sheet.
//
// Other features add to a citation by listening for `rulebinder:cite`, which bubbles from the entry whenever
// one is drawn up. They may change `detail.params`, `detail.title` and `detail.quote`,
// and add controls to `detail.options`.

import { FORMATS } from "./citation.js";
import { floatingHead, placeBeside } from "./floating.js";
import { _ } from "./messages.js";
import { currentBook, element, icon, root } from "./site.js";

function citation(entry, options) {
  const { entry: ref, title, quote } = entry.dataset;
  const detail = { ref, title, quote, params: new URLSearchParams(), options };
  entry.dispatchEvent(new CustomEvent("rulebinder:cite", { bubbles: true, detail }));
  const url = new URL(`r/${ref}/`, root);
  url.search = detail.params;
  return { url: url.href, title: detail.title, quote: detail.quote };
}

/** Whether the field's text reached the clipboard. A site served without HTTPS has only the older way. */
async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

function button(label, iconName, act) {
  const made = element("button", { class: "button" }, icon(iconName), label);
  made.addEventListener("click", act);
  return made;
}

function open(entry, opener) {
  const dialog = element("dialog", { class: "floating citing", "aria-labelledby": "_citing" });
  const field = element("textarea", { class: "field", readonly: "", "aria-label": _("What is copied") });
  const status = element("p", { class: "note", role: "status" });
  const options = element("div", { class: "options" });
  let format = "Link";

  async function copy(chosen) {
    format = chosen;
    const cited = citation(entry, options);
    title.textContent = cited.title;
    field.value = FORMATS[format](cited);
    const copied = await copyFrom(field);
    const done = format === "Link" ? _("Link copied") : _("{format} copied", { format });
    status.textContent = copied ? done : _("Select the text below to copy it");
  }

  function share() {
    const { url, title, quote } = citation(entry, options);
    navigator.share({ url, title, text: `${title}\n${quote}` }).catch(({ name }) => {
      if (name !== "AbortError") copy("Link");
    });
  }

  const buttons = Object.keys(FORMATS).map((name) => button(name === "Link" ? _("Link") : name, "copy", () => copy(name)));
  if (navigator.share) buttons.push(button(_("Share"), "share", share));
  buttons[0].autofocus = true;

  const title = element("p", { id: "_citing" }, entry.dataset.title);
  dialog.append(floatingHead(title, () => dialog.close()), status);
  dialog.append(element("div", { class: "formats" }, ...buttons), field, options);
  dialog.dataset.book = currentBook;
  dialog.addEventListener("change", () => copy(format));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  placeBeside(dialog, opener);
  copy(format);
}

addEventListener("click", (event) => {
  const opener = event.target.closest("button.cite");
  if (opener) open(opener.closest("[data-entry]"), opener);
});
