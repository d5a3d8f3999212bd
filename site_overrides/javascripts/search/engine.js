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
// A book's own rule is more likely to be wanted than a glossary term or a base-game rule that matches as well.
const HANDICAP = { term: 0.6, "base-game": 0.7 };
// A term only says what a word means, so it gives up first place to a rule with this share of its score.
const AHEAD_OF_A_TERM = 0.4;
// Whatever scores less than these shares of the best is noise.
const WEAKEST_RULE = 0.17;
const LEAST_COVERAGE = 0.35;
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
    const atHome = ({ number }) => rules[number].book === from;
    const isTerm = ({ number }) => rules[number].kind === "term";
    const favour = (number) => favourOf(rules[number], book, from);
    const ranked = rank(this.corpus, senses, favour);
    const merit = ({ number, score }) => score / favour(number);
    const best = ranked.find((each) => !isTerm(each)) ?? ranked[0];
    const found = ranked.filter(
      (each) => merit(each) >= merit(best) * WEAKEST_RULE && each.coverage >= best.coverage * LEAST_COVERAGE,
    );
    return homeFirst(ruleFirst(found, isTerm), atHome);
  }

  #present({ number, passages }, mark) {
    const { book, id, note, url, title, summary, text } = this.index.rules[number];
    const [shownTitle, shownSummary, shownText] = [mark(title), mark(summary, SUMMARY), mark(text, EXCERPT)];
    const marked = (...texts) =>
      texts.flatMap((pieces) => pieces.filter((_, at) => at % 2).map((word) => word.toLowerCase()));
    const seen = marked(shownTitle, shownSummary);
    return {
      id,
      book,
      bookTitle: this.index.books[book].title,
      note,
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

function favourOf(rule, book, from) {
  if (book && rule.book !== book) return 0;
  return (HANDICAP[rule.kind] ?? 1) * (rule.book === from ? HOME_ADVANTAGE : 1);
}

const toFront = (chosen, all) => [...new Set([...chosen, ...all])];

function homeFirst(found, atHome) {
  const last = found.findLastIndex((each) => atHome(each) && each.coverage >= found[0].coverage * ABOUT_AS_MUCH);
  return toFront(found.slice(0, last + 1).filter(atHome), found);
}

function ruleFirst(found, isTerm) {
  const rule = found.find((each) => !isTerm(each));
  return rule && rule.score >= found[0].score * AHEAD_OF_A_TERM ? toFront([rule], found) : found;
}

/** The parts that match best, in order: only one, if the rule itself matches better. */
function bestParts(passages) {
  const best = Math.max(...passages.map(({ score }) => score));
  const ofParts = passages.filter(({ part, score }) => part && score >= best * WEAKEST_PASSAGE);
  ofParts.sort((a, b) => b.score - a.score);
  const strong = ofParts.filter(({ score }) => score >= ofParts[0].score * WEAKEST_PART);
  return [...new Set(strong.map(({ part }) => part))].slice(0, strong[0]?.score === best ? MOST_PARTS : 1);
}
