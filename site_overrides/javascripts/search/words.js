// Text becomes words, and words become terms. Rules and queries go through the same steps, so they meet.

const SIGN = String.raw`[+\-−–]`;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}])+`;
const NUMBER = String.raw`(?:\d+(?:[./]\d+|,\d(?=\s?[cm]m|["”″]))?[½¼¾]?|[½¼¾])`;
const START = String.raw`(?<![\p{sc=Latin}\d"”″])`;
const END = String.raw`(?!\p{sc=Latin})`;
const INCHES = String.raw`(?: ?(?:["”“″]|''|’’)(?![\p{L}\d])|["”″]|[ \u00a0-]?inch(?:es)?${END}|ins?${END})`;
const METRIC = String.raw`[ \u00a0]?(?:[cm]ms?|(?:centi|milli)met(?:re|er)s?)${END}`;

// The first that fits wins. Scripts written without spaces go by the character.
const WORD = new RegExp(
  [
    String.raw`\d*d?\d+['’]?s${END}`, // two 6s
    String.raw`\d*d(?:\d+|%)(?:\s?(?:${SIGN}|plus|minus)\s?\d+(?!\d*d\d))?`, // 2D6, D3+1
    String.raw`["”″](?<=d\d+(?:${SIGN}\d+)?.)`, // the inches of D6"
    String.raw`(?:minus|plus) \d+(?!\d*d\d)`,
    String.raw`[a-ce-z][a-z]*(?![\p{sc=Latin}\p{M}'’‘ʼ])`, // most words: a short cut, for speed
    String.raw`${LETTERS}(?:['’‘ʼ](?:s|t|d|m|ll|re|ve)${END})?`,
    String.raw`${NUMBER}(?:${INCHES}|${METRIC})`, // 2", 2 cm
    String.raw`\d+(?:\+(?!\d)| or (?:more|higher|better)${END}| plus${END}(?! \d))`, // 4+
    String.raw`(?<![\d"”″])${SIGN}${NUMBER}(?!\d*d\d)`, // -1, but not the end of 1-3
    String.raw`${START}\d+(?:st|nd|rd|th)${END}`,
    NUMBER,
    String.raw`\p{Nd}+|[${UNSPACED}]\p{M}*`,
  ].join("|"),
  "giu",
);

const NOTATION = [
  [/[−–]|minus/g, "-"],
  [/plus| or \w+$/g, "+"],
  [/(?:enti|illi)met\w+$/, "m"],
  [/(?:["”“]|′′|''|’’|[ -]?inch(?:es)?|ins?)$/, '"'],
  [/\s|['’]?s$/g, ""],
  [/⁄/, "/"],
  [/,/, "."],
  [/^1d/, "d"],
  [/d%/, "d100"],
];

const PLAIN_LETTERS = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i", ς: "σ" };
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g;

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

const FILLER_WORDS = `
  a about actually am an and any anyone anything are arent as at be been being but by can cannot cant could
  did didnt do does doesnt dont for from get gets getting got had happen happens has have he her hers him
  his how i if im in into is isnt it its ive just many may me might much must my need of on onto or our
  please really shall she should so some someone something still than that the their them then there these
  they this those to us vs versus was we were what when where whether which while who whom whose why will
  with wont would you your`;
const FILLERS = new Set(FILLER_WORDS.trim().split(/\s+/));

/** The words of a text, as written. */
export const split = (text) => text.match(WORD) ?? [];

/** The same, as matches that know where they start. */
export const locate = (text) => [...text.matchAll(WORD)];

export const isNotation = (word) => /\d/.test(word);

/** One form for each way of typing a word: no case, accents or apostrophes, and notation spelt one way. */
export function fold(written) {
  const word = written.normalize("NFKD").toLowerCase();
  if (/^(["”]|′′)$/.test(word)) return "inch";
  if (isNotation(word)) return NOTATION.reduce((text, [from, to]) => text.replace(from, to), word);
  return word
    .replace(ACCENTS, "")
    .replace(/['’‘ʼ]s?/, "")
    .replace(/[^\0-~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize("NFC");
}

export class Language {
  constructor(tag) {
    this.isEnglish = /^en\b/i.test(tag);
  }

  /** Whether a folded word only holds a sentence together. */
  isFiller(word) {
    return this.isEnglish && FILLERS.has(word);
  }

  /** With no list of a language's fillers, its very short words are suspected. */
  mayBeFiller(word) {
    return !this.isEnglish && /^\p{Ll}{1,3}$/u.test(word);
  }

  /** A query with the ways of speaking that no rule uses put as a rule would: "minus one", "how much is". */
  reword(query) {
    return this.isEnglish ? REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), query) : query;
  }

  /** The folded words that carry a text's meaning; all of them, if it has only fillers. */
  words(text) {
    const all = split(text).map(fold);
    const telling = all.filter((word) => !this.isFiller(word));
    return telling.length ? telling : all;
  }

  /** What a folded word is indexed under. */
  term(word) {
    if (!this.isEnglish || !/^[a-z]{3,40}$/.test(word)) return word;
    const spelt = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), word);
    return lunr.stemmer(new lunr.Token(spelt)).toString();
  }
}
