// Adds up the picked rows of a table, column by column, and shows what is left of the table that it spends from.

import { _, formatNumber } from "../messages.js";
import { run } from "./address.js";
import { Picks } from "./picks.js";
import { startSteppers } from "./steppers.js";

const tables = [];
const number = (amount, sign) => formatNumber(amount, { signDisplay: sign ? "exceptZero" : "auto" });
const listed = (cells, text) => cells.map((cell) => `${columnOf(cell)} ${text(cell)}`.trim()).join(", ");
const columnOf = (cell) => cell.dataset.total ?? cell.dataset.left;

class Totals {
  constructor(panel) {
    this.panel = panel;
    this.id = panel.closest("[data-entry]").id;
    this.picks = new Picks(panel);
    this.totals = [...panel.querySelectorAll("[data-total]")];
    this.remainders = [...panel.querySelectorAll("[data-left]")];
    this.warning = panel.querySelector("tfoot .warning");
  }

  /** The table that this one spends from, and then all that spend from that. Empty if there is none. */
  get account() {
    const { spendsFrom } = this.panel.dataset;
    const funds = tables.find((each) => each.id === spendsFrom);
    return funds ? [funds, ...tables.filter((each) => each.panel.dataset.spendsFrom === spendsFrom)] : [];
  }

  total(name) {
    const column = this.totals.findIndex((cell) => cell.dataset.total === name);
    return column < 0 ? 0 : this.picks.total(column);
  }

  left(name) {
    const [funds = 0, ...spent] = this.account.map((each) => each.total(name));
    return spent.reduce((left, each) => left - each, funds);
  }

  show() {
    const { picks, account } = this;
    this.totals.forEach((cell, column) => {
      cell.textContent = picks.fault ? "?" : number(picks.total(column), "signed" in cell.dataset);
    });
    for (const box of picks.boxes) box.closest("tr").classList.toggle("picked", picks.picked.includes(box));

    const fault = [this, ...account].map((each) => each.picks.fault).find(Boolean);
    const short = fault ? [] : this.remainders.filter((cell) => this.left(columnOf(cell)) < 0);
    for (const cell of this.remainders) {
      cell.textContent = fault ? "?" : number(this.left(columnOf(cell)));
      cell.classList.toggle("overspent", short.includes(cell));
    }
    const amounts = listed(short, (cell) => number(-this.left(columnOf(cell))));
    this.warning.textContent = fault ?? (short.length ? _("Overspent: {amounts}.", { amounts }) : "");
  }

  quote() {
    const { picks, remainders, warning } = this;
    if (!picks.picked.length) return "";
    if (picks.fault) return picks.fault;
    const amounts = (cells) => ({ amounts: listed(cells, (cell) => cell.textContent) });
    const left = warning.textContent || (remainders.length ? _("Left: {amounts}.", amounts(remainders)) : "");
    return `${picks.inWords.join(", ")}. ${_("Total: {amounts}.", amounts(this.totals))} ${left}`.trim();
  }
}

export function start(panel) {
  const table = new Totals(panel);
  const { picks } = table;
  tables.push(table);
  startSteppers(panel.querySelector("table"));
  run(panel, {
    readers: new Map([["picked", (text) => picks.read(text)]]),
    state: () => (picks.untouched ? [] : [["picked", `${picks}`]]),
    quote: () => table.quote(),
    show: () => tables.filter((each) => each === table || each.account.includes(table)).forEach((each) => each.show()),
    reset: () => picks.clear(),
    dependsOn: () => table.account.filter((each) => each !== table).map((each) => each.id),
  });
}
