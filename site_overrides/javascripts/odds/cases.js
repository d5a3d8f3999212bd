// A calculator's cases and their answers. A case gives each input the place of its option.

import { Answer } from "./answer.js";

const MOST_KEPT = 5000;

export class Cases {
  #known = new Map();

  /**
   * Each of `inputs` has a `name`, a `label`, and `options`, each a `value` and its `text`.
   * `source` is asked with the options' values if it is live, and with the case's number if it is a grid.
   */
  constructor({ plan, order }, inputs, source) {
    this.inputs = inputs;
    const given = (places) => Object.fromEntries(inputs.map(({ name, options }) => [name, options[places[name]].value]));
    const number = (places) => order.reduce((soFar, name) => soFar * this.named(name).options.length + places[name], 0);
    this.ask = (places, signal) => source(plan ? given(places) : number(places), signal);
  }

  /** Resolves to `{ours, baseGame, asWritten}`, or to `{fault}` with the reason that there is no answer. */
  async answer(places, signal) {
    const key = `${this.inputs.map(({ name }) => places[name])}`;
    if (this.#known.has(key)) return this.#known.get(key);
    if (!this.inputs.every((input) => input.offers(places))) return { fault: "not-offered" };
    let found;
    try {
      const versions = Object.entries(await this.ask(places, signal));
      found = Object.fromEntries(versions.map(([name, weights]) => [name, weights && new Answer(weights)]));
    } catch ({ reason = "not-loaded" }) {
      found = { fault: reason };
    }
    if (this.#known.size > MOST_KEPT) this.#known.clear();
    if (found.fault !== "not-loaded" && !signal?.aborted) this.#known.set(key, found);
    return found;
  }

  /** Every case on `axes`, the last changing fastest, with its `headings` and whether it is the `current` one. */
  along(axes, through, signal) {
    let stops = [{ places: through, headings: [], current: true }];
    for (const { name, options } of axes) {
      stops = stops.flatMap(({ places, headings, current }) =>
        options.map(({ text }, place) => ({
          places: { ...places, [name]: place },
          headings: [...headings, text],
          current: current && place === through[name],
        })),
      );
    }
    return Promise.all(stops.map(async (stop) => ({ ...stop, ...(await this.answer(stop.places, signal)) })));
  }

  named(name) {
    return this.inputs.find((input) => input.name === name);
  }
}
