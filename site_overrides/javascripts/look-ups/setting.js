// One input of a calculator: its control, and any tick boxes that add up to it.

import { _, labelled } from "../messages.js";
import { Choice, Stepper, fold } from "./controls.js";
import { Picks } from "./picks.js";
import { signed, wholeNumber } from "./steppers.js";

export class Setting {
  #ticked;

  /** `all` is the calculator's settings, which may still be being listed. */
  constructor(holder, all) {
    const { input: name, label, reading, linkedFrom, offered } = holder.dataset;
    // `edition` pins an entry's wording, so an input of that name goes by another.
    this.name = name === "edition" ? "edition-input" : name;
    this.control = holder.matches(".stepped") ? new Stepper(holder) : new Choice(holder);
    this.start = this.value = this.control.value;
    this.all = all;
    this.holder = holder;
    this.linkedFrom = linkedFrom;
    this.offered = offered && JSON.parse(offered);
    const { control } = this;
    this.input = {
      name,
      label,
      isReading: reading !== undefined,
      get options() {
        return control.options;
      },
      offers: (places) => !linkedFrom || this.offered[places[linkedFrom]].includes(places[name]),
    };
    this.tables = new Map();
    for (const table of holder.querySelectorAll("[data-table]")) {
      this.tables.set(`${this.name}.${table.dataset.table}`, new Picks(table));
    }
    this.#ticked = this.#sum;
    holder.addEventListener("input", ({ target }) => {
      if (target.closest("[data-table]")) this.#addTicks();
      else this.#changeTo(this.control.value);
    });
  }

  /** Where the value comes among the options; -1 if it is none of them. */
  get place() {
    return this.control.placeOf(this.value);
  }

  get untouched() {
    return this.value === this.start && !this.fault;
  }

  /** Why there is no answer for this setting, if there is none. */
  get fault() {
    const [{ label }, { allowed }] = [this.input, this.control];
    const badAmount = [...this.tables.values()].map((picks) => picks.fault).find(Boolean);
    if (badAmount || this.place >= 0) return badAmount;
    if (!this.#picked.length) return _("{label} must be {allowed}.", { label, allowed });
    return _("{label} comes to {total}, and the odds are known only where it is {allowed}.", {
      label,
      total: signed(this.value),
      allowed,
    });
  }

  get inWords() {
    const picked = this.#picked.length ? ` (${this.#picked.join(", ")})` : "";
    return labelled(this.input.label, (this.control.options[this.place]?.text ?? this.value) + picked);
  }

  get state() {
    const ticks = [...this.tables].filter(([, picks]) => !picks.untouched);
    return [[this.name, this.value], ...ticks.map(([name, picks]) => [name, `${picks}`])];
  }

  /** The ticks come first, so that a value in the same link has the last word. */
  get readers() {
    const ticks = [...this.tables].map(([name, picks]) => [name, (text) => picks.read(text) && this.#addTicks()]);
    return [...ticks, [this.name, (text) => this.#read(text)]];
  }

  reset() {
    for (const picks of this.tables.values()) picks.clear();
    this.#ticked = this.#sum;
    this.#set(this.start);
  }

  /** Nothing changes if either cannot take the other's option, as a unit with no weapon cannot attack. */
  swapWith(other) {
    const [ours, theirs] = [this.value, other.value];
    if (this.control.placeOf(theirs) < 0 || other.control.placeOf(ours) < 0) return;
    this.#set(theirs);
    other.#set(ours);
  }

  get #picked() {
    return [...this.tables.values()].flatMap((picks) => picks.inWords);
  }

  get #sum() {
    return [...this.tables.values()].reduce((sum, picks) => sum + picks.total(0), 0);
  }

  #read(text) {
    const good = this.control.placeOf(text) >= 0 || (this.#picked.length > 0 && wholeNumber(text) !== undefined);
    return good && this.#set(fold(text));
  }

  /** Ticks add to what was set by hand. An input that was left alone counts from 0, if it can be 0. */
  #addTicks() {
    if ([...this.tables.values()].some((picks) => picks.fault)) return true;
    const untouched = this.#ticked === 0 && this.value === this.start && this.control.placeOf("0") >= 0;
    const byHand = untouched ? 0 : (wholeNumber(this.value) ?? this.#ticked) - this.#ticked;
    this.#ticked = this.#sum;
    return this.#set(`${byHand + this.#ticked}`);
  }

  #set(value) {
    this.control.value = value;
    this.#changeTo(this.control.value || value);
    return true;
  }

  /** A setting that is linked from this one keeps its option if it may, and otherwise takes the first on offer. */
  #changeTo(value) {
    this.value = value;
    showProfile(this.holder, this.control.keys?.[this.place]?.dataset ?? {});
    for (const follower of this.all.filter(({ linkedFrom }) => linkedFrom === this.input.name)) {
      const places = follower.offered[this.place];
      follower.control.offer(places);
      if (follower.place < 0) follower.#set(`${follower.control.options[places[0]].value}`);
    }
  }
}

function showProfile(holder, { profile, page, stats = "" }) {
  const link = holder.querySelector(".setting-profile > a");
  if (!link) return;
  link.parentElement.hidden = !profile;
  link.href = page;
  link.dataset.preview = profile;
  holder.querySelector(".setting-stats").textContent = stats;
}
