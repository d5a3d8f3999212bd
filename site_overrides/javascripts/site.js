// What every feature needs to know about the site, and a way to make elements from text.

export const root = new URL("../", import.meta.url);

/** The id of the book being read, or undefined. */
export const currentBook = document.querySelector(".content")?.dataset.book;

/** `BOOK/ID`. */
export const FULL_ID = /^[a-z0-9-]+\/[a-z0-9-]+$/;

function filled(made, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** An element with its attributes, and then its children. A string among those stays text. */
export const element = (tag, ...rest) => filled(document.createElement(tag), ...rest);

export const svg = (tag, ...rest) => filled(document.createElementNS("http://www.w3.org/2000/svg", tag), ...rest);

export const icon = (name) => element("span", { class: `icon icon-${name}` });

/** Tells a look-up that a script has changed `control`, as if the reader had. */
export const fireInput = (control) => control.dispatchEvent(new Event("input", { bubbles: true }));

/** Opens every fold that hides `part`. */
export function unfoldAround(part) {
  for (let fold = part.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}
