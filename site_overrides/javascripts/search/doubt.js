// Whether the rules answer a query at all: which of its words they lack, and whether the best results are any good.

import { rarityOf } from "./ranking.js";
import { NEAR } from "./thesaurus.js";

// A result is sure if it scores this share of the rarest word's worth, and this share of the words that it lacks.
const SURE = { score: 0.75, lacking: 0.2 };
const LOOKED_AT = 3;

/**
 * `unmatched` are the telling words that no rule holds, and `held` all the others. `corrections` are the slips that
 * the best result rests on, as `[typed, taken as]`. `sure` are the results that answer the query.
 */
export function doubts(corpus, query, words, found, inScope) {
  const asked = words.filter(({ word }) => corpus.language.isTelling(word));
  const telling = asked.length ? asked : words;
  const isIn = ({ phrase }, wanted) => corpus.placesOf(phrase).some((place) => wanted(corpus.ruleAt[place]));

  const isMentioned = ({ senses }, wanted, least) =>
    senses.some((sense) => (sense.guess ? sense.guess.kind === "start" : sense.weight > least) && isIn(sense, wanted));

  function correctionOf({ senses }) {
    const used = senses.filter((sense) => isIn(sense, (rule) => rule === found[0]?.number));
    const { guess } = used.sort((a, b) => b.weight - a.weight)[0] ?? {};
    return guess?.kind === "slip" ? guess.as : undefined;
  }

  // People seldom get a first letter wrong, so "sell" is more likely a word of its own than a slip for "well".
  const isHeld = (word, wanted) => correctionOf(word)?.[0] === word.word[0] || isMentioned(word, wanted, 0);

  function answers({ number, merit }) {
    const lacking = telling.reduce((sum, { rarity, trust }) => sum + rarity * (1 - trust[number]), 0);
    return merit >= SURE.score * rarityOf(corpus, 1) + SURE.lacking * lacking;
  }

  const missing = telling.filter((word) => !isHeld(word, inScope));
  const unheardOf = missing.some((word) => !isHeld(word, () => true));
  // One word by itself asks only where it is mentioned.
  const isLookUp = !missing.length && !/\s/.test(query.trim()) && words.length === 1;
  const sure = unheardOf ? [] : isLookUp ? found : found.slice(0, LOOKED_AT).some(answers) ? found.filter(answers) : [];
  // A slip, or "cannon" for "artillery", may lead to a sure answer. If it does not, it too is a word that no rule has.
  const unmatched = sure.length ? [] : telling.filter((word) => !isMentioned(word, inScope, NEAR));
  const written = (some) => [...new Set(some.map((word) => word.written))];
  return {
    sure,
    unmatched: written(unmatched),
    held: written(words.filter((word) => !unmatched.includes(word))),
    corrections: words.filter(correctionOf).map((word) => [word.written, correctionOf(word)]),
  };
}
