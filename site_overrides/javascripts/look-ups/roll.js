// A roll table's button, and its box for a number rolled on real dice.

import { element } from "../site.js";
import { run } from "./address.js";
import { enter, wholeNumber } from "./steppers.js";

export function start(panel) {
  const steps = JSON.parse(panel.dataset.steps);
  const scores = steps.map(([score]) => score);
  const [lowest, highest] = [scores[0], scores.at(-1)];
  const rows = [...panel.querySelectorAll("[data-scores]")];
  const box = panel.querySelector(".rolled");
  const verdict = panel.querySelector(".verdict");

  /** Dice marked with noughts count them as their top score: 00 is 100, and 0 on a D10 is 10. */
  function scoreOf(text) {
    const noughts = /^0+$/.test(text.trim()) && lowest > 0;
    return noughts && highest === 10 ** text.trim().length ? highest : wholeNumber(text);
  }

  /** A modified score may lie beyond the dice, but not in a gap between their scores, as 17 does on a D66. */
  function rowOf(score) {
    if (score === undefined || (score > lowest && score < highest && !scores.includes(score))) return undefined;
    return rows.find((row) => covers(row, score));
  }

  const rolledRow = () => rowOf(scoreOf(box.value));

  function show() {
    const found = rolledRow();
    for (const row of rows) row.classList.toggle("picked", row === found);
    if (found) verdict.replaceChildren(element("b", { class: "die" }, `${scoreOf(box.value)}`), " ", ...result(found));
    else if (box.value.trim()) verdict.textContent = `${panel.dataset.roll} cannot give ${box.value.trim()}.`;
    else verdict.replaceChildren();
  }

  function read(text) {
    if (rowOf(scoreOf(text))) box.value = text.trim();
    return box.value !== "";
  }

  run(panel, {
    readers: new Map([["rolled", read]]),
    state: () => (rolledRow() ? [["rolled", box.value.trim()]] : []),
    quote: () => (rolledRow() ? `Rolled ${scoreOf(box.value)}:${verdict.textContent.replace(/^\S+/, "")}` : ""),
    show,
  });
  panel.querySelector(".roll").addEventListener("click", () => {
    const point = Math.random();
    enter(box, steps.find(([, end]) => point < end)[0]);
  });
}

function covers(row, score) {
  const runs = row.dataset.scores.trim().split(" ").map((run) => run.split(".."));
  return runs.some(([low, high]) => (low === "" || score >= Number(low)) && (high === "" || score <= Number(high)));
}

/** A copy of what the row says, with each cell's column named if there are several. */
function result(row) {
  const headings = row.closest("table").tHead.rows[0].cells;
  const cells = [...row.querySelectorAll("td:not([data-exact], .amount)")].filter((cell) => cell.textContent.trim());
  return cells.flatMap((cell, place) => [
    place ? ` · ${headings[cell.cellIndex].textContent}: ` : "",
    ...cell.cloneNode(true).childNodes,
  ]);
}
