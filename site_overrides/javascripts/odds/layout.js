// Lays answers out as tables, in the shapes that odds/static_table.py and odds/side_by_side.py give them.
//
// A table has an `opening` for its caption, `rowTitles`, a `columnTitle`, `columns`, and `rows` of `headings` and `cells`.

import { _ } from "../messages.js";
import { outcomes, summary } from "./answer.js";
import { likeliest } from "./sentence.js";
import { difference, outcomeText } from "./wording.js";

const [MOST_ROWS, MOST_COLUMNS, FEW_COLUMNS, MOST_COMPARED, MOST_CELLS] = [101, 41, 4, 21, 2000];

const listsOutcomes = (odds) => odds.rollsDice && odds.kind !== "test";
const missing = ({ fault }) => ({ kind: "missing", text: fault && fault !== "not-offered" ? "?" : "–" });
const read = (measure, stop, version = "ours") => (stop[version] ? measure.read(stop[version]) : missing(stop));
const answersIn = (stops) => stops.flatMap(({ ours }) => ours ?? []);
const quoted = (figure, is) => ({ ...figure, quoted: is });
const offered = ({ cells }) => cells.some(({ kind, text }) => kind !== "missing" || text === "?");

/** `all` are the cases along `axes`. */
export function alongAxes(odds, axes, all, atLeast) {
  if (!axes.length && listsOutcomes(odds)) return oneCase(odds, all[0].ours);
  const settable = all.filter(({ fault }) => fault !== "not-offered");
  const usedOn = new Map(axes.map(({ name }) => [name, new Set(settable.map(({ places }) => places[name]))]));
  const stops = all.filter(({ places }) => axes.every(({ name }) => usedOn.get(name).has(places[name])));
  const upright = axes.length === 1 && stops.length <= FEW_COLUMNS;
  let [measures, opening, grouped] = [summary(odds, answersIn(stops)), odds.subject, false];
  if (listsOutcomes(odds)) {
    const each = outcomes(odds, answersIn(stops), upright ? MOST_ROWS : MOST_COLUMNS, atLeast);
    if (stops.length * each.numbers.length > MOST_CELLS) opening = odds.subjectOfMeans;
    else {
      measures = [...measures, ...each.numbers, ...each.labels, ...(measures.length ? [] : each.unfinished)];
      grouped = each.grouped;
      if (atLeast) opening = _("{what}: the chance of each result or more.", { what: odds.heading });
    }
  }
  const labelled = listsOutcomes(odds) && odds.kind === "label";
  const cellsOf = (stop) => {
    const told = stop.current && (labelled ? outcomeText(likeliest(stop.ours)[0]) : measures[0].heading);
    return measures.map((measure) => quoted(read(measure, stop), measure.heading === told));
  };
  const across = measures.length === 1 && axes.length > 1 && !labelled ? axes.at(-1) : undefined;
  const width = across ? usedOn.get(across.name).size : 1;
  const rows = stops.flatMap(({ headings }, at) => {
    if (at % width) return [];
    const down = across ? headings.slice(0, -1) : headings;
    return { headings: down.length ? down : [odds.loneHeading], cells: stops.slice(at, at + width).flatMap(cellsOf) };
  });
  const table = {
    opening,
    grouped,
    rowTitles: axes.length ? axes.filter((axis) => axis !== across).map(({ label }) => label) : [""],
    columnTitle: across?.label ?? (listsOutcomes(odds) && measures.length > 1 ? odds.resultTitle : ""),
    columns: across
      ? stops.slice(0, width).map(({ headings }) => headings.at(-1))
      : measures.map(({ heading }) => heading),
    rows: rows.filter(offered),
  };
  return upright && measures.length > 2 * FEW_COLUMNS ? transposed(table) : table;
}

/** One answer, with a row for each outcome. */
export function oneCase(odds, answer) {
  const { numbers, labels, unfinished, grouped } = outcomes(odds, [answer], MOST_ROWS);
  const totals = numbers.length > 1 ? outcomes(odds, [answer], MOST_ROWS, true).numbers : [];
  const total = (at) => (totals.length ? [totals[at]?.read(answer) ?? { kind: "value", text: "–" }] : []);
  return {
    opening: odds.subject,
    grouped,
    rowTitles: [odds.resultTitle],
    columns: [_("Chance"), ...(totals.length ? [_("At least")] : [])],
    rows: [...numbers, ...labels, ...unfinished].map((measure, at) => ({
      headings: [measure.heading],
      cells: [measure.read(answer), ...total(at)],
    })),
  };
}

