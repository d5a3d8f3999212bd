// Reads an entry from its permalink's page, to show it somewhere else.

import { root } from "./site.js";

export const permalink = (ref) => new URL(`r/${ref}/`, root);

/** The `<article>` of `BOOK/ID`, with links that work from any page. It rejects if there is none to be had. */
export async function fetchEntry(ref) {
  const address = permalink(ref);
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const article = page.querySelector("article");
  if (!response.ok || !article) throw new Error(`There is no entry at ${address}`);
  for (const name of ["href", "src"]) {
    for (const each of article.querySelectorAll(`[${name}]`)) {
      each.setAttribute(name, new URL(each.getAttribute(name), address));
    }
  }
  return article;
}
