// Looks a case up in a grid that the build wrote. Each part of it is fetched when it is first needed.

import { root } from "../site.js";

/** A function from a case's number to `{ ours, baseGame, asWritten }`, each a map from an outcome to its weight. */
export function gridAt(stem, partSize) {
  const parts = new Map();

  async function fetchPart(part) {
    try {
      return await (await fetch(new URL(`${stem}${part}.json`, root))).json();
    } catch (error) {
      parts.delete(part);
      throw Object.assign(error, { reason: "not-loaded" });
    }
  }

  return async (number) => {
    const part = Math.floor(number / partSize);
    if (!parts.has(part)) parts.set(part, fetchPart(part));
    const { answers, index } = await parts.get(part);
    const [ours, baseGame, asWritten] = answers[index[number % partSize]].map((each) => each && distribution(each));
    return { ours, baseGame, asWritten };
  };
}

const distribution = ([outcomes, weights]) =>
  new Map(weights.split(" ").map((weight, at) => [outcome(outcomes[at]), BigInt(`0x${weight}`)]));

const outcome = (written) => (Array.isArray(written) ? BigInt(written[0]) : written);
