// A search from end to end: index.json in, results out, with nothing of the page in it.

import { Collection } from "./collection.js";

const LONGEST_QUERY = 300;
const MOST_ELSEWHERE = 4;

export class Engine {
  constructor(index) {
    this.books = index.books;
    this.collections = index.languages.map((language) => new Collection(index, language));
  }

  /**
   * The first `limit` results, whether there are `more`, and how far they fall short: see doubt.js. `book` limits
   * them, and `from` favours. Where a book has no sure answer, `elsewhere` counts the results in books that have.
   * `books` are those that the reader has in mind, and `away` says that the one being read has no sure answer.
   */
  search({ query, book, from, limit }) {
    const { found, guess, unmatched, corrections } = this.#ask(query, book, from);
    const others = book && guess ? this.#ask(query) : null;
    const books = others?.guess === false ? others.found.filter(({ sure }) => sure).map((each) => each.book) : [];
    return {
      guess,
      away: !guess && from in this.books && !book && !found.some((each) => each.sure && each.book === from),
      unmatched,
      corrections,
      results: found.slice(0, limit).map((each) => each.present()),
      more: found.length > limit,
      books: Object.entries(this.books).flatMap(([id, about]) => (id === (book ?? from ?? id) ? { id, ...about } : [])),
      elsewhere: [...new Set(books)]
        .filter((other) => other !== book)
        .slice(0, MOST_ELSEWHERE)
        .map((other) => ({ book: other, title: this.books[other].title, count: this.#ask(query, other).found.length })),
    };
  }

  /** The language that answers best speaks for the query. Another adds its rules if it is as sure of them. */
  #ask(query, book, from) {
    const languageOf = (id) => this.books[id]?.language;
    const answers = this.collections
      .filter(({ corpus }) => !languageOf(book) || corpus.language.code === languageOf(book))
      .map((collection) => collection.search(query.slice(0, LONGEST_QUERY), book, from));
    const atHome = ({ found }) => found.length > 0 && found[0].book === from;
    const merit = ({ found, unmatched }) => (found[0]?.score ?? 0) / (1 + unmatched.length);
    answers.sort((a, b) => a.guess - b.guess || atHome(b) - atHome(a) || merit(b) - merit(a));
    const [best = { unmatched: [], corrections: [], guess: true }] = answers;
    return {
      ...best,
      found: this.#onceEach(answers.filter(({ guess }) => guess === best.guess).flatMap(({ found }) => found), from),
      unmatched: best.unmatched.filter((word) => !answers.some(({ held }) => held.includes(word))),
    };
  }

  /** A rule that several books share stands once, where its best match did: as the book being read has it, if found. */
  #onceEach(found, from) {
    const nearness = ({ book }) => (book === from ? 2 : this.books[book].unlisted ? 0 : 1);
    const chosen = new Map();
    for (const each of found) {
      const rival = chosen.get(each.first);
      if (!rival || nearness(each) > nearness(rival)) chosen.set(each.first, each);
    }
    return [...chosen.values()];
  }
}
