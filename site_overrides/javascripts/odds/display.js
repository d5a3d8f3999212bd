// Shows one case of a calculator: first its answer, and then the tables and chart that go through it.

import { _, labelled, ngettext, slotted } from "../messages.js";
import { element } from "../site.js";
import { summary } from "./answer.js";
import { Cases } from "./cases.js";
import { bars, lines } from "./chart.js";
import { alongAxes, byReading, changeAlongAxes, changeByOutcome, oneCase } from "./layout.js";
import { landmarks, likeliest, sentence } from "./sentence.js";
import { figure, table } from "./table.js";
import { chance, difference, outcomeText } from "./wording.js";

const COMPARED = { baseGame: "data-odds-change", asWritten: "data-odds-as-written" };
const FAULTS = {
  "not-loaded": () => _("These odds could not be loaded. Check your connection, then try again."),
  "too-much-work": () => _("This case is too much to work out exactly. Try smaller numbers."),
  fails: () => _("These rules give no answer for this case."),
};

export class Display {
  constructor(panel, odds, inputs, source) {
    Object.assign(this, { panel, odds, inputs, cases: new Cases(odds, inputs, source) });
    this.axes = odds.axes.map((name) => this.cases.named(name));
  }

  /** Resolves to the answer as a `sentence` and the `parts` that show it, or to a `fault` in words. */
  async answer(places, { fractions }, signal) {
    const { odds } = this;
    const { ours, baseGame, asWritten, fault } = await this.cases.answer(places, signal);
    if (fault) return { fault: (FAULTS[fault] ?? FAULTS.fails)() };
    const [label] = likeliest(ours);
    const [measure = { heading: outcomeText(label), read: (answer) => chance(answer.of(label)) }] = summary(odds, [
      ours,
    ]);
    const [says, now, asides] = [sentence(odds, ours), measure.read(ours), landmarks(ours)];
    const beside = (before) => ({ figure: before, difference: difference(before, now) });
    if (baseGame) asides.push([_("Base game: {figure} ({difference})."), beside(measure.read(baseGame))]);
    if (asWritten) asides.push([_("As written: {figure} ({difference})."), beside(measure.read(asWritten))]);
    const aside = ([words, figures]) => {
      const slots = Object.fromEntries(Object.entries(figures).map(([name, each]) => [name, figure("span", each)]));
      return [element("span", {}, ...slotted(words, slots)), " "];
    };
    const parts = [
      element("p", { class: "headline" }, element("small", {}, measure.heading), " ", figure("b", now, fractions)),
      element("p", { class: "says" }, says),
      ...(asides.length ? [element("p", { class: "answer-asides" }, ...asides.flatMap(aside))] : []),
    ];
    return { sentence: says, parts };
  }

  /** Fills each `data-shows` part of the panel. What needs only this one case does not wait for the rest. */
  async tables(places, views, signal) {
    const { odds, axes, cases } = this;
    const found = await cases.answer(places, signal);
    if (signal.aborted) return;
    const draw = (name, layout, shown, attribute) => this.#table(name, layout, places, shown, attribute, views);
    const rolled = odds.rollsDice && odds.kind;
    if (rolled === "number") this.#put("chart", bars(odds, found, views.atLeast, this.#settings(places, axes)));
    if (this.#part("case")) draw("case", oneCase(odds, found.ours), [], "data-odds-case");
    for (const [version, attribute] of Object.entries(COMPARED)) {
      const name = `${version}-by-outcome`;
      if (this.#part(name)) draw(name, changeByOutcome(odds, found, views.atLeast, version), [], attribute);
    }

    const readings = this.inputs.filter(({ name }) => this.#part(`reading-${name}`));
    const [stops, ...read] = await Promise.all(
      [axes, ...readings.map((each) => [each])].map((each) => cases.along(each, places, signal)),
    );
    if (signal.aborted) return;
    draw("table", alongAxes(odds, axes, stops, views.atLeast), axes, "data-odds");
    if (odds.lines)
      this.#put(
        "chart",
        lines(
          cases.named(odds.lines),
          axes.find(({ name }) => name !== odds.lines),
          stops,
        ),
      );
    for (const [version, attribute] of Object.entries(COMPARED)) {
      const layout = this.#part(version) && changeAlongAxes(odds, axes, stops, version);
      if (layout) draw(version, layout, layout.axes, attribute);
    }
    readings.forEach((each, at) =>
      draw(`reading-${each.name}`, byReading(odds, read[at], views.atLeast), [each], "data-odds-readings"),
    );
  }

  #part(name) {
    return [...this.panel.querySelectorAll("[data-shows]")].find((each) => each.dataset.shows === name);
  }

  #put(name, drawn) {
    const part = this.#part(name);
    part.replaceChildren(drawn);
    part.removeAttribute("data-stale");
    return part;
  }

  /** The caption says where every input stands that is not `shown` in the table's own headings. */
  #table(name, layout, places, shown, attribute, { fractions }) {
    const fixed = this.inputs.filter((each) => !shown.includes(each));
    const taken = fixed.filter(({ isReading }) => isReading).map(({ name, options }) => options[places[name]].text);
    const readings = ngettext("Reading: {links}", "Readings: {links}", taken.length, { links: taken.join("; ") });
    const caption = [
      layout.opening,
      this.#settings(places, fixed),
      layout.grouped && _("There are too many results to list, so they are grouped."),
      taken.length && readings.replace(/[^.?!]$/, "$&."),
      layout.rows.some(({ cells }) => cells.some(({ kind, text }) => kind === "missing" && text === "?")) &&
        _("A question mark is a case that could not be worked out."),
    ];
    const kind = { [attribute]: this.panel.dataset.calculator };
    const scroller = this.#put(name, table(layout, caption.filter(Boolean).join(" "), kind, fractions));
    scroller.dispatchEvent(new Event("rulebinder:redrawn", { bubbles: true }));
  }

  #settings(places, inputs) {
    const said = inputs
      .filter(({ isReading }) => !isReading)
      .map(({ name, label, options }) => labelled(label, options[places[name]].text));
    return said.length ? `${said.join("; ")}.` : "";
  }
}
