// Reading another page of the site, to show a part of it on this one.

/** Null if it cannot be had. */
export async function pageAt(address) {
  const response = await fetch(address).catch(() => null);
  return response?.ok ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
}

/** Make the links and pictures in `part`, which were written for `address`, work on any page. */
export function rebase(part, address) {
  for (const name of ["href", "src"]) {
    for (const each of part.querySelectorAll(`[${name}]`)) each.setAttribute(name, new URL(each.getAttribute(name), address));
  }
  return part;
}
