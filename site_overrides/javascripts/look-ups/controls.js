// The two kinds of control that a calculator's input can have. Each lists its `options`, as a value and its text.

import { _, formatList } from "../messages.js";
import { signed, wholeNumber } from "./steppers.js";

const MOST_NAMED = 12;

export const fold = (text) =>
  `${
    wholeNumber(text) ??
    text
      .trim()
      .toLowerCase()
      .replace(/[\s_-]+/g, "_")
  }`;

export class Stepper {
  #options;

  constructor(holder) {
    this.box = holder.querySelector("input");
    [this.least, this.most] = [Number(this.box.min), Number(this.box.max)];
    this.allowed = _("a whole number from {least} to {most}", {
      least: this.#spell(this.least),
      most: this.#spell(this.most),
    });
  }

  get options() {
    const option = (_each, place) => ({ value: this.least + place, text: this.#spell(this.least + place) });
    return (this.#options ??= Array.from({ length: this.most - this.least + 1 }, option));
  }

  get value() {
    return this.box.value;
  }

  set value(text) {
    this.box.value = text;
  }

  placeOf(text) {
    const number = wholeNumber(text);
    return number >= this.least && number <= this.most ? number - this.least : -1;
  }

  #spell(number) {
    return this.least < 0 ? signed(number) : `${number}`;
  }
}

/** Radio buttons, or a list to pick from. A long list is searched by typing. */
export class Choice {
  constructor(holder) {
    this.list = holder.querySelector("select");
    this.container = this.list ?? holder.querySelector(".choices");
    this.parts = [...this.container.children];
    this.keys = this.parts.map((part) => part.querySelector("input") ?? part);
    this.options = this.keys.map(({ value }, place) => ({
      value: "numbers" in holder.dataset ? Number(value) : value,
      text: this.parts[place].textContent.trim(),
    }));
    this.offer([...this.parts.keys()].filter((place) => !this.parts[place].hidden));
    if (this.list && this.parts.length > MOST_NAMED) {
      import("./typed-choice.js").then(({ chooseByTyping }) => (this.redraw = chooseByTyping(this.list)));
    }
  }

  get allowed() {
    const texts = this.places.map((place) => this.options[place].text);
    return texts.length > MOST_NAMED ? _("one of those listed") : formatList(texts, "disjunction");
  }

  get value() {
    return this.container.querySelector(":checked")?.value ?? "";
  }

  set value(text) {
    const key = this.keys[this.placeOf(text)];
    if (this.list) this.list.selectedIndex = key?.index ?? -1;
    else for (const radio of this.keys) radio.checked = radio === key;
    this.redraw?.();
  }

  placeOf(text) {
    return this.places.find((place) => fold(this.keys[place].value) === fold(text)) ?? -1;
  }

  /** The others are taken out, since Safari shows an option that is only hidden. */
  offer(places) {
    const kept = this.value;
    this.places = [...places].sort((a, b) => a - b);
    for (const place of places) this.parts[place].hidden = false;
    this.container.replaceChildren(...this.places.map((place) => this.parts[place]));
    this.value = kept;
  }
}
