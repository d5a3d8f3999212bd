// The rows of one table that a reader has ticked or counted out, and what they add up to.
//
// A row that is priced per 100 points is entered in points, but counted and linked in lots: 300 is `troops.3`.

import { _, formatNumber } from "../messages.js";

export class Picks {
  constructor(holder) {
    this.boxes = [...holder.querySelectorAll("[data-row]")];
    for (const box of this.boxes) box.addEventListener("input", () => this.#untickRivals(box));
  }

  /** Each picked row's box. */
  get picked() {
    return this.boxes.filter(lots);
  }

  /** Whether every row stands where it started. */
  get untouched() {
    return this.boxes.every((box) => lots(box) === least(box));
  }

  /** What is wrong with the first amount that cannot be, if any. */
  get fault() {
    return this.boxes.map(fault).find(Boolean);
  }

  total(column) {
    return this.picked.reduce((sum, box) => sum + lots(box) * Number(box.dataset.worth.split(" ")[column]), 0);
  }

  /** For an address: `rope.3 skiff`. */
  toString() {
    const said = this.boxes.filter((box) => lots(box) || least(box));
    return said.map((box) => box.dataset.row + (lots(box) === 1 ? "" : `.${lots(box)}`)).join(" ");
  }

  get inWords() {
    return this.picked.map((box) => {
      if ("unit" in box.dataset) return `${nameOf(box)} (${inUnits(box, Number(box.value))})`;
      return lots(box) === 1 ? nameOf(box) : `${lots(box)} × ${nameOf(box)}`;
    });
  }

  /**
   * Takes what `toString` gives. If any of it is wrong, nothing is picked and the result is false.
   * An amount beyond its row's limits is kept, so that `fault` can say why it has no total.
   */
  read(text) {
    const good = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .every((word) => this.#pick(...word.split(/\.(.*)/, 2)));
    if (!good) this.clear();
    return good;
  }

  clear() {
    for (const box of this.boxes) set(box, least(box));
  }

  #pick(row, written = "1") {
    const box = this.boxes.find((each) => each.dataset.row === row);
    if (!box || !(isTick(box) ? /^[01]$/ : /^-?\d{1,15}(\.\d+)?$/).test(written)) return false;
    set(box, Number(written));
    return !this.#rivals(box).some(lots);
  }

  #rivals(box) {
    return this.boxes.filter((other) => other !== box && groups(other).some((each) => groups(box).includes(each)));
  }

  #untickRivals(box) {
    if (lots(box)) for (const rival of this.#rivals(box)) set(rival, 0);
  }
}

const groups = (box) => box.dataset.groups?.match(/\d+/g) ?? [];
const isTick = (box) => box.type === "checkbox";
const nameOf = (box) => box.getAttribute("aria-label");
const lotSize = (box) => Number(box.step || 1);
const lots = (box) => (isTick(box) ? Number(box.checked) : Number(box.value) / lotSize(box));
const least = (box) => Number(box.min) / lotSize(box);
const inUnits = (box, amount) => `${formatNumber(amount)} ${box.dataset.unit ?? ""}`.trim();

function set(box, many) {
  if (isTick(box)) box.checked = many > 0;
  else box.value = Number((many * lotSize(box)).toPrecision(15));
}

function fault(box) {
  if (isTick(box)) return undefined;
  const [row, amount, lot] = [nameOf(box), Number(box.value), lotSize(box)];
  if (box.validity.badInput || !Number.isInteger(amount)) return _("{row}: enter a whole number.", { row });
  if (amount < box.min) return _("{row}: the least is {amount}.", { row, amount: inUnits(box, Number(box.min)) });
  if (amount > box.max) return _("{row}: the most is {amount}.", { row, amount: inUnits(box, Number(box.max)) });
  if (amount % lot === 0) return undefined;
  const below = amount - (amount % lot);
  return _("{row}: this goes up by {lot} at a time. Try {below} or {above}.", {
    row,
    lot: inUnits(box, lot),
    below,
    above: below + lot,
  });
}
