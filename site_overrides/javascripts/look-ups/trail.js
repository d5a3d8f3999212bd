// The rolls that follow from a result, each under the one that asked for it.
//
// In a link a roll is PARENT.NAME.SCORE, where 0 is the table's own result and 1 the first roll of the trail:
// `0.lost-cargo.3 1.2d6.7`.

import { _, labelled } from "../messages.js";
import { element, fireInput, icon } from "../site.js";
import { rollableFor } from "./rollable.js";

export class Trail {
  #buttons = new Map();
  #rolls = [];

  /** It goes at the end of `holder`, and tells of each change by an input event. */
  constructor(holder) {
    this.holder = holder;
    this.offers = element("div", { class: "actions" });
    this.list = element("ol", { class: "trail", "aria-live": "polite" });
  }

  /** Starts afresh, with the buttons that a new result offers. */
  offer(buttons) {
    this.#rolls = [];
    this.#buttons = new Map();
    for (const button of buttons) {
      let name = button.dataset.table?.split("/")[1] ?? button.dataset.dice.toLowerCase().replace(/\s/g, "");
      while (this.#buttons.has(name)) name += "_";
      this.#buttons.set(name, button);
      button.addEventListener("click", () => this.#press(name));
    }
    this.offers.replaceChildren(...buttons);
    this.list.replaceChildren();
    for (const part of [this.offers, this.list]) buttons.length ? this.holder.append(part) : part.remove();
  }

  toString() {
    const all = this.#all;
    const parentOf = (roll) => all.findIndex(({ trail }) => trail.#rolls.includes(roll)) + 1;
    return all.map((roll) => `${parentOf(roll)}.${roll.name}.${roll.box.value.replace(/\s/g, "")}`).join(" ");
  }

  get inWords() {
    return this.#all.map((roll) => roll.inWords);
  }

  /** Takes what `toString` gives. Resolves to false at the first roll that is not on offer. */
  async read(text) {
    const trails = [this];
    for (const step of text.split(" ").filter(Boolean)) {
      const [parent, name, ...score] = step.split(".");
      const roll = await trails[Number(parent)]?.#add(name, score.join("."));
      if (!roll) return false;
      trails.push(roll.trail);
    }
    return true;
  }

  get #all() {
    return this.#rolls.flatMap((roll) => [roll, ...roll.trail.#all]);
  }

  /** A table may be rolled on again and again, but dice are rolled afresh. */
  async #press(name) {
    this.offers.querySelector(".warning")?.remove();
    const button = this.#buttons.get(name);
    const again = button.dataset.dice && this.#rolls.find((roll) => roll.name === name);
    if (again) again.set(again.rollable.roll());
    else if (!(await this.#add(name)) && button.isConnected) {
      const words = _("That table could not be loaded. Check your connection, then try again.");
      this.offers.append(element("p", { class: "warning" }, words));
    }
    fireInput(this.holder);
  }

  async #add(name, score) {
    const button = this.#buttons.get(name);
    const rollable = button && (await rollableFor(button).catch(() => undefined));
    if (!rollable || this.#buttons.get(name) !== button) return undefined;
    const roll = new FurtherRoll(name, rollable, () => {
      this.#rolls = this.#rolls.filter((each) => each !== roll);
      roll.item.remove();
      button.focus();
      fireInput(this.holder);
    });
    roll.set(score ?? rollable.roll());
    this.#rolls.push(roll);
    this.list.append(roll.item);
    return roll;
  }
}

/** Its score can be typed over, by a reader with real dice or a modifier. */
class FurtherRoll {
  constructor(name, rollable, remove) {
    const { title } = rollable;
    Object.assign(this, { name, rollable });
    const label = _("Score: {title}", { title });
    this.box = element("input", { class: "field", inputmode: "numeric", autocomplete: "off", "aria-label": label });
    this.words = element("span");
    const button = element(
      "button",
      { class: "icon-button", "aria-label": _("Take back: {title}", { title }) },
      icon("close"),
    );
    const said = element("span", { class: "said" }, element("small", {}, title), " ", this.words);
    this.item = element("li", {}, element("div", { class: "further-roll" }, this.box, said, button));
    this.trail = new Trail(this.item);
    button.addEventListener("click", remove);
    this.box.addEventListener("input", () => this.#show());
  }

  get inWords() {
    return labelled(this.rollable.title, `${this.box.value} ${this.words.textContent}`.trim());
  }

  set(score) {
    this.box.value = score;
    this.#show();
  }

  #show() {
    const { row, fault } = this.box.value.trim() ? this.rollable.read(this.box.value) : {};
    this.words.className = fault ? "warning" : "";
    this.words.replaceChildren(...(row ? this.rollable.words(row) : [fault ?? ""]));
    if (row !== this.row) this.trail.offer(row ? this.rollable.buttons(row) : []);
    this.row = row;
  }
}
