// Whole numbers as people type them, and the buttons on either side of a number box.

import { fireInput } from "../site.js";

/** The number in some text, or undefined. */
export function wholeNumber(text) {
  const plain = text.trim().replace(/^[−–]/, "-");
  return /^[+-]?\d{1,15}$/.test(plain) ? Number(plain) + 0 : undefined;
}

export const signed = (number) => (number > 0 ? `+${number}` : `${number}`);

/** Fills a box as if the reader had typed in it. */
export function enter(box, number) {
  box.value = number;
  fireInput(box);
}

/** A step that starts between two lots lands on the next, and one outside the range on its nearer end. */
export function startSteppers(panel) {
  for (const button of panel.querySelectorAll("[data-step]")) {
    const box = button.parentElement.querySelector("input");
    const [step, lot] = [Number(button.dataset.step), Number(box.step || 1)];
    button.addEventListener("click", () => {
      const lots = (wholeNumber(box.value) ?? Number(box.defaultValue)) / lot;
      const stepped = ((step > 0 ? Math.floor(lots) : Math.ceil(lots)) + step) * lot;
      enter(box, Math.min(Math.max(stepped, Number(box.min)), Number(box.max)));
    });
  }
}
