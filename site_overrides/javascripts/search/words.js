// Text becomes words, each spelt one way. Rules and queries go through the same steps, so they meet.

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
