// A calculator. Every answer was worked out and worded when the site was built: this only looks one up.

import { element, root } from "../site.js";
import { run } from "./address.js";
import { Setting } from "./setting.js";
import { startSteppers } from "./steppers.js";

const NOT_LOADED = "These odds could not be loaded. Check your connection, then reload.";

export function start(panel) {
  const settings = [...panel.querySelectorAll("[data-input]")].map((holder) => new Setting(holder));
  const views = new Map([...panel.querySelectorAll("[data-view]")].map((box) => [box.dataset.view, box]));
  const caseNumber = () => settings.reduce((number, each) => number * each.control.size + each.place, 0);
  const lookUp = grid(panel, caseNumber());
  let shown;
  let asked = 0;

  async function show() {
    const turn = ++asked;
    const fault = settings.find((each) => each.fault)?.fault;
    panel.ariaBusy = "true";
    const answer = fault ? undefined : await lookUp(caseNumber()).catch(() => undefined);
    if (turn !== asked) return;
    shown = answer;
    draw(panel, answer ?? { says: fault ?? NOT_LOADED }, views);
    panel.ariaBusy = "false";
  }

  startSteppers(panel);
  const linked = run(panel, {
    readers: new Map([...settings.flatMap((each) => each.readers), ...[...views].map(viewReader)]),
    state: () => [
      ...settings.flatMap((each) => each.state),
      ...[...views].filter(([, box]) => box.checked).map(([name]) => [name, "yes"]),
    ],
    quote: () => shown && `${shown.says} ${settings.map((each) => each.inWords).join("; ")}.`,
    show,
    reset: () => settings.forEach((each) => each.reset()),
  });

  // The link was to this case, so its answer comes before the table of the usual ones.
  if (linked) panel.parentElement.prepend(panel);
}

function viewReader([name, box]) {
  const read = (text) => {
    if (text === "yes") box.checked = true;
    return text === "yes" || text === "no";
  };
  return [name, read];
}

/** A function from a case's number to its answer. Each part of the grid is fetched when first needed. */
function grid(panel, startingCase) {
  const size = Number(panel.dataset.partSize);
  const parts = new Map();

  async function fetchPart(part) {
    try {
      return await (await fetch(new URL(`${panel.dataset.grid}${part}.json`, root))).json();
    } catch (error) {
      parts.delete(part);
      throw error;
    }
  }

  return async (number) => {
    if (number === startingCase) return JSON.parse(panel.dataset.start);
    const part = Math.floor(number / size);
    if (!parts.has(part)) parts.set(part, fetchPart(part));
    const { answers, index } = await parts.get(part);
    return answers[index[number % size]];
  };
}

function draw(panel, answer, views) {
  const fractions = views.get("as-fractions")?.checked;
  const lines = (views.get("at-least")?.checked && answer.atLeast) || answer.exactly || [];
  const [heading, headline] = answer.headline ?? [];
  panel.querySelector(".answer").replaceChildren(
    headline ? element("p", { class: "headline" }, element("small", {}, heading), " ", figure("b", headline, fractions)) : "",
    element("p", { class: answer.exactly ? "says" : "says fault" }, answer.says),
  );
  panel.querySelector("tbody").replaceChildren(
    ...lines.map(([name, ...figures]) =>
      element("tr", {}, element("th", { scope: "row" }, name), ...figures.map((each) => figure("td", each, fractions))),
    ),
  );
  // A number's chances are each small, so its likeliest has the full bar.
  const longest = answer.atLeast ? Math.max(0.01, ...lines.map(([, [text]]) => barLength(text))) : 1;
  panel.style.setProperty("--longest", longest);
  const repeatsHeadline = headline && lines.length === 1 && lines[0].length === 2;
  panel.querySelector(".scroller").hidden = !lines.length || repeatsHeadline;
}

const barLength = (text) => (text.endsWith("%") ? text.replace(/[<>%]/g, "") / 100 : 0);

/** An empty fraction is one that was too long to export. */
function figure(tag, [text, fraction], withFraction) {
  const made = element(tag, {}, text);
  if (fraction !== undefined && text.endsWith("%")) {
    made.style.setProperty("--chance", barLength(text));
    if (fraction) made.dataset.exact = fraction;
  }
  if (withFraction && fraction !== undefined) {
    made.append(" ", element("small", { class: "fraction" }, fraction || "too long to show"));
  }
  return made;
}
