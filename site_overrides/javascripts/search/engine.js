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
   * them, and `from` and `language` favour. `books` are those that the reader has in mind, and `away` says that
   * the one being read has no sure answer.
   */
  search({ limit, ...asked }) {
    const { book, from } = asked;
    const { found, guess, unmatched, corrections } = this.#ask(asked);
    const inMind = ([id, { unlisted }]) => ((book ?? from) ? id === (book ?? from) : !unlisted);
    return {
      guess,
      away: !guess && !book && Object.hasOwn(this.books, from) && !found.some((each) => each.sure && each.book === from),
      unmatched,
      corrections,
      results: found.slice(0, limit).map((each) => each.present()),
      more: found.length > limit,
      books: Object.entries(this.books).filter(inMind).map(([id, about]) => ({ id, ...about })),
      elsewhere: book && guess ? this.#elsewhere(asked) : [],
    };
  }

  /** The other books that have a sure answer, and how many results each has. */
  #elsewhere({ book, ...asked }) {
    const others = this.#ask(asked).found.filter((each) => each.sure && each.book !== book);
    return [...new Set(others.map((each) => each.book))].slice(0, MOST_ELSEWHERE).map((other) => ({
      book: other,
      title: this.books[other].title,
      count: this.#ask({ ...asked, book: other }).found.length,
    }));
  }

  /** The language that answers best speaks for the query. Another adds its rules if it is as sure of them. */
  #ask({ query, book, from, language }) {
    const answers = this.collections
      .filter(({ bookIds }) => !book || bookIds.has(book))
      .map((each) => ({ code: each.code, ...each.search(query.slice(0, LONGEST_QUERY), book, from) }));
    const faults = ({ code, guess, found: [first], unmatched, corrections }) => [
      guess,
      !first,
      first?.book !== from,
      unmatched.length + corrections.length,
      code !== language,
      -(first?.score ?? 0),
    ];
    answers.sort((a, b) => faults(a).map((fault, at) => fault - faults(b)[at]).find(Boolean) ?? 0);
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
