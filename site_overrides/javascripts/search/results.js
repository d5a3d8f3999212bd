// A result as elements. Every word of the rules goes in as a text node.

import { element, root } from "../site.js";

const marked = (pieces) => pieces.map((piece, at) => (at % 2 ? element("mark", {}, piece) : piece));
const isEmpty = (pieces) => !pieces?.some(Boolean);
const line = (tag, name, pieces) => (isEmpty(pieces) ? "" : element(tag, { class: name }, ...marked(pieces)));
const address = (path) => new URL(path, root);

export function resultItem({ book, bookTitle, language, id, note, url, title, stats, summary, text, parts, caveats }) {
  return element(
    "li",
    { "data-result": `${book}/${id}`, "data-book": book, lang: language },
    element(
      "a",
      { class: "result", href: address(url) },
      line("strong", "result-title", title),
      " ",
      element("span", { class: "label" }, note ? `${bookTitle} · ${note}` : bookTitle),
      " ",
      line("span", "result-summary", stats),
      " ",
      line("span", "result-summary", summary),
      " ",
      line("span", "result-excerpt", text),
    ),
    parts.length ? element("ul", {}, ...parts.map(partItem)) : "",
    line("p", "result-caveats", [caveats.join(" ")]),
  );
}

function partItem({ kind, note, url, title, text }) {
  return element(
    "li",
    {},
    element(
      "a",
      { class: `result-part result-${kind}`, href: address(url) },
      note ? element("span", { class: "label" }, note) : "",
      " ",
      line("strong", "result-part-title", title),
      " ",
      line("span", "result-part-text", text),
    ),
  );
}
