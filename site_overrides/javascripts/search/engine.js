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
// A rule in the book being read is favoured, and comes first outright if it answers about as much of the query.
const HOME_ADVANTAGE = 2.5;
const ABOUT_AS_MUCH = 0.9;
// Of a rule and a glossary term that match as well as each other, the rule is more likely to be wanted.
const TERM_HANDICAP = 0.6;
// Whatever scores less than these shares of the best is noise.
const WEAKEST_RULE = 0.12;
const WEAKEST_PASSAGE = 0.3;
const WEAKEST_PART = 0.7;

export class Engine {
  constructor(index) {
    this.index = index;
    this.corpus = new Corpus(index, new Language(index.language));
    this.interpreter = new Interpreter(this.corpus, index.thesaurus);
  }

  /** The first `limit` results, and whether there are more. `book` limits them, and `from` favours. */
  search({ query, book, from, limit }) {
    const senses = this.interpreter.senses(query.slice(0, LONGEST_QUERY));
    const found = this.#find(senses, book, from);
    const wanted = new Set(
      senses.flat().flatMap(({ phrase }) => (this.corpus.placesOf(phrase).length ? phrase : [])),
    );
    const mark = (text, length) =>
      excerpt(text ?? "", (word) => wanted.has(this.corpus.words.get(word)), length);
    return {
      results: found.slice(0, limit).map((each) => this.#present(each, mark)),
      more: found.length > limit,
    };
  }

  #find(senses, book, from) {
    const { rules } = this.index;
    const atHome = (number) => rules[number].book === from;
    const advantage = (number) => (atHome(number) ? HOME_ADVANTAGE : 1);
    const favour = (number) => advantage(number) * (rules[number].kind === "term" ? TERM_HANDICAP : 1);
    const ranked = rank(this.corpus, senses, (number) => !book || rules[number].book === book, favour);

    const [best] = ranked;
    const found = ranked.filter(({ score }) => score >= (best.score / advantage(best.number)) * WEAKEST_RULE);
    const last = found.findLastIndex(
      (rule) => atHome(rule.number) && rule.coverage >= best.coverage * ABOUT_AS_MUCH,
    );
    const first = found.filter(({ number }, place) => place <= last && atHome(number));
    return [...new Set([...first, ...found])];
  }

  #present({ number, passages }, mark) {
    const { book, id, kind, url, title, summary, text } = this.index.rules[number];
    const [shownTitle, shownSummary, shownText] = [mark(title), mark(summary, SUMMARY), mark(text, EXCERPT)];
    const marked = (...texts) =>
      texts.flatMap((pieces) => pieces.filter((_, at) => at % 2).map((word) => word.toLowerCase()));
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
      parts: bestParts(passages).map((part) => ({
        kind: part.kind,
        note: part.note,
        url: `${url.split("#")[0]}#${part.id}`,
        title: mark(part.title),
        // An answer is shown whole, since a piece of one may say the opposite.
        text: mark(part.text, part.kind === "ruling" ? Infinity : EXCERPT),
      })),
    };
  }
}

/** The parts that match best, in order: only one, if the rule itself matches better. */
function bestParts(passages) {
  const best = Math.max(...passages.map(({ score }) => score));
  const ofParts = passages.filter(({ part, score }) => part && score >= best * WEAKEST_PASSAGE);
  ofParts.sort((a, b) => b.score - a.score);
  const strong = ofParts.filter(({ score }) => score >= ofParts[0].score * WEAKEST_PART);
  return [...new Set(strong.map(({ part }) => part))].slice(0, strong[0]?.score === best ? MOST_PARTS : 1);
}
