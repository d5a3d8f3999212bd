// Keeps a roll table's column of chances in line with its modifier, by the grid that the build wrote.

import { _ } from "../messages.js";
import { signed } from "./steppers.js";

const NO_ROW = -1;

/** Gives a function to call at each change. Print has the unmodified chances. */
export function followModifier(rows, roller, stepper) {
  const note = roller.querySelector(".modified");
  const cells = rows.map((row) => row.querySelector(".chance"));
  const unmodified = cells.map((cell) => [cell.textContent, cell.dataset.exact]);
  let lookUp;

  function fill(chanceOf, words = "") {
    note.textContent = words;
    cells.forEach((cell, place) => {
      const [text, exact] = chanceOf(place);
      cell.textContent = text;
      if (exact) cell.dataset.exact = exact;
      else delete cell.dataset.exact;
    });
  }

  async function modified(asked) {
    const modules = [import("../odds/answer.js"), import("../odds/grid.js"), import("../odds/wording.js")];
    const [{ Answer }, { gridAt }, { fractionText, percent }] = await Promise.all(modules);
    lookUp ??= gridAt(roller.dataset.grid, Number(roller.dataset.partSize));
    const answer = new Answer((await lookUp(stepper.placeOf(asked))).ours);
    const words = [_("The chances are for a modifier of {modifier}.", { modifier: signed(Number(asked)) })];
    if (answer.weights.has(NO_ROW)) {
      words.push(_("The chance of a score that has no one row: {chance}.", { chance: percent(answer.of(NO_ROW)) }));
    }
    return [(place) => [percent(answer.of(place)), fractionText(answer.of(place))], words.join(" ")];
  }

  async function show() {
    const asked = stepper.value;
    if (asked === "0") return fill((place) => unmodified[place]);
    fill(() => ["…"]);
    if (stepper.placeOf(asked) < 0) return;
    const failed = [() => ["?"], _("These odds could not be loaded. Check your connection, then try again.")];
    const found = await modified(asked).catch(() => failed);
    if (asked === stepper.value) fill(...found);
  }

  addEventListener("beforeprint", () => fill((place) => unmodified[place]));
  addEventListener("afterprint", show);
  return show;
}
