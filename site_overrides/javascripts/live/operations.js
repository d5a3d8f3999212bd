// What the signs and plain functions do to outcomes. Words come already folded, so equal words are identical.
import { bounded, fail } from "./budget.js";
import { tuple } from "./weights.js";

function divideDown(number, divisor) {
  if (!divisor) fail();
  const rest = number % divisor;
  return (number - rest) / divisor - (rest && rest < 0 !== divisor < 0 ? 1 : 0);
}

const PLAIN = {
  less: (one, other) => one < other,
  atMost: (one, other) => one <= other,
  more: (one, other) => one > other,
  atLeast: (one, other) => one >= other,
  equal: (one, other) => one === other,
  unequal: (one, other) => one !== other,
  within: (number, low, high) => low <= number && number <= high,
  order: (one, other) => Math.sign(one - other),
  multiply: (one, other) => bounded(one * other),
  divideDown,
  divideUp: (number, divisor) => -divideDown(-number, divisor),
  negate: (number) => -number,
  not: (test) => !test,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
  noLabel: fail,
  bundle: (...parts) => tuple(parts),
  faces: (...runs) => tuple(runs),
  sides: (number) => (number < 1 ? fail() : tuple([1, 1, number])),
};

/** A heading is found by its word, or by the last run of numbers that starts at or below a number. */
function finder({ words, runs }) {
  const places = new Map(words);
  return (key) => places.get(key) ?? (typeof key === "number" ? runs.findLast(([from]) => from <= key)?.[1] : null);
}

export function operation(written) {
  switch (written.name) {
    case "part":
      return (parts) => parts[written.index];
    case "translate": {
      const meanings = new Map(written.pairs);
      return (word) => meanings.get(word) ?? fail();
    }
    case "lookUp": {
      const [row, column] = [finder(written.row), finder(written.column)];
      return (rowKey, columnKey) => written.cells[row(rowKey)]?.[column(columnKey)] ?? fail();
    }
    default:
      return PLAIN[written.name];
  }
}
