// Chances as BigInt weights over one total. What they fall short of the total is the chance of "unfinished".
import { hold, limits, productCost, spend, within } from "./budget.js";

export const bitLength = (number) => 4 * number.toString(16).length;

export function weights(counts, total) {
  const bits = bitLength(total);
  within(bits, limits.bits + 3);
  within(counts.size, limits.outcomes);
  return { counts, total, bits };
}

export const certainly = (outcome) => ({ counts: new Map([[outcome, 1n]]), total: 1n, bits: 1 });

export const add = (counts, outcome, weight) => counts.set(outcome, (counts.get(outcome) ?? 0n) + weight);

export const largest = ({ counts }) => [...counts.keys()].reduce((one, other) => Math.max(one, other), -Infinity);

function gcd(one, other) {
  for (let rest; other; one = other, other = rest) rest = one % other;
  return one;
}

export function reduced(counts, total) {
  let common = total;
  spend(bitLength(total) / 4 + counts.size);
  for (const weight of counts.values()) if (common > 1n) common = gcd(common, weight);
  if (common > 1n) counts = new Map([...counts].map(([outcome, weight]) => [outcome, weight / common]));
  return weights(counts, total / common);
}

/** The chances of `change(outcome)`. */
export function transform({ counts, total, bits }, change, cost = 1) {
  spend(counts.size * (cost + productCost(bits, 64)));
  const changed = new Map();
  for (const [outcome, weight] of counts) add(changed, change(outcome), weight);
  return reduced(changed, total);
}

/** The chances of `join(one, other)` for two separate rolls. */
export function combine(left, right, join) {
  spend(10 + left.counts.size * right.counts.size * (1 + productCost(left.bits, right.bits)));
  const counts = new Map();
  left.counts.forEach((weight, one) => {
    right.counts.forEach((otherWeight, other) => add(counts, join(one, other), weight * otherWeight));
    within(counts.size, limits.outcomes);
  });
  return reduced(counts, left.total * right.total);
}

/** Roll, and go on with the chances `then(outcome)`. */
export function branch(roll, then) {
  const parts = [...roll.counts].map(([outcome, weight]) => [weight, then(outcome)]);
  if (parts.length === 1 && parts[0][0] === roll.total) return parts[0][1];
  let common = 1n;
  for (const [, { total }] of parts) {
    if (common % total) common *= total / gcd(common, total);
    within(bitLength(common), limits.bits + 3);
  }
  const cost = productCost(roll.bits, bitLength(common));
  const counts = new Map();
  for (const [weight, part] of parts) {
    spend(5 + (part.counts.size + 2) * cost);
    const scale = weight * (common / part.total);
    part.counts.forEach((count, outcome) => add(counts, outcome, scale * count));
    within(counts.size, limits.outcomes);
  }
  return reduced(counts, roll.total * common);
}

// A Map tells arrays apart by identity, so equal tuples must be the very same array.
const tuples = new Map();

export function tuple(parts) {
  const key = JSON.stringify(parts);
  spend(3 + (key.length >> 3));
  if (!tuples.has(key)) {
    hold(120 + 6 * key.length);
    tuples.set(key, parts);
  }
  return tuples.get(key);
}

export const forgetTuples = () => tuples.clear();
