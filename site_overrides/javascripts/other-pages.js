// Reading another page of the site, to show a part of it on this one.

const pages = new Map();

/** Null if it cannot be had. */
export async function pageAt(address) {
  const response = await fetch(address).catch(() => null);
  return response?.ok ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
}

/** Null if it cannot be had. The page is kept, so copy the part before changing it. */
export async function partAt(address, selector) {
  if (!pages.get(address)?.querySelector(selector)) pages.set(address, await pageAt(address).catch(() => null));
  return pages.get(address)?.querySelector(selector) ?? null;
}

/** Make the links and pictures in `part`, which were written for `address`, work on any page. */
export function rebase(part, address) {
  for (const name of ["href", "src", "data-page"]) {
    for (const each of part.querySelectorAll(`[${name}]`)) each.setAttribute(name, new URL(each.getAttribute(name), address));
  }
  return part;
}
