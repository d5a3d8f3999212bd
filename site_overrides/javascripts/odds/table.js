// Draws a table of figures, as templates/odds/table.html does.

import { _ } from "../messages.js";
import { element } from "../site.js";
import { approximately, fractionText } from "./wording.js";

const SHORT_HEADING = 12;

/** A figure in an element. A chance carries its fraction, which is written under it too if `withFraction`. */
export function figure(tag, { kind, text, exact, quoted }, withFraction) {
  const made = element(tag, { class: quoted ? `${kind} quoted` : kind }, text);
  const shown = withFraction && exact && ["chance", "mean"].includes(kind);
  const fraction = kind === "chance" || shown ? fractionText(exact) : "";
  if (kind === "chance" && tag === "td") made.style.setProperty("--chance", approximately(exact).toFixed(2));
  if (fraction === "0" && kind === "chance") made.classList.add("never");
  if (kind === "chance" && fraction) made.dataset.exact = fraction;
  if (shown) made.append(" ", element("small", { class: "fraction" }, fraction || _("too long to show")));
  return made;
}

/** `attributes` say what kind of table it is. */
export function table({ rowTitles, columnTitle, columns, rows }, caption, attributes, withFractions) {
  const classes = ["grid odds-table", `headings-${rowTitles.length}`];
  if (columns[0] === _("Chance") && columns.length < 3) classes.push("with-bars");
  if (rowTitles.length === 1 && rows.every(({ headings }) => headings[0].length <= SHORT_HEADING))
    classes.push("short-headings");
  const title = (text) =>
    element(text ? "th" : "td", text ? { scope: "col", class: "row-title" } : { class: "row-title" }, text);
  const over = element(
    "tr",
    { class: "column-title" },
    element("td", { colspan: rowTitles.length }),
    element("th", { scope: "colgroup", colspan: columns.length }, element("span", {}, columnTitle)),
  );
  const head = element(
    "tr",
    {},
    ...rowTitles.map(title),
    ...columns.map((text) => element("th", { scope: "col" }, text)),
  );
  const row = ({ headings, cells }, at) =>
    element(
      "tr",
      headings.length > 1 && rows[at - 1]?.headings[0] === headings[0] ? { class: "continued" } : {},
      ...headings.map((text) => element("th", { scope: "row" }, text)),
      ...cells.map((each) => figure("td", each, withFractions)),
    );
  const made = element(
    "table",
    { ...attributes, class: classes.join(" ") },
    element("caption", {}, element("span", {}, caption)),
    element("thead", {}, ...(columnTitle ? [over] : []), head),
    element("tbody", {}, ...rows.map(row)),
  );
  const words = [rowTitles[0], ...rows.map(({ headings }) => headings[0])].flatMap((text) => text.split(" "));
  made.style.setProperty("--first", `${Math.min(16, 3 + Math.max(...words.map(({ length }) => length)))}ch`);
  return made;
}
