// A reader's picks, as a list of BOOK/ID: how they are kept on the device, and how they are written in a link.

import { root } from "../site.js";
import { onDevice } from "../storage.js";

// Several compendia can share one origin, as they do on GitHub Pages.
const KEY = `rulebinder-sheet:${root.pathname}`;
const TITLE_KEY = `rulebinder-sheet-title:${root.pathname}`;

/** `club/leap,swim,navy/ram`: an id with no book is in the book of the one before. */
export function write(picks) {
  const bookOf = (ref) => ref?.split("/")[0];
  const short = (ref, place) => (bookOf(ref) === bookOf(picks[place - 1]) ? ref.slice(ref.indexOf("/") + 1) : ref);
  return picks.map(short).map(encodeURIComponent).join(",").replaceAll("%2F", "/");
}

export function read(written) {
  let book = "";
  const picks = written.toLowerCase().split(/[,\s]+/).filter(Boolean).map((each) => {
    if (!each.includes("/")) return book + each;
    book = each.slice(0, each.indexOf("/") + 1);
    return each;
  });
  return [...new Set(picks)];
}

export const stored = () => read(onDevice.recall(KEY));
export const storedTitle = () => onDevice.recall(TITLE_KEY);

/** False if storage is blocked. */
export const store = (picks, title = storedTitle()) =>
  onDevice.remember(TITLE_KEY, title) && onDevice.remember(KEY, picks.join(","));

/** Call `refresh` whenever another page may have changed the stored picks. */
export function watch(refresh) {
  addEventListener("storage", (event) => [KEY, TITLE_KEY].includes(event.key) && refresh());
  addEventListener("pageshow", (event) => event.persisted && refresh());
}

export const toggled = (picks, ref, on) => [...picks.filter((each) => each !== ref), ...(on ? [ref] : [])];

export function address(picks, title = "") {
  const query = [picks.length && `pick=${write(picks)}`, title && `title=${encodeURIComponent(title)}`];
  const url = new URL("my-sheet/", root);
  url.search = query.filter(Boolean).join("&");
  return url;
}
