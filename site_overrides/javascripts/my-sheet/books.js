// Fetches what My sheet is made of, each file once, and works out which entries a list of picks means today.

import { FULL_ID, root } from "../site.js";

const fetched = new Map();

/** Null if the site has no such file. It rejects if the site cannot be reached, and will then try again. */
function file(path) {
  if (!fetched.has(path)) {
    const reading = fetch(new URL(`my-sheet/books/${path}.json`, root)).then((response) =>
      response.status === 404 ? null : response.json(),
    );
    reading.catch(() => fetched.delete(path));
    fetched.set(path, reading);
  }
  return fetched.get(path);
}

export const contents = (book) => file(book);

/** The parts of the entry at `place`, if it is a rule. A chapter lists them after it. */
export function partsOf(entries, place) {
  if (entries[place][1] !== "rule") return [];
  const next = entries.findIndex(([, role], index) => index > place && role === "rule");
  return entries.slice(place + 1, next < 0 ? undefined : next);
}

/** `{ref, book, head, order, html, tables}` for an entry or its successor; otherwise `{ref, missing}`, with the cause. */
export async function find(ref) {
  if (!FULL_ID.test(ref)) return { ref, missing: "unknown" };
  const [book, id] = ref.split("/");
  try {
    const { former = {}, chapters = [], head } = (await contents(book)) ?? {};
    if (Object.hasOwn(former, id)) return former[id] ? find(former[id]) : { ref, missing: "withdrawn" };
    for (const [number, { entries }] of chapters.entries()) {
      const place = entries.findIndex(([each]) => each === id);
      if (place < 0) continue;
      const blocks = await file(`${book}/${number}`);
      const tables = partsOf(entries, place)
        .filter(([, role]) => role === "table")
        .map(([part]) => ({ ref: `${book}/${part}`, html: blocks[part] }));
      return { ref, book, head, order: [number, place], html: blocks[id], tables };
    }
    return { ref, missing: "unknown" };
  } catch {
    return { ref, missing: "unreachable" };
  }
}
