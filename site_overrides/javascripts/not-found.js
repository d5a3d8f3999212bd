// Written into the 404 page. Finds the site's root, and offers the ids nearest to the one asked for.

const OFFERED = 5;
const LEAST_LIKENESS = 0.3;

/** The folders that might be the root: the one that the site was built for, then the others, deepest first. */
function possibleRoots() {
  const path = location.pathname;
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  const built = document.querySelector(".home").getAttribute("href");
  return [...new Set([...folders.filter((folder) => folder === built), ...folders.reverse()])];
}

async function findSite() {
  for (const root of possibleRoots()) {
    try {
      const response = await fetch(`${location.origin}${root}api/ids.json`);
      if (response.ok) return { root, titles: await response.json() };
    } catch {
      // Offline, or some other page stands at that address.
    }
  }
  return null;
}

function words(text) {
  const unescaped = new URLSearchParams(`text=${text.replaceAll("&", " ")}`).get("text");
  return unescaped.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

const pairs = (text) => new Set([...` ${text}`].map((letter, index) => letter + (text[index] ?? " ")));

/** From 0 to 1: the share of neighbouring letters that two texts have in common. */
function likeness(one, other) {
  const [ours, theirs] = [pairs(one), pairs(other)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
}

/** An id that is in the address comes before any that is only like it, and the book in the address before others. */
function nearest(titles, wanted, folders) {
  return Object.entries(titles)
    .map(([ref, title]) => {
      const [book, id] = ref.split("/").map(words);
      const near = id === wanted ? 2 : Math.max(likeness(wanted, id), 0.9 * likeness(wanted, words(title)));
      const sameBook = Math.max(0, ...folders.map((folder) => likeness(folder, book)));
      return { ref, title, near, score: near + 0.15 * sameBook };
    })
    .filter(({ near }) => near >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score)
    .slice(0, OFFERED);
}

/** The steps of an address as words, without what a forum or a sentence has stuck to its end. */
function steps(path) {
  const trimmed = (text) => text.replace(/(\[|%5B|<|%3C|"|%22).*/i, "").replace(/(index)?\.html\W*$/, "");
  const found = `${trimmed(path)}/${trimmed(location.hash)}`.split("/").map(words).filter(Boolean);
  return found[0] === "r" ? found.slice(0, 3) : found;
}

/** An id that has gone is not in the list, but still has its permalink. */
async function formerly(root, titles, [, book], id) {
  const ref = `${book}/${id}`.replaceAll(" ", "-");
  const response = Object.hasOwn(titles, ref) ? null : await fetch(`${root}r/${ref}/`).catch(() => null);
  const page = response?.ok && new DOMParser().parseFromString(await response.text(), "text/html");
  const title = page && page.querySelector("article h1")?.textContent;
  return title ? [{ ref, title }] : [];
}

function offer(root, { ref, title }) {
  const link = Object.assign(document.createElement("a"), { textContent: title });
  link.href = `${root}r/${ref}/${location.search.replace(/\[.*|\)$/, "")}`;
  const item = document.createElement("li");
  item.append(link, Object.assign(document.createElement("p"), { className: "note", textContent: ref }));
  return item;
}

const site = await findSite();
if (site) {
  const root = location.origin + site.root;
  const folders = steps(location.pathname.slice(site.root.length));
  const wanted = folders.pop() ?? "";
  const former = await formerly(root, site.titles, folders, wanted);
  const offers = [...former, ...nearest(site.titles, wanted, folders)].map((each) => offer(root, each));

  const colours = { rel: "stylesheet", href: `${root}stylesheets/theme.css` };
  document.head.append(Object.assign(document.createElement("link"), colours));
  document.querySelector("#_nearest ul").append(...offers);
  document.querySelector("#_nearest").hidden = offers.length === 0;
  for (const link of document.querySelectorAll(".home")) link.href = root;
  const search = Object.assign(document.querySelector("#_search"), { action: `${root}search/`, hidden: false });
  search.elements.q.value = wanted;
}
