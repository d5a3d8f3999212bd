// One case's exact distribution, from a grid or from the live runner, and the questions that a table asks of it.

import { _ } from "../messages.js";
import { UNFINISHED, chance, isNumber, mean, outcomeText, value } from "./wording.js";

const BANDS = 20;
const ascending = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const sum = (weights) => weights.reduce((total, weight) => total + weight, 0n);

export class Answer {
  /** `weights` maps each possible outcome to a BigInt. */
  constructor(weights) {
    this.weights = weights;
    this.total = sum([...weights.values()]);
    this.numbers = [...weights.keys()].filter(isNumber).sort(ascending);
    this.unfinished = weights.get(UNFINISHED) ?? 0n;
  }

  of(outcome) {
    return [this.weights.get(outcome) ?? 0n, this.total];
  }

  between(low, high) {
    if (low === high) return this.of(low);
    const within = this.numbers.filter((number) => low <= number && number <= high);
    return [sum(within.map((number) => this.weights.get(number))), this.total];
  }

  /** Of the times that it finishes; undefined if it never does. */
  get mean() {
    const top = sum(this.numbers.map((number) => BigInt(number) * this.weights.get(number)));
    return this.numbers.length ? [top, this.total - this.unfinished] : undefined;
  }

  /** The first of `numbers`, which may run either way, by which a thousandth of the chance has gone by. */
  pastTail(numbers) {
    let gone = 0n;
    return numbers.find((number) => 1000n * (gone += this.weights.get(number)) >= this.total) ?? numbers.at(-1);
  }
}

// A measure is a `heading`, and a way to `read` a figure from an answer.

const exactly = (outcome, heading = outcomeText(outcome)) => ({
  heading,
  read: (answer) => chance(answer.of(outcome)),
});

/** The one figure that sums a case up, and the chance of not finishing where there is any. Empty for rolled labels. */
export function summary({ kind, rollsDice }, answers) {
  if (!rollsDice) return [{ heading: _("Result"), read: (answer) => value([...answer.weights.keys()][0]) }];
  const unfinished = answers.some((answer) => answer.unfinished) ? [exactly(UNFINISHED)] : [];
  if (kind === "test") return [exactly(true, _("Chance")), ...unfinished];
  const heading = unfinished.length ? _("Mean if finished") : _("Mean");
  return kind === "number" ? [{ heading, read: (answer) => mean(answer.mean) }, ...unfinished] : [];
}

/**
 * A measure for all that can come of some answers. Over `most` numbers are grouped into bands.
 * With `atLeast`, each number's is the chance of that or more.
 */
export function outcomes({ labels }, answers, most, atLeast) {
  const seen = new Set(answers.flatMap((answer) => [...answer.weights.keys()]));
  const numbers = [...seen].filter(isNumber).sort(ascending);
  const grouped = numbers.length > most;
  const bands = grouped ? bandsOver(numbers, answers, Math.min(most, BANDS)) : numbers.map((each) => [each, each]);
  const measure = ([low, high]) => ({
    heading: atLeast ? `${low}+` : bandText(low, high),
    read: (answer) => chance(answer.between(low, atLeast ? numbers.at(-1) : high)),
  });
  const words = [...new Set([...labels, ...seen])].filter((each) => seen.has(each) && !isNumber(each));
  return {
    numbers: bands.map(measure),
    labels: words.filter((each) => each !== UNFINISHED).map((each) => exactly(each)),
    unfinished: seen.has(UNFINISHED) ? [exactly(UNFINISHED)] : [],
    grouped,
  };
}

function bandText(low, high) {
  if (low === high) return `${low}`;
  return low < 0 ? _("{low} to {high}", { low, high }) : `${low}–${high}`;
}

/** Bands of one round width over the likely numbers, with the first and last stretched over the rest. */
function bandsOver(numbers, answers, most) {
  const finished = answers.filter((answer) => answer.numbers.length);
  const low = Math.min(...finished.map((answer) => Number(answer.pastTail(answer.numbers))));
  const high = Math.max(...finished.map((answer) => Number(answer.pastTail([...answer.numbers].reverse()))));
  let width = 1;
  for (let step = 1; Math.floor(high / width) - Math.floor(low / width) >= most - 2; step++) {
    width = [1, 2, 5][step % 3] * 10 ** Math.floor(step / 3);
  }
  const edges = Array.from({ length: most }, (_each, place) => (Math.floor(low / width) + place) * width);
  const starts = [
    numbers[0],
    ...edges.filter((edge) => numbers[0] < edge && edge <= numbers.at(-1) && edge <= high + width),
  ];
  return starts.map((start, place) => [start, place + 1 < starts.length ? starts[place + 1] - 1 : numbers.at(-1)]);
}
