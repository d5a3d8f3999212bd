// The rules that have words in one language, and what a query finds among them.

import { Corpus } from "./corpus.js";
import { doubts } from "./doubt.js";
import { excerpt } from "./excerpt.js";
import { Language } from "./language.js";
import { Interpreter } from "./query.js";
import { rank, weigh } from "./ranking.js";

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

export class Collection {
  constructor({ rules, books }, language) {
    this.code = language.code;
    this.books = books;
    this.rules = rules.filter(({ book, languages = [books[book].language] }) => languages.includes(this.code));
    this.bookIds = new Set(this.rules.map(({ book }) => book));
    this.corpus = new Corpus(this, new Language(language), rules.length);
    this.interpreter = new Interpreter(this.corpus, language.thesaurus);
  }

  /** `found` is in order, best first. It is a `guess` if none of it is sure. The rest is as `doubts` gives it. */
  search(query, book, from) {
    const { corpus, rules } = this;
    const words = this.interpreter.read(query).map((each) => ({ ...each, ...weigh(corpus, each.senses) }));
    const found = this.#find(words, book, from);
    const senses = words.flatMap((word) => word.senses);
    const wanted = new Set(senses.flatMap(({ phrase }) => (corpus.placesOf(phrase).length ? phrase : [])));
    const mark = (text, length) =>
      excerpt(text ?? "", corpus.language, (word) => wanted.has(corpus.words.get(word)), length);
    const { sure, ...rest } = doubts(corpus, query, words, found, (number) => !book || rules[number].book === book);
    return {
      ...rest,
      guess: !sure.length,
      found: found.map((each) => ({
        book: rules[each.number].book,
        first: rules[each.number].first ?? `${rules[each.number].book}/${rules[each.number].id}`,
        score: each.score,
        sure: sure.includes(each),
        present: () => this.#present(each, mark),
      })),
    };
  }

  #find(words, book, from) {
    const { rules } = this;
    const atHome = ({ number }) => rules[number].book === from;
    const isTerm = ({ number }) => rules[number].kind === "term";
    const favour = (number) => favourOf(rules[number], book, from);
    const ranked = rank(this.corpus, words, favour).map((each) => ({ ...each, merit: each.score / favour(each.number) }));
    const best = ranked.find((each) => !isTerm(each)) ?? ranked[0];
    const found = ranked.filter(
      (each) => each.merit >= best.merit * WEAKEST_RULE && each.coverage >= best.coverage * LEAST_COVERAGE,
    );
    return homeFirst(ruleFirst(found, isTerm), atHome);
  }

  #present({ number, passages }, mark) {
    const rule = this.rules[number];
    const { book, id, note, url, title, stats, summary, text } = rule;
    const parts = bestParts(passages);
    // A row has the id of its table, and is bound by its limits.
    const shown = [rule, ...(rule.parts ?? []).filter((each) => parts.some((part) => part.id === each.id))];
    const [shownTitle, shownSummary, shownText] = [mark(title), mark(summary, SUMMARY), mark(text, EXCERPT)];
    const marked = (...texts) =>
      texts.flatMap((pieces) => pieces.filter((_, at) => at % 2).map((word) => word.toLowerCase()));
    const seen = marked(shownTitle, shownSummary);
    return {
      id,
      book,
      bookTitle: this.books[book].title,
      language: this.code,
      note,
      url,
      title: shownTitle,
      stats: mark(stats),
      summary: shownSummary,
      text: marked(shownText).some((word) => !seen.includes(word)) ? shownText : null,
      caveats: [...new Set(shown.flatMap((each) => each.caveats ?? []))],
      parts: parts.map((part) => ({
        id: part.id,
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

