// A roll table: its button, a box for a number rolled on real dice, any modifier, and the rolls that follow.

import { _ } from "../messages.js";
import { element } from "../site.js";
import { run } from "./address.js";
import { Stepper } from "./controls.js";
import { followModifier } from "./roll-chances.js";
import { RollTable } from "./rollable.js";
import { enter, signed, startSteppers } from "./steppers.js";
import { Trail } from "./trail.js";

export function start(panel) {
  const table = new RollTable(panel, location.href);
  const [roller, box, verdict] = [".roller", ".rolled", ".verdict"].map((each) => panel.querySelector(each));
  const stepper = roller.dataset.grid && new Stepper(panel.querySelector(".roll-modifier"));
  const showChances = stepper ? followModifier(table.rows, roller, stepper) : undefined;
  const trail = new Trail(panel.querySelector(".result"));
  const badModifier = () => stepper && stepper.placeOf(stepper.value) < 0;
  const modifier = () => (stepper && !badModifier() ? Number(stepper.value) : 0);
  let found = {};
  let linked = ""; // A link's trail, until it has been laid out.

  function result() {
    if (badModifier())
      return { fault: _("{label} must be {allowed}.", { label: _("Modifier"), allowed: stepper.allowed }) };
    return box.value.trim() ? table.read(box.value, modifier()) : {};
  }

  function show() {
    const before = found.row;
    const { row, rolled, score, fault } = (found = result());
    for (const each of table.rows) each.classList.toggle("picked", each === row);
    const working = rolled === score ? [] : [element("small", {}, `(${rolled}${signed(score - rolled)})`), " "];
    if (row) verdict.replaceChildren(element("b", { class: "die" }, `${score}`), " ", ...working, ...table.words(row));
    else verdict.textContent = fault ?? "";
    if (row !== before) trail.offer(row ? table.buttons(row) : []);
    showChances?.();
  }

  function readScore(text) {
    if (table.read(text, modifier()).row) box.value = text.trim();
    return box.value !== "";
  }

  function readModifier(text) {
    const option = stepper.options[stepper.placeOf(text)];
    if (option) stepper.value = option.value;
    return Boolean(option);
  }

  function readTrail(text) {
    linked = text;
    return true;
  }

  async function layOut() {
    const whole = await trail.read(linked);
    linked = "";
    const textContent = _("Some of this link's rolls could not be shown.");
    if (!whole) Object.assign(panel.querySelector(".ignored"), { hidden: false, textContent });
  }

  function state() {
    const rolled = result().row && box.value.trim();
    return Object.entries({ rolled, modifier: modifier(), then: linked || `${trail}` }).filter(([, value]) => value);
  }

  function quote() {
    const rolled = _("Rolled {score}: {result}", {
      score: found.score,
      result: verdict.textContent.replace(/^\S+ /, ""),
    });
    return found.row ? [rolled, ...trail.inWords].join(" → ") : "";
  }

  const readers = new Map([
    ...(stepper ? [["modifier", readModifier]] : []),
    ["rolled", readScore],
    ["then", readTrail],
  ]);
  run(panel, { readers, state, quote, show });
  if (linked) layOut();
  startSteppers(roller);
  panel.querySelector(".roll").addEventListener("click", () => {
    found = {};
    trail.offer([]);
    enter(box, table.roll());
  });
}
