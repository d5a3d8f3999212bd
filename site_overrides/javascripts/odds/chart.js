// Draws a chart, as web/odds/chart_geometry.py and templates/odds/chart.html do.

import { _, labelled } from "../messages.js";
import { element, svg } from "../site.js";
import { outcomes } from "./answer.js";
import { approximately, chance, percent } from "./wording.js";

const [HEIGHT, PHONE_CHARACTERS, BAR_SHARE, FEWEST_BARS, MOST_BARS, MOST_LABELLED] = [130, 42, 0.8, 3, 41, 8];
const GRID_STEPS = [1, 2, 5, 10, 20, 25];

/** The spread of one case's numbers, if there are enough of them to have a shape. */
export function bars(odds, { ours, baseGame }, atLeast, settings) {
  const answers = baseGame ? [baseGame, ours] : [ours];
  const { numbers, unfinished, grouped } = outcomes(odds, answers, MOST_BARS, atLeast);
  if (numbers.length < FEWEST_BARS) return "";
  const notes = [
    atLeast ? _("The chance of each result or more.") : _("The chance of each result."),
    settings,
    grouped && _("There are too many results to list, so they are grouped."),
    unfinished.length && _("What is left unfinished is not drawn."),
  ];
  const names = baseGame ? [_("Base game"), _("This rule")] : [_("Chance")];
  const series = answers.map((answer, at) => [names[at], numbers.map((measure) => measure.read(answer))]);
  return chart(
    "bars",
    odds.resultTitle,
    numbers.map(({ heading }) => heading),
    series,
    { caption: notes.filter(Boolean).join(" ") },
  );
}

/** A test's chance along one axis, with a line for each option of the other. */
export function lines(across, other, stops) {
  if (stops.some(({ fault }) => fault)) return "";
  const point = ({ ours, current }) => ({ ...chance(ours.of(true)), quoted: current });
  const series = other.options.map(({ text }, place) => [
    text,
    stops.filter(({ places }) => places[other.name] === place).map(point),
  ]);
  return chart(
    "lines",
    across.label,
    across.options.map(({ text }) => text),
    series,
    { keyTitle: other.label },
  );
}

function chart(kind, foot, headings, series, { caption, keyTitle }) {
  const highest = 100 * Math.max(...series.flatMap(([, figures]) => figures.map(({ exact }) => approximately(exact))));
  const step = GRID_STEPS.find((each) => highest <= 4 * each);
  const top = step * Math.max(1, Math.ceil(highest / step));
  const slot = 100 / headings.length;
  const width = kind === "bars" ? (slot * BAR_SHARE) / series.length : 0;
  const style = (at) => ({ class: `series-${kind === "bars" ? series.length - at : at + 1}` });

  function marks([name, figures], at) {
    const placed = figures.map(({ exact }, place) => ({
      x: slot * (place + 0.5) + width * (at - series.length / 2),
      y: HEIGHT - (exact[0] ? Math.max(1, (approximately(exact) * 100 * HEIGHT) / top) : 0),
    }));
    const mark = ({ x, y }, place) => {
      const [{ text, quoted }, next] = [figures[place], placed[place + 1]];
      const title = svg("title", {}, `${kind === "lines" ? `${name}, ` : ""}${headings[place]}: ${text}`);
      if (kind === "lines") {
        const point = svg(
          "circle",
          { cx: `${x}%`, cy: y, ...(quoted ? { r: 6, class: "quoted" } : { r: 3.5 }) },
          title,
        );
        return next ? [svg("line", { x1: `${x}%`, y1: y, x2: `${next.x}%`, y2: next.y }), point] : point;
      }
      if (y === HEIGHT) return [];
      const bar = svg("rect", { x: `${x}%`, y, width: `${width}%`, height: HEIGHT - y }, title);
      const few = headings.length * series.length <= MOST_LABELLED;
      return few ? [bar, svg("text", { x: `${x + width / 2}%`, y: y - 4 }, text)] : bar;
    };
    return svg("g", style(at), ...placed.flatMap(mark));
  }

  const levels = Array.from({ length: top / step + 1 }, (_each, at) => {
    const y = HEIGHT * (1 - (at * step) / top);
    const label = svg("text", { x: -6, y: y + 4, "text-anchor": "end" }, percent([BigInt(at * step), 100n]));
    return [svg("line", { class: "level", x2: "100%", y1: y, y2: y }), label];
  });
  const every = Math.ceil(
    (headings.length * (Math.max(...headings.map(({ length }) => length)) + 1)) / PHONE_CHARACTERS,
  );
  const stops = headings.flatMap((text, at) =>
    at % every === Math.floor(every / 2)
      ? svg("text", { x: `${slot * (at + 0.5)}%`, y: HEIGHT + 16, "text-anchor": "middle" }, text)
      : [],
  );
  const inWords = series.map(
    ([name, figures]) => `${labelled(name, figures.map(({ text }, at) => `${headings[at]}, ${text}`).join("; "))}.`,
  );
  const label = [_("Chart of the chances. Along its foot: {across}.", { across: foot }), ...inWords].join(" ");
  const sample = () =>
    kind === "bars"
      ? [svg("rect", { x: 14, y: 1, width: 13, height: 10 })]
      : [svg("line", { x2: 28, y1: 6, y2: 6 }), svg("circle", { cx: 14, cy: 6, r: 3.5 })];
  const key = series.map(([name], at) =>
    element(
      "span",
      {},
      svg("svg", { width: 28, height: 12, "aria-hidden": true }, svg("g", style(at), ...sample())),
      ` ${name}`,
    ),
  );
  return element(
    "figure",
    { class: `chart chart-${kind}` },
    caption ? element("figcaption", { class: "note" }, caption) : "",
    svg(
      "svg",
      { width: "100%", height: HEIGHT + 20, role: "img", "aria-label": label },
      ...levels.flat(),
      ...series.map(marks),
      ...stops,
    ),
    element("p", { class: "chart-foot" }, foot),
    series.length > 1
      ? element("p", { class: "chart-key" }, keyTitle ? element("b", {}, labelled(keyTitle, "")) : "", ...key)
      : "",
  );
}
