// The rows of one table that a reader has ticked or counted out, and what they add up to.

import { wholeNumber } from "./steppers.js";

export class Picks {
  constructor(holder) {
    this.boxes = [...holder.querySelectorAll("[data-row]")];
    for (const box of this.boxes) box.addEventListener("input", () => this.#untickRivals(box));
  }

  /** Each picked row's box, with how many of it. */
  get picked() {
    return this.boxes.map((box) => [box, amount(box)]).filter(([, many]) => many);
  }

  /** The first box that holds something other than an amount, if any does. */
  get muddled() {
    return this.boxes.find((box) => amount(box) === undefined);
  }

  total(column) {
    return this.picked.reduce((sum, [box, many]) => sum + many * Number(box.dataset.worth.split(" ")[column]), 0);
  }

  /** For an address: `rope.3 skiff`. */
  toString() {
    return this.picked.map(([box, many]) => box.dataset.row + (many > 1 ? `.${many}` : "")).join(" ");
  }

  get inWords() {
    return this.picked.map(([box, many]) => (many > 1 ? `${many} × ` : "") + box.ariaLabel);
  }

  /** Takes what `toString` gives. If any of it is wrong, nothing is picked and the result is false. */
  read(text) {
    const good = text.split(/[\s,]+/).filter(Boolean).every((word) => this.#pick(...word.split(".")));
    if (!good) this.clear();
    return good;
  }

  clear() {
    for (const box of this.boxes) set(box, 0);
  }

  #pick(row, written = "1") {
    const box = this.boxes.find((each) => each.dataset.row === row);
    const many = wholeNumber(written);
    if (!box || !(many >= 0 && many <= Number(box.max || 1))) return false;
    set(box, many);
    return !this.#rivals(box).some(amount);
  }

  #rivals(box) {
    return this.boxes.filter((other) => other !== box && groups(other).some((each) => groups(box).includes(each)));
  }

  #untickRivals(box) {
    if (amount(box)) for (const rival of this.#rivals(box)) set(rival, 0);
  }
}

const groups = (box) => box.dataset.groups?.match(/\d+/g) ?? [];

function amount(box) {
  if (box.type === "checkbox") return Number(box.checked);
  return box.validity.valid ? Number(box.value) : undefined;
}

function set(box, many) {
  if (box.type === "checkbox") box.checked = many > 0;
  else box.value = many;
}
