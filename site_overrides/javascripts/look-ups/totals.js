// Adds up the picked rows of a table, column by column.

import { run } from "./address.js";
import { Picks } from "./picks.js";
import { signed, startSteppers } from "./steppers.js";

export function start(panel) {
  const picks = new Picks(panel);
  const totals = [...panel.querySelectorAll("[data-total]")];

  function show() {
    totals.forEach((cell, column) => {
      const total = picks.total(column);
      cell.textContent = picks.muddled ? "?" : "signed" in cell.dataset ? signed(total) : total;
    });
    const picked = picks.picked.map(([box]) => box);
    for (const box of picks.boxes) box.closest("tr").classList.toggle("picked", picked.includes(box));
  }

  function quote() {
    const sums = totals.map((cell) => `${cell.dataset.total} ${cell.textContent}`.trim());
    return picks.picked.length ? `${picks.inWords.join(", ")}. Total: ${sums.join(", ")}.` : "";
  }

  startSteppers(panel);
  run(panel, {
    readers: new Map([["picked", (text) => picks.read(text)]]),
    state: () => (picks.picked.length ? [["picked", `${picks}`]] : []),
    quote,
    show,
    reset: () => picks.clear(),
  });
}
