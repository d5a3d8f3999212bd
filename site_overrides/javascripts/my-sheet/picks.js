// A reader's picks, as a list of BOOK/ID: how they are kept on the device, and how they are written in a link.

import { root } from "../site.js";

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

export function stored() {
  try {
    return read(localStorage.getItem(KEY) ?? "");
  } catch {
    return [];
  }
}

/** False if storage is blocked. */
export function store(picks, title = storedTitle()) {
  try {
    localStorage.setItem(TITLE_KEY, title);
    localStorage.setItem(KEY, picks.join(","));
    return true;
  } catch {
    return false;
  }
}

export function storedTitle() {
  try {
    return localStorage.getItem(TITLE_KEY) ?? "";
  } catch {
    return "";
  }
}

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
