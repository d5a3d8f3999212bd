// What can be rolled: some dice, or a roll table. Python gives each score its share, and each row its scores.

import { _, labelled } from "../messages.js";
import { partAt, rebase } from "../other-pages.js";
import { wholeNumber } from "./steppers.js";

class Dice {
  constructor(name, steps) {
    this.name = this.title = name;
    this.steps = JSON.parse(steps);
    this.scores = this.steps.map(([score]) => score);
  }

  roll() {
    const point = Math.random();
    return this.steps.find(([, end]) => point < end)[0];
  }

  /** Dice marked with noughts count them as their top score: 00 is 100, and 0 on a D10 is 10. */
  scoreOf(text) {
    const noughts = /^0+$/.test(text.trim()) && this.scores[0] > 0;
    return noughts && this.scores.at(-1) === 10 ** text.trim().length ? this.scores.at(-1) : wholeNumber(text);
  }

  /** What comes of a score as it was typed: its `score` and any `row`, or a `fault` in words. */
  read(text) {
    const score = this.scoreOf(text);
    return this.scores.includes(score) ? { score } : this.cannotGive(text);
  }

  cannotGive(text) {
    return { fault: _("{dice} cannot give {score}.", { dice: this.name, score: text.trim() }) };
  }
}

export class RollTable extends Dice {
  /** `address` is that of the page that the table is on. */
  constructor(panel, address) {
    super(panel.dataset.roll, panel.dataset.steps);
    Object.assign(this, { panel, address, title: panel.closest("[data-entry]").dataset.title });
    this.rows = [...panel.querySelectorAll("[data-scores]")];
  }

  /** A score that is typed may lie beyond the dice, but not in a gap between their scores, as 17 does on a D66. */
  read(text, modifier = 0) {
    const rolled = this.scoreOf(text);
    const inGap = rolled > this.scores[0] && rolled < this.scores.at(-1) && !this.scores.includes(rolled);
    if (rolled === undefined || inGap) return this.cannotGive(text);
    const score = rolled + modifier;
    const rows = this.rows.filter((row) => covers(row, score));
    if (rows.length === 1) return { rolled, score, row: rows[0] };
    if (rows.length) return { fault: _("More than one row is for {score}.", { score }) };
    return modifier ? { fault: _("No row is for {score}.", { score }) } : this.cannotGive(text);
  }

  /** A copy of what the row says, with each cell's column named if there are several. */
  words(row) {
    const headings = row.closest("table").tHead.rows[0].cells;
    const cells = [...row.querySelectorAll("td:not(.chance, .amount)")].filter((cell) => cell.textContent.trim());
    return cells.flatMap((cell, place) => [
      place ? ` · ${labelled(headings[cell.cellIndex].textContent, "")}` : "",
      ...this.#copy(cell).childNodes,
    ]);
  }

  /** A button for each thing that the row goes on to roll. */
  buttons(row) {
    const template = this.panel.querySelector(`template[data-after="${this.rows.indexOf(row)}"]`);
    return template ? [...this.#copy(template.content).children] : [];
  }

  #copy(part) {
    return rebase(document.importNode(part, true), this.address);
  }
}

function covers(row, score) {
  const runs = row.dataset.scores
    .trim()
    .split(" ")
    .map((run) => run.split(".."));
  return runs.some(([low, high]) => (low === "" || score >= Number(low)) && (high === "" || score <= Number(high)));
}

/**
 * What a result's button rolls. It rejects if the table cannot be had.
 * A table on another page is lifted from it, which is there offline too.
 */
export async function rollableFor({ dataset: { dice, steps, table, page } }) {
  if (dice) return new Dice(dice, steps);
  const selector = `[data-entry="${table}"] [data-roll]`;
  if (document.querySelector(selector)) return new RollTable(document.querySelector(selector), location.href);
  const address = page.split("#")[0];
  return new RollTable(await partAt(address, selector), address);
}
