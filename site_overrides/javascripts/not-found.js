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

function nearest(titles, wanted, folders) {
  return Object.entries(titles)
    .map(([ref, title]) => {
      const [book, id] = ref.split("/").map(words);
      const near = Math.max(likeness(wanted, id), 0.9 * likeness(wanted, words(title)));
      const sameBook = Math.max(0, ...folders.map((folder) => likeness(folder, book)));
      return { ref, title, near, score: near + 0.15 * sameBook };
    })
    .filter(({ near }) => near >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score)
    .slice(0, OFFERED);
}

function offer(root, { ref, title }) {
  const link = Object.assign(document.createElement("a"), { textContent: title });
  link.href = `${root}r/${ref}/${location.search}`;
  const item = document.createElement("li");
  item.append(link, Object.assign(document.createElement("p"), { className: "note", textContent: ref }));
  return item;
}

const site = await findSite();
if (site) {
  const root = location.origin + site.root;
  const path = location.pathname.slice(site.root.length).replace(/(index)?\.html$/, "");
  const folders = `${path}/${location.hash}`.split("/").map(words).filter(Boolean);
  const wanted = folders.pop() ?? "";
  const offers = nearest(site.titles, wanted, folders).map((each) => offer(root, each));

  const colours = { rel: "stylesheet", href: `${root}stylesheets/theme.css` };
  document.head.append(Object.assign(document.createElement("link"), colours));
  document.querySelector("#_nearest ul").append(...offers);
  document.querySelector("#_nearest").hidden = offers.length === 0;
  for (const link of document.querySelectorAll(".home")) link.href = root;
  const search = Object.assign(document.querySelector("#_search"), { action: `${root}search/`, hidden: false });
  search.elements.q.value = wanted;
}
