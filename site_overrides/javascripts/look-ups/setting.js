// One input of a calculator: its control, and any tick boxes that add up to it.

import { Picks } from "./picks.js";
import { signed, wholeNumber } from "./steppers.js";

const fold = (text) => `${wholeNumber(text) ?? text.trim().toLowerCase().replace(/[\s_-]+/g, "_")}`;

export class Setting {
  #ticked = 0;

  constructor(holder) {
    this.label = holder.dataset.label;
    // `edition` pins an entry's wording, so an input of that name goes by another.
    this.name = holder.dataset.input === "edition" ? "edition-input" : holder.dataset.input;
    this.control = holder.matches(".stepped") ? new Stepper(holder) : new Choice(holder);
    this.start = this.value = this.control.value;
    this.tables = new Map();
    for (const table of holder.querySelectorAll("[data-table]")) {
      this.tables.set(`${this.name}.${table.dataset.table}`, new Picks(table));
    }
    holder.addEventListener("input", ({ target }) => {
      if (target.closest("[data-table]")) this.#addTicks();
      else this.value = this.control.value;
    });
  }

  /** Where the value comes among the options; -1 if it is none of them. */
  get place() {
    return this.control.placeOf(this.value);
  }

  /** Why there is no answer for this setting, if there is none. */
  get fault() {
    const muddled = [...this.tables.values()].find((picks) => picks.muddled)?.muddled;
    if (muddled) return `${muddled.ariaLabel} needs a whole number, from 0 up.`;
    if (this.place >= 0) return undefined;
    if (!this.#picked.length) return `${this.label} must be ${this.control.allowed}.`;
    return `${this.label} comes to ${signed(this.value)}, and the odds are known only where it is ${this.control.allowed}.`;
  }

  get inWords() {
    const picked = this.#picked.length ? ` (${this.#picked.join(", ")})` : "";
    return `${this.label}: ${this.control.inWords}${picked}`;
  }

  get state() {
    const ticks = [...this.tables].filter(([, picks]) => picks.picked.length);
    return [[this.name, this.value], ...ticks.map(([name, picks]) => [name, `${picks}`])];
  }

  /** The ticks come first, so that a value in the same link has the last word. */
  get readers() {
    const ticks = [...this.tables].map(([name, picks]) => [name, (text) => picks.read(text) && this.#addTicks()]);
    return [...ticks, [this.name, (text) => this.#read(text)]];
  }

  reset() {
    for (const picks of this.tables.values()) picks.clear();
    this.#ticked = 0;
    this.#set(this.start);
  }

  get #picked() {
    return [...this.tables.values()].flatMap((picks) => picks.inWords);
  }

  #read(text) {
    const good = this.control.placeOf(text) >= 0 || (this.#picked.length > 0 && wholeNumber(text) !== undefined);
    return good && this.#set(fold(text));
  }

  /** Ticks add to what was set by hand. An input that was left alone counts from 0, if it can be 0. */
  #addTicks() {
    const untouched = this.#ticked === 0 && this.value === this.start && this.control.placeOf("0") >= 0;
    const byHand = untouched ? 0 : (wholeNumber(this.value) ?? this.#ticked) - this.#ticked;
    this.#ticked = [...this.tables.values()].reduce((sum, picks) => sum + picks.total(0), 0);
    return this.#set(`${byHand + this.#ticked}`);
  }

  #set(value) {
    this.control.value = value;
    this.value = this.control.value || value;
    return true;
  }
}

class Stepper {
  constructor(holder) {
    this.box = holder.querySelector("input");
    [this.least, this.most] = [Number(this.box.min), Number(this.box.max)];
    this.size = this.most - this.least + 1;
    this.allowed = `a whole number from ${this.#spell(this.least)} to ${this.#spell(this.most)}`;
  }

  get value() {
    return this.box.value;
  }

  set value(text) {
    this.box.value = text;
  }

  get inWords() {
    return this.#spell(Number(this.value));
  }

  placeOf(text) {
    const number = wholeNumber(text);
    return number >= this.least && number <= this.most ? number - this.least : -1;
  }

  #spell(number) {
    return this.least < 0 ? signed(number) : `${number}`;
  }
}

/** Radio buttons, or a list to pick from. */
class Choice {
  constructor(holder) {
    this.list = holder.querySelector("select");
    this.options = [...holder.querySelectorAll("option, [type=radio]")];
    this.size = this.options.length;
    this.allowed = `one of ${this.options.map(labelOf).join(", ")}`;
  }

  get value() {
    return this.#chosen?.value ?? "";
  }

  set value(text) {
    const place = this.placeOf(text);
    if (this.list) this.list.selectedIndex = place;
    else this.options.forEach((radio, each) => (radio.checked = each === place));
  }

  get inWords() {
    return labelOf(this.#chosen);
  }

  placeOf(text) {
    return this.options.findIndex((option) => fold(option.value) === fold(text));
  }

  get #chosen() {
    return this.options.find((option) => option.checked || option.selected);
  }
}

const labelOf = (option) => (option.closest("label") ?? option).textContent.trim();
