// The chances of a die, of many rolls of it, and of a hand.
import { bounded, diceCount, fail, limits, productCost, spend, within } from "./budget.js";
import { add, bitLength, branch, certainly, largest, reduced, transform, tuple, weights } from "./weights.js";

/** How many there are of each face. `runs` has a count, a first face and a last face, any number of times. */
export function quantities(runs) {
  const counts = new Map();
  let total = 0n;
  for (let at = 0; at < runs.length; at += 3) {
    const [count, first, last] = runs.slice(at, at + 3);
    const length = typeof first === "string" ? 1 : last - first + 1;
    if (count < 0 || length < 1) fail();
    within(length, limits.outcomes);
    spend(4 * length);
    for (let n = 0; count && n < length; n++) add(counts, n ? first + n : first, BigInt(count));
    total += BigInt(count) * BigInt(length);
  }
  return weights(counts, total);
}

export function rerolled(die, again, once) {
  if (once) {
    const kept = branch(die, (face) => certainly(again(face) ? null : face));
    return branch(kept, (face) => (face === null ? die : certainly(face)));
  }
  const standing = new Map([...die.counts].filter(([face]) => !again(face)));
  return standing.size ? reduced(standing, [...standing.values()].reduce((one, other) => one + other)) : fail();
}

export function exploded(die, depth, top) {
  let whole = die;
  for (let left = diceCount(depth); left > 0; left--) {
    const more = transform(whole, (sum) => bounded(top + sum));
    whole = branch(die, (face) => (face === top ? more : certainly(face)));
  }
  return whole;
}

/**
 * Make a roll as many times as `sizes` says: all sizes at once, by Horner's rule, as dice/exact/repeated_rolls.py
 * does. Each state has a tally, whose weights lie side by side in one BigInt. `move(state, face)` gives the next
 * state and how far its tally goes up, at most by `reach`. `faces(state)` may merge those that do the same.
 */
function repeated(sizes, roll, reach, move, outcome, faces = () => roll.counts) {
  const most = largest(sizes);
  within(most * (roll.bits - 4), limits.bits);
  const { total, bits } = weights(new Map(), sizes.total * roll.total ** BigInt(most));
  let states = new Map();
  for (let size = most, scale = 1n; size >= 0; size--, scale *= roll.total) {
    const slots = (most - size) * reach + 1;
    within(slots, limits.outcomes);
    spend(10 + states.size * roll.counts.size * (3 + (slots * bits * (90 + roll.bits)) / 60000));
    const before = states;
    states = new Map([[0, (sizes.counts.get(size) ?? 0n) * scale]]);
    before.forEach((packed, state) => {
      if (!packed) return;
      faces(state).forEach((weight, face) => {
        const [next, up] = move(state, face);
        add(states, next, up ? (packed * weight) << BigInt(up * bits) : packed * weight);
      });
      within(states.size, limits.outcomes);
    });
  }
  const counts = new Map();
  states.forEach((packed, state) => {
    const digits = packed.toString(16);
    for (let tally = 0, end = digits.length; end > 0; tally++, end -= bits / 4) {
      const weight = BigInt(`0x${digits.slice(Math.max(end - bits / 4, 0), end)}`);
      if (weight) add(counts, outcome(state, tally), weight);
    }
  });
  return reduced(counts, total);
}

/** Small faces add up in the tally. Any others would leave it mostly gaps, so they add up in the state. */
export function sumOfAll(sizes, roll) {
  const faces = [...roll.counts.keys()].map(Number);
  const small = faces.every((face) => face >= 0 && face <= 4 * faces.length);
  const move = small ? (_, face) => [0, Number(face)] : (sum, face) => [bounded(sum + face), 0];
  return repeated(sizes, roll, small && faces.length ? largest(roll) : 0, move, (sum, tally) => sum + tally);
}

export function casualties(hits, damage, wounds) {
  if (wounds < 1) fail();
  const capped = transform(damage, (amount) => (amount < 0 ? fail() : Math.min(amount, wounds)));
  const move = (lost, amount) => (lost + amount < wounds ? [lost + amount, 0] : [0, 1]);
  function faces(lost) {
    const felt = new Map();
    capped.counts.forEach((weight, amount) => add(felt, Math.min(amount, wounds - lost), weight));
    return felt;
  }
  return repeated(hits, capped, 1, move, (_, removed) => removed, faces);
}

/**
 * Decide how many of `size` show each of `faces` in turn. A face is `[anything, quantity]`, and
 * `step(soFar, face, taken, before)` gives what is known once so many show it, after so many others.
 */
function faceByFace(size, faces, total, drawn, start, step) {
  within(drawn ? 0 : size * (bitLength(total) - 4), limits.bits);
  let all = 1n;
  for (let n = 0n; n < size; n++) all = drawn ? (all * (total - n)) / (n + 1n) : all * total;
  const cost = 3 + productCost(weights(new Map(), all).bits / 2, bitLength(all) / 2);
  let waiting = new Map([[size, new Map([[start, 1n]])]]);
  faces.forEach(([face, quantity], index) => {
    const after = new Map();
    for (const [toCome, hands] of waiting) {
      for (let taken = 0, ways = 1n; taken <= toCome && ways; taken++) {
        spend(cost);
        if (index < faces.length - 1 || taken === toCome) {
          spend(hands.size * cost);
          if (!after.has(toCome - taken)) after.set(toCome - taken, new Map());
          const into = after.get(toCome - taken);
          hands.forEach((weight, soFar) => add(into, taken ? step(soFar, face, taken, size - toCome) : soFar, weight * ways));
          within(into.size, limits.outcomes);
        }
        ways = (ways * (drawn ? quantity - BigInt(taken) : quantity * BigInt(toCome - taken))) / BigInt(taken + 1);
      }
    }
    waiting = after;
  });
  return reduced(waiting.get(0) ?? new Map(), all);
}

export function sumOfKept(size, die, { highest, number, drop }) {
  const kept = drop ? size - number : number;
  const faces = [...die.counts].sort(([one], [other]) => (highest ? other - one : one - other));
  const step = (sum, face, taken, before) => bounded(sum + face * Math.max(Math.min(taken, kept - before), 0));
  return faceByFace(size, faces, die.total, false, 0, step);
}

// Each question's answer, once so many more faces with this score are in the hand.
const ANSWERS = {
  sum: (soFar, score, count) => bounded((soFar ?? 0) + score * count),
  highest: (soFar, score) => Math.max(soFar ?? score, score),
  lowest: (soFar, score) => Math.min(soFar ?? score, score),
  alike: (soFar, _, count) => Math.max(soFar ?? 0, count),
  faces: (soFar, face, count) => tuple([...(soFar ?? []), [face, count]]),
};

/** For a hand that is known: each score, and how many have it. */
export const answer = (question, scored) =>
  scored.reduce((soFar, [score, count]) => ANSWERS[question](soFar, score, count), null) ?? 0;

/** `scores(face)` is what a face is worth to each question. Gives a tuple of answers, or a lone one as itself. */
export function deal(size, { counts, total }, drawn, questions, scores) {
  if (drawn && size > total) fail();
  const alike = new Map();
  if (size) counts.forEach((quantity, face) => add(alike, tuple(scores(face)), quantity));
  const step = (soFar, own, taken) => tuple(questions.map((each, n) => ANSWERS[each](soFar?.[n], own[n], taken)));
  const none = tuple(questions.map((each) => (each === "faces" ? tuple([]) : 0)));
  const hands = faceByFace(size, [...alike], total, drawn, size ? null : none, step);
  return questions.length === 1 ? transform(hands, ([only]) => only) : hands;
}
