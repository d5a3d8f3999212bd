// A calculator's cases and their answers. A case gives each input the place of its option.

import { root } from "../site.js";
import { Answer } from "./answer.js";
import { gridAt } from "./grid.js";

const MOST_KEPT = 5000;

export class Cases {
  #known = new Map();

  /** Each of `inputs` has a `name`, a `label`, and `options`, each a `value` and its `text`. */
  constructor(odds, inputs) {
    this.inputs = inputs;
    this.ask = odds.plan ? this.#live(odds) : this.#grid(odds);
  }

  /** Resolves to `{ours, baseGame}`, or to `{fault}` with the reason that there is no answer. */
  async answer(places, signal) {
    const key = `${this.inputs.map(({ name }) => places[name])}`;
    if (this.#known.has(key)) return this.#known.get(key);
    if (!this.inputs.every((input) => input.offers(places))) return { fault: "not-offered" };
    let found;
    try {
      const { ours, baseGame } = await this.ask(places, signal);
      found = { ours: new Answer(ours), baseGame: baseGame && new Answer(baseGame) };
    } catch ({ reason = "not-loaded" }) {
      found = { fault: reason };
    }
    if (this.#known.size > MOST_KEPT) this.#known.clear();
    if (found.fault !== "not-loaded" && !signal.aborted) this.#known.set(key, found);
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

  #grid({ grid, partSize, order }) {
    const lookUp = gridAt(grid, partSize);
    return async (places) => {
      const [ours, baseGame] = await lookUp(
        order.reduce((number, name) => number * this.named(name).options.length + places[name], 0),
      );
      return { ours, baseGame };
    };
  }

  #live({ plan }) {
    let ask;
    return async (places, signal) => {
      if (!ask) {
        const { liveSource } = await import("../live/source.js");
        ask ??= liveSource(new URL(plan, root).href);
      }
      return ask(
        Object.fromEntries(this.inputs.map(({ name, options }) => [name, options[places[name]].value])),
        signal,
      );
    };
  }
}
