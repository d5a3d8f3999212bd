// Which words and phrases may stand for which, and how surely.

const SAME = 0.85;
export const NEAR = 0.5;

export class Thesaurus {
  /** Every folded word in it, so that mistyped slang can be put right too. */
  words = new Set();
  /** The most words in any phrase. */
  longest = 1;

  #meanings = new Map();

  /** `same` holds groups of equals. `near` holds pairs of groups, of which the first suggests the second. */
  constructor({ same, near }, language) {
    this.language = language;
    for (const group of same) this.#link(group, group, SAME);
    for (const [from, to] of near) this.#link(from, to, NEAR);
  }

  /** What some folded words may mean, as `{words, weight}`. */
  meanings(words) {
    return this.#meanings.get(this.#key(words)) ?? [];
  }

  #key(words) {
    return words.map((word) => this.language.term(word)).join(" ");
  }

  #link(from, to, weight) {
    const phrases = (group) => group.map((text) => this.language.words(text)).filter((words) => words.length);
    const meanings = phrases(to).map((words) => ({ words, weight }));
    for (const words of phrases(from)) {
      this.#meanings.set(this.#key(words), [...this.meanings(words), ...meanings]);
      this.longest = Math.max(this.longest, words.length);
      for (const word of words) this.words.add(word);
    }
  }
}
