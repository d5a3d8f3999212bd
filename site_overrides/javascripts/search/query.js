// Work out what each word of a query may mean: itself, a slip, a start, slang, or half of a compound.

import { Dictionary } from "./dictionary.js";
import { Thesaurus } from "./thesaurus.js";
import { isNotation } from "./words.js";

const MOST_WORDS = 16;
const MOST_GUESSES = 12;
const LONGEST_WORD = 40;
const UNITS = { inch: '"', inches: '"', cm: "cm", mm: "mm" };

// How far each kind of guess is trusted, where the word itself counts 1.
const TRUST = {
  compound: 0.95,
  slip: 0.8,
  slips: 0.6,
  start: 0.75,
  form: 0.7,
  span: 0.6,
  notation: 0.45,
  longer: 0.3,
  half: 0.4,
  short: 0.3,
};

const letters = (word) => [...word].sort().join("");

export class Interpreter {
  constructor(corpus, thesaurus) {
    this.corpus = corpus;
    this.language = corpus.language;
    this.thesaurus = new Thesaurus(thesaurus, this.language);
    const words = new Set([...corpus.words.keys(), ...this.thesaurus.words]);
    this.dictionary = new Dictionary([...words].filter((word) => word.length <= LONGEST_WORD));
  }

  /**
   * Each word of the query but its fillers, as `{word, written, senses}`. A sense is `{phrase, weight, guess}`:
   * term numbers, how far they are trusted, and, where the word was not taken as typed, `{kind, as}`.
   */
  read(typed) {
    const query = this.language.reword(typed);
    const words = this.language.words(query).slice(0, MOST_WORDS);
    const senses = words.map(() => new Map());
    const offer = (from, count, phraseWords, weight, guess) => {
      const phrase = phraseWords.map((word) => this.corpus.find(word));
      if (phrase.includes(undefined)) return;
      for (const known of senses.slice(from, from + count)) {
        if (!(known.get(`${phrase}`)?.weight >= weight)) known.set(`${phrase}`, { phrase, weight, guess });
      }
    };
    const offerWithSynonyms = (from, count, phrase, weight, guess) => {
      if (phrase.length === 1 || count === 1) offer(from, count, phrase, weight, guess);
      for (const meaning of this.thesaurus.meanings(phrase))
        offer(from, count, meaning.words, weight * meaning.weight, guess);
    };

    words.forEach((word, at) => {
      const unfinished = at === words.length - 1 && !/\s$/.test(query);
      const worth = this.language.mayBeFiller(word) ? TRUST.short : 1;
      for (const [phrase, weight, sure, kind] of this.#guesses(word, unfinished)) {
        (sure ? offerWithSynonyms : offer)(at, 1, phrase, weight * worth, kind && { kind, as: phrase[0] });
      }
      for (let count = 2; count <= this.thesaurus.longest && at + count <= words.length; count++) {
        offerWithSynonyms(at, count, words.slice(at, at + count), 1);
      }
    });
    for (const [at, count, joined] of this.#joins(query, words))
      offerWithSynonyms(at, count, [joined], TRUST.compound);
    const written = new Map(
      this.language.locate(query).map(({ 0: word, index }) => [this.language.fold(word), query.substr(index, word.length)]),
    );
    return words.map((word, at) => ({ word, written: written.get(word), senses: [...senses[at].values()] }));
  }

  /** Neighbours run together, fillers included: "shield wall", "on going". */
  *#joins(query, words) {
    const all = this.language.split(query).map((written) => this.language.fold(written));
    let at = 0;
    for (let index = 0; index < all.length - 1 && at < words.length; index++) {
      const [first, second] = all.slice(index, index + 2);
      const firstTells = first === words[at];
      const count = firstTells + (second === words[at + firstTells]);
      if (count && !isNotation(first + second)) yield [at, count, first + second];
      at += firstTells;
    }
  }

