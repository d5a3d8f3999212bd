// What every feature needs to know about the site, and a way to make elements from text.

export const root = new URL("../", import.meta.url);

/** The id of the book being read, or undefined. */
export const currentBook = document.querySelector(".content")?.dataset.book;

/** An element with these attributes. A string among its children stays text. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const icon = (name) => element("span", { class: `icon icon-${name}` });

/** Opens every fold that hides `part`. */
export function unfoldAround(part) {
  for (let fold = part.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}
