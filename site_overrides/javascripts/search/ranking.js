// Rank rules for a query's senses: first all of them by BM25, then the best few by how the words lie.

const SATURATION = 1.6;
const LENGTH_EFFECT = 0.75;
const COVERAGE_EFFECT = 0.6;
// A word with this weighted count only half answers its part of the query: a passing mention is not enough.
const IN_PASSING = 0.2;
const SHORTLIST = 100;
const NEARBY = 3;
const BONUS = { name: 0.8, together: 0.35, nearby: 0.3 };

/**
 * The best rules for some words that `weigh` has weighed, best first, as `{number, score, coverage, passages}`. Each passage has a `score` of its own.
 * `coverage` is the share of the query that a rule holds. `favour` scales a rule's score, and 0 leaves it out.
 */
export function rank(corpus, weighed, favour) {
  const words = weighed.filter(({ senses }) => senses.length);
  const byFirstTerm = groupByFirstTerm(words);
  return scoreAll(corpus, words, favour)
    .sort((a, b) => b.score * b.factor - a.score * a.factor)
    .slice(0, SHORTLIST)
    .map(({ score, factor, ...rule }) => {
      const passages = corpus.passages[rule.number].map((passage) =>
        read(corpus, passage, words, byFirstTerm),
      );
      const best = (key) => Math.max(...passages.map((passage) => passage[key]));
      return { ...rule, score: (score + BONUS.name * best("named") + best("close")) * factor, passages };
    })
    .sort((a, b) => b.score - a.score);
}

/** The BM25 score of each rule that holds any of the words, and the `factor` that will scale it. */
function scoreAll(corpus, words, favour) {
  const whole = sum(words.map(({ rarity }) => rarity));
  const found = [];
  corpus.lengths.forEach((length, number) => {
    const damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * length);
    let [score, held, answered] = [0, 0, 0];
    for (const word of words) {
      const [count, trust] = [word.counts[number], word.trust[number]];
      if (!count) continue;
      const portion = (word.rarity * Math.sqrt(trust)) / whole;
      score += (word.rarity * trust * count) / (count + damping * trust);
      held += portion;
      answered += (portion * count) / (count + IN_PASSING);
    }
    const factor = score && answered ** COVERAGE_EFFECT * favour(number);
    if (factor) found.push({ number, score, coverage: held, factor });
  });
  return found;
}

/** For one word of the query: its weighted count in each rule, its surest sense there, and how rare it is. */
export function weigh(corpus, senses) {
  const rules = corpus.lengths.length;
  const [counts, trust] = [new Float32Array(rules), new Float32Array(rules)];
  for (const { phrase, weight } of senses) {
    for (const place of corpus.placesOf(phrase)) {
      const rule = corpus.ruleAt[place];
      counts[rule] += weight * weight * corpus.weightAt[place];
      trust[rule] = Math.max(trust[rule], weight);
    }
  }
  const spread = counts.reduce((sum, count) => sum + Math.min(1, count), 0);
  return { senses, counts, trust, rarity: spread && rarityOf(corpus, spread) };
}

export const rarityOf = (corpus, rules) => Math.log(1 + (corpus.among + 1) / (rules + 0.5));

function groupByFirstTerm(words) {
  const groups = new Map();
  words.forEach(({ senses }, word) => {
    for (const sense of senses)
      groups.set(sense.phrase[0], [...(groups.get(sense.phrase[0]) ?? []), { ...sense, word }]);
  });
  return groups;
}

/** How much of the query one passage holds, how close together, and how nearly the query is all of a name. */
function read(corpus, { field, part, start, end }, words, byFirstTerm) {
  const trust = words.map(() => 0);
  const nearness = words.map(() => 0);
  const last = words.map(() => null);
  const matched = new Set();
  for (let place = start; place < end; place++) {
    for (const { phrase, weight, word } of byFirstTerm.get(corpus.run[place]) ?? []) {
      if (!corpus.holds(phrase, place)) continue;
      trust[word] = Math.max(trust[word], weight);
      phrase.forEach((_, offset) => matched.add(place + offset));
      for (const other of [word - 1, word + 1]) {
        const gap = last[other] ? Math.max(1, place - last[other].place) : Infinity;
        if (gap > NEARBY) continue;
        const closeness = (weight * last[other].weight * (other < word ? 1 : 0.7)) / Math.sqrt(gap);
        const pair = Math.min(word, other);
        nearness[pair] = Math.max(
          nearness[pair],
          closeness * Math.min(words[word].rarity, words[other].rarity),
        );
      }
      last[word] = { place: place + phrase.length - 1, weight };
    }
  }
  const held = words.map((word, index) => word.rarity * trust[index]);
  const together = sum(held) - Math.max(...held);
  const filled = matched.size && share(corpus, matched, start, end);
  return {
    part,
    score: sum(held) * (1 + filled) * Math.min(1, field.weight ** 0.25),
    named: (field.name ?? 0) * sum(held) * filled ** 2,
    close: Math.min(1, Math.sqrt(field.weight)) * (BONUS.together * together + BONUS.nearby * sum(nearness)),
  };
}

/** How much of a passage some places are. A common word counts for less: "rough" is most of "rough terrain". */
function share(corpus, places, start, end) {
  const worth = (place) => 1 / Math.sqrt(corpus.places[corpus.run[place]].length + 5);
  let whole = 0;
  for (let place = start; place < end; place++) whole += worth(place);
  return sum([...places].map(worth)) / whole;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