  /** Yields `[words, weight, whether to try their synonyms too, the kind of guess]`. */
  *#guesses(word, unfinished) {
    yield [[word], 1, true];
    if (word.length > LONGEST_WORD) return;
    if (isNotation(word) || Object.hasOwn(UNITS, word)) {
      for (const other of this.#kindredNotation(word)) yield [[other], TRUST.notation];
      for (const span of this.corpus.spans) if (+span[0] < +word && +word < +span[1]) yield [span, TRUST.span];
      return;
    }
    const inRules = this.corpus.find(word) !== undefined;
    const known = inRules || this.thesaurus.meanings([word]).length > 0;
    yield* this.#halves(word, known);
    if (unfinished || (!known && word.length > 2)) {
      const weight = inRules ? TRUST.longer : known ? TRUST.notation : TRUST.start;
      for (const longer of this.#likeliest(this.dictionary.startingWith(word)))
        yield [[longer], weight, !known, "start"];
    }
    if (!this.language.isEnglish) for (const form of this.#otherForms(word)) yield [[form], TRUST.form];
    if (!known) yield* this.#corrections(word);
  }

  /** `2` may be meant as `2"` or `+2`, and `D3` as `D3+1`; but `+1` is never `-1`, nor `D3+1` `D3-1`. */
  #kindredNotation(word) {
    if (Object.hasOwn(UNITS, word))
      return this.#likeliest(this.dictionary.endingWith(UNITS[word]).filter(isNotation));
    if (/^\d+$/.test(word)) return [`${word}"`, `${word}cm`, `${word}mm`, `${word}+`, `+${word}`, `-${word}`];
    if (/^\d*d\d+$/.test(word))
      return ["+", "-"].flatMap((sign) => this.dictionary.startingWith(word + sign));
    return [];
  }

  /** A word cut in two, perhaps round a filler: as a phrase, or, if it is unknown, as either half. */
  *#halves(word, known) {
    for (let cut = 2; cut <= word.length - 2; cut++) {
      for (const resume of [cut, cut + 2, cut + 3]) {
        if (resume > cut && !this.language.isFiller(word.slice(cut, resume))) continue;
        const halves = [word.slice(0, cut), word.slice(resume)];
        const found = halves.filter((half) => this.corpus.find(half) !== undefined);
        if (found.length === 2) yield [halves, TRUST.compound, true];
        if (!known) for (const half of found.filter(({ length }) => length > 3)) yield [[half], TRUST.half, false, "half"];
      }
    }
  }

  /** Compounds of a word, and, for want of a stemmer or of a stem that is known, words that differ only at the end. */
  #otherForms(word) {
    if (word.length < 4) return [];
    const stem = word.slice(0, Math.max(3, word.length - 2));
    const stemmed = this.language.hasStemmer && this.corpus.find(word) !== undefined;
    const forms = stemmed ? [] : this.dictionary.startingWith(stem).filter((form) => form.length <= word.length + 2);
    const compounds = this.dictionary.endingWith(word).filter((form) => form.length > word.length + 2);
    return this.#likeliest([...forms, ...compounds]);
  }

  *#corrections(word) {
    if (word.length < 3) return;
    let [found, weight] = [this.dictionary.within(1, word), TRUST.slip];
    // Every short word is one slip from many others, so only swapped letters are put right.
    if (word.length === 3) found = found.filter((other) => letters(other) === letters(word));
    if (!found.length && word.length > 6) [found, weight] = [this.dictionary.within(2, word), TRUST.slips];
    // People seldom get a word's first letter wrong.
    for (const other of this.#likeliest(found))
      yield [[other], other[0] === word[0] ? weight : weight / 2, true, "slip"];
  }

  #likeliest(words) {
    const uses = (word) => this.corpus.places[this.corpus.find(word)]?.length ?? 0;
    return words.sort((a, b) => uses(b) - uses(a)).slice(0, MOST_GUESSES);
  }
}
