// A search from end to end: index.json in, results out, with nothing of the page in it.

import { Corpus } from "./corpus.js";
import { excerpt } from "./excerpt.js";
import { Interpreter } from "./query.js";
import { rank } from "./ranking.js";
import { Language } from "./words.js";

const LONGEST_QUERY = 300;
const MOST_PARTS = 3;
const EXCERPT = 180;
const SUMMARY = 280;
// A match in the book being read comes first, unless another book's is this many times better.
const HOME_ADVANTAGE = 2.5;
// Of a rule and a glossary term that match as well as each other, the rule is more likely to be wanted.
const TERM_HANDICAP = 0.6;
// Results and parts that score less than these shares of the best are noise.
const WEAKEST_RULE = 0.12;
const WEAKEST_PART = 0.7;

export class Engine {
  constructor(index) {
    this.index = index;
    this.corpus = new Corpus(index, new Language(index.language));
    this.interpreter = new Interpreter(this.corpus, index.thesaurus);
  }

  /** The first `limit` results, and whether there are more. `book` limits them, and `from` favours. */
  search({ query, book, from, limit }) {
    const { rules } = this.index;
    const senses = this.interpreter.senses(query.slice(0, LONGEST_QUERY));
    const allowed = (number) => !book || rules[number].book === book;
    const atHome = (number) => (rules[number].book === from ? HOME_ADVANTAGE : 1);
    const favour = (number) => atHome(number) * (rules[number].kind === "term" ? TERM_HANDICAP : 1);
    const ranked = rank(this.corpus, senses, allowed, favour);
    const merit = ({ number, score }) => score / atHome(number);
    const found = ranked.filter((each) => merit(each) >= merit(ranked[0]) * WEAKEST_RULE);
    const wanted = new Set(senses.flat().flatMap(({ phrase }) => (this.corpus.placesOf(phrase).length ? phrase : [])));
    const mark = (text, length) => excerpt(text ?? "", (word) => wanted.has(this.corpus.words.get(word)), length);
    return { results: found.slice(0, limit).map((each) => this.#present(each, mark)), more: found.length > limit };
  }

  #present({ number, passages }, mark) {
    const { book, id, kind, url, title, summary, text } = this.index.rules[number];
    const best = Math.max(...passages.map(({ score }) => score));
    const matching = passages.filter(({ score }) => score >= best * WEAKEST_PART).sort((a, b) => b.score - a.score);
    const parts = [...new Set(matching.map(({ part }) => part).filter(Boolean))].slice(0, MOST_PARTS);
    const [shownTitle, shownSummary, shownText] = [mark(title), mark(summary, SUMMARY), mark(text, EXCERPT)];
    const marked = (...texts) => texts.flatMap((pieces) => pieces.filter((_, at) => at % 2).map((word) => word.toLowerCase()));
    const seen = marked(shownTitle, shownSummary);
    return {
      id,
      book,
      bookTitle: this.index.books[book].title,
      kind,
      url,
      title: shownTitle,
      summary: shownSummary,
      text: marked(shownText).some((word) => !seen.includes(word)) ? shownText : null,
      parts: parts.map((part) => ({
        kind: part.kind,
        note: part.note,
        url: `${url.split("#")[0]}#${part.id}`,
        title: mark(part.title),
        text: mark(part.text, EXCERPT),
      })),
    };
  }
}
