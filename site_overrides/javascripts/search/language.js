// What search knows of a language: its dice, its fillers, and which words are forms of one.

import { FILLERS, SMALL_TALK } from "./fillers.js";
import { fold, locate, split } from "./words.js";

// British and American spellings end up the same, which is all that matters.
const SPELLINGS = [
  [/(?<=[a-z]{3})our/, "or"],
  [/(?<=[a-z]{2}[iy])s(?=e[sdr]?$|ing$|ations?$)/, "z"],
  [/(?<=[a-z]{2}[tb])re(?=s?$)/, "er"],
  [/(?<=fen|licen|preten)c/, "s"],
  [/(?<=[a-z])ae(?=[a-z])/, "e"],
  [/^gray/, "grey"],
];

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const SPELT = String.raw`\b(?:${NUMBERS.join("|")})\b`;
const SPELT_NOTATION = `(?<=(?:minus|plus) )${SPELT}|${SPELT}(?=[ -](?:inch|cm|centimet|plus|or more))`;
const REWORDINGS = [
  [/\bhow much (?:is|are|for|to|do|does)\b/i, "cost"],
  [new RegExp(SPELT_NOTATION, "gi"), (word) => NUMBERS.indexOf(word.toLowerCase())],
  [/(?<=\d) in$/i, '"'], // 2 in
  [/(?<=^\d+)[ -]?up\b/i, "+"], // 4 up
  [/(?<=^[+-]|(?:^| )d) (?=\d)/i, ""], // - 1, d 6
];

// lunr has no stemmer for Polish. These are the endings of its nouns, adjectives and commonest verbs, as folded.
const POLISH_ENDING = /(?<=.{3})(?:owi|owie|ami|ach|ego|emu|ymi|imi|ych|ich|iem|aja|uje|[oy]m|ow|e[jm]|i[aeu]|[aei]c|[aeiouy])$/;

export class Language {
  /** How each folded word was last written with accents, which lunr's stemmers and lists need. */
  #accented = new Map();
  #smallTalk;
  #die;

  /** `stemmer` is lunr's name for the language, if it has one, and `die` its letter in 2D6. */
  constructor({ code, stemmer, die }) {
    this.code = code;
    this.isEnglish = code === "en";
    this.lunr = lunr[stemmer];
    this.hasStemmer = this.isEnglish || code === "pl" || Boolean(this.lunr);
    this.#die = die !== "D" && new RegExp(String.raw`(?<!\p{L})[${die}](?=[\d%])`, "giu");
    this.#smallTalk = new Set(this.isEnglish ? [...SMALL_TALK, ...FILLERS.en].map((word) => this.term(word)) : []);
  }

  split = (text) => split(this.#withPlainDice(text));
  locate = (text) => locate(this.#withPlainDice(text));

  fold(written) {
    const word = fold(written);
    if (this.lunr && /[^\0-~]/.test(written)) this.#accented.set(word, written.normalize().toLowerCase());
    return word;
  }

  /** Whether a folded word only holds a sentence together. */
  isFiller(word) {
    return Boolean(FILLERS[this.code]?.has(word) || (this.lunr && !this.lunr.stopWordFilter(this.#token(word))));
  }

  /** With no list of a language's fillers, its very short words are suspected. */
  mayBeFiller(word) {
    return !this.hasStemmer && /^\p{Ll}{1,3}$/u.test(word);
  }

  /** Whether a rule that answers the question would be expected to hold this word, or one like it. */
  isTelling(word) {
    if (/^(\d+|\p{Ll}{1,2})$/u.test(word)) return false;
    return !this.isFiller(word) && !this.mayBeFiller(word) && !this.#smallTalk.has(this.term(word));
  }

  /** A query with the ways of speaking that no rule uses put as a rule would: "minus one", "how much is". */
  reword(query) {
    return this.isEnglish ? REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), query) : query;
  }

  /** The folded words that carry a text's meaning; all of them, if it has only fillers. */
  words(text) {
    const all = this.split(text).map((written) => this.fold(written));
    const telling = all.filter((word) => !this.isFiller(word));
    return telling.length ? telling : all;
  }

  /** What a folded word is indexed under. */
  term(word) {
    if (!/^\p{L}{3,40}$/u.test(word)) return word;
    if (this.lunr) return fold(this.lunr.stemmer(this.#token(word)).toString());
    if (this.code === "pl") return word.replace(POLISH_ENDING, "");
    if (!this.isEnglish || /[^a-z]/.test(word)) return word;
    const spelt = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), word);
    return lunr.stemmer(new lunr.Token(spelt)).toString();
  }

  #token(word) {
    return new lunr.Token(this.#accented.get(word) ?? word);
  }

  #withPlainDice(text) {
    return this.#die ? text.replace(this.#die, "d") : text;
  }
}