function transposed({ rowTitles, columnTitle, columns, rows, ...rest }) {
  return {
    ...rest,
    rowTitles: [columnTitle],
    columnTitle: rowTitles[0],
    columns: rows.map(({ headings }) => headings[0]),
    rows: columns.map((heading, at) => ({ headings: [heading], cells: rows.map(({ cells }) => cells[at]) })),
  };
}

const changeColumns = (version) => [
  ...(version === "baseGame" ? [_("Base game"), _("This rule")] : [_("As written"), _("House rule")]),
  _("Difference"),
];

function changeCells(measure, stop, version) {
  const [before, after] = [read(measure, stop, version), read(measure, stop)];
  return [before, quoted(after, stop.current), before.kind === "missing" ? before : difference(before, after)];
}

/** Another `version` beside the rule, in the figure that sums each case up. Many cases are cut to one axis. */
export function changeAlongAxes(odds, axes, stops, version) {
  const { places } = stops.find(({ current }) => current);
  const measures = summary(odds, stops.flatMap((stop) => [stop.ours, stop[version]]).filter(Boolean));
  if (stops.length > MOST_COMPARED && axes.length > 1) {
    const line = (axis) =>
      stops.filter((stop) => axes.every(({ name }) => name === axis.name || stop.places[name] === places[name]));
    const moved = (axis) =>
      line(axis).filter((stop) => changeCells(measures[0], stop, version)[2].kind === "difference").length;
    const axis = axes.reduce((best, each) => (moved(each) > moved(best) ? each : best));
    const along = line(axis).map((stop) => ({ ...stop, headings: [stop.headings[axes.indexOf(axis)]] }));
    return changeAlongAxes(odds, [axis], along, version);
  }
  const named = measures.length > 1 || !axes.length;
  const name = (measure) => (named ? [measures.length > 1 ? measure.heading : odds.loneHeading] : []);
  const rowsOf = (stop) =>
    measures.map((measure) => ({
      headings: [...stop.headings, ...name(measure)],
      cells: changeCells(measure, stop, version),
    }));
  return {
    opening: odds.subjectOfMeans,
    axes,
    rowTitles: [...axes.map(({ label }) => label), ...(named ? [""] : [])],
    columns: changeColumns(version),
    rows: stops.flatMap(rowsOf).filter(offered),
  };
}

/** Another `version` beside the rule in one case, result by result. */
export function changeByOutcome(odds, found, atLeast, version) {
  const cells = (measure) => changeCells(measure, found, version);
  const answers = [found[version], found.ours].filter(Boolean);
  return { ...sideBySide(odds, answers, cells, atLeast), columns: changeColumns(version) };
}

/** One case under each of a ruling's readings. */
export function byReading(odds, stops, atLeast) {
  const cells = (measure, leads) => stops.map((stop) => quoted(read(measure, stop), leads && stop.current));
  return { ...sideBySide(odds, answersIn(stops), cells, atLeast), columns: stops.map(({ headings }) => headings[0]) };
}

function sideBySide(odds, answers, cells, atLeast) {
  const each = listsOutcomes(odds) && outcomes(odds, answers, MOST_COMPARED, atLeast);
  const sums = summary(odds, answers);
  const measures = each ? [...sums.slice(0, 1), ...each.numbers, ...each.labels, ...each.unfinished] : sums;
  const alone = !each && measures.length === 1;
  return {
    opening: each && atLeast ? _("{what}: the chance of each result or more.", { what: odds.heading }) : odds.subject,
    grouped: each.grouped,
    rowTitles: [each ? odds.resultTitle : ""],
    rows: measures.map((measure) => ({
      headings: [alone ? odds.loneHeading : measure.heading],
      cells: cells(measure, measure === sums[0]),
    })),
  };
}
