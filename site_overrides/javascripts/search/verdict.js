// What a search says of its own answer: how many results, what it could not find, and where else to look.

import { _, formatList, ngettext, slotted } from "../messages.js";
import { element, root } from "../site.js";

const line = (...pieces) => element("span", { class: "search-line" }, ...pieces, " ");

/** Elements with the language's commas, and its word for "or". */
const either = (items) => slotted(formatList(items.map((item, at) => `{${at}}`), "disjunction"), items);

function lacking(unmatched, book) {
  const named = unmatched.map((word) => element("strong", { "data-unmatched": word }, word));
  const words = element("span", {}, ...either(named));
  const said = book ? _("No rule in this book mentions {words}.") : _("No rule mentions {words}.");
  return line(...slotted(said, { words }));
}

function correction([typed, word]) {
  const meant = element("strong", { "data-corrected": typed }, word);
  return line(...slotted(_("Took “{typed}” to mean {meant}."), { typed, meant }));
}

function tally({ results: { length }, more, guess }, { q: query, book }) {
  if (!length) return book ? _("Nothing found for “{query}” in this book.", { query }) : _("Nothing found for “{query}”.", { query });
  if (guess) return ngettext("No sure answer. Here is {count} guess.", "No sure answer. Here are {count} guesses.", length);
  if (more) return ngettext("The best {count} result", "The best {count} results", length);
  return ngettext("{count} result", "{count} results", length);
}

export function verdict(answer, asked) {
  if (!answer) return [_("The search could not be loaded. Check your connection and type again.")];
  const { unmatched, corrections } = answer;
  const missing = unmatched.length ? [lacking(unmatched, asked.book)] : [];
  const away = answer.away ? [line(_("No sure answer in {book}, but another book has one.", { book: answer.books[0].title }))] : [];
  return [...missing, ...corrections.map(correction), ...away, line(tally(answer, asked))];
}

/** For a search with no sure answer. */
export function waysOn({ elsewhere, books }, { q }) {
  const chip = (book, path, label) => element("a", { class: "chip", "data-book": book, href: new URL(path, root) }, label);
  const others = elsewhere.map(({ book, title, count }) =>
    chip(book, `search/?${new URLSearchParams({ q, book })}`, ngettext("{count} in {title}", "{count} in {title}", count, { title })),
  );
  const indexes = books.map(({ id, title, index }) => chip(id, index, _("A–Z index: {title}", { title })));
  const rulebook = books.some(({ supplement }) => supplement)
    ? element("p", { class: "note" }, _("The game’s own rulebook is not on this site, and may have the answer."))
    : "";
  const row = (name, chips) => (chips.length ? element("p", { class: name }, ...chips) : "");
  return [row("chips", others), rulebook, row("search-books", indexes)];
}
