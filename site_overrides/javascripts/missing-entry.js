// The address names an entry that this page lacks. Its permalink knows where it is now.

import { _ } from "./messages.js";
import { pageAt, rebase } from "./other-pages.js";
import { currentBook, element, icon, root } from "./site.js";

function say(words, ...rest) {
  const notice = element("p", { class: "notice" }, icon("notice"), element("span", {}, words));
  const panel = element("div", { class: "panel missing-entry", role: "note" }, notice, ...rest);
  document.querySelector(".content").prepend(panel);
  addEventListener("hashchange", () => panel.remove(), { once: true });
  scrollTo(0, 0);
}

/** The entry as its permalink gives it, to stand on this page. */
function lifted(page, address) {
  const article = page.querySelector("article");
  for (const part of article.querySelectorAll(".button, noscript")) part.remove();
  article.querySelector("h1").replaceWith(element("h2", {}, article.querySelector("h1").textContent));
  return rebase(article, address);
}

export async function seek(id) {
  const { hash } = location;
  const permalink = new URL(`r/${currentBook}/${id}/`, root);
  const page = await pageAt(permalink);
  if (hash !== location.hash) return;
  if (!page) {
    const nearest = element("a", { class: "button", href: permalink }, _("Show the nearest"));
    return say(_("This link leads to “{id}”, which is not in this copy of the book.", { id }), nearest);
  }
  const onward = page.querySelector("script[data-to]")?.dataset.to;
  const target = onward && new URL(onward, permalink);
  if (target?.pathname !== location.pathname || document.getElementById(target.hash.slice(1))) {
    return location.replace(permalink + location.search);
  }
  // The host has it on this very page, so the page is from an older saved site, which is now being brought up to date.
  const arrive = () => {
    history.replaceState(null, "", location.search + target.hash);
    history.scrollRestoration = "manual";
    location.reload();
  };
  navigator.serviceWorker?.addEventListener("controllerchange", () => hash === location.hash && arrive());
  say(_("This is newer than the copy of the site that is saved on this device."), lifted(page, permalink));
}
