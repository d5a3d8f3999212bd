// Exact figures, rounded and worded as odds/wording.py does it. A fraction is a pair of BigInts, in any terms.

import { _, formatNumber, ngettext } from "../messages.js";

export const UNFINISHED = "unfinished";
const LONGEST_FRACTION = 200;
const PLAIN_DENOMINATOR = 36n;
const PLAIN_FRACTIONS = [
  [3n, 10n],
  [2n, 5n],
  [9n, 20n],
];

const MARK = formatNumber(0.5)[1];
const PERCENT = formatNumber(0, { style: "percent" });
const local = (digits) => digits.replace(".", MARK);

export const abs = (number) => (number < 0n ? -number : number);
const minus = ([a, b], [c, d]) => [a * d - c * b, b * d];
/** For the length of a bar, and never for a figure. */
export const approximately = ([top, bottom]) => Number((top * 1_000_000n) / bottom) / 1_000_000;

function lowestTerms([top, bottom]) {
  let common = bottom;
  for (let other = abs(top), rest; other; common = other, other = rest) rest = common % other;
  return [top / common, bottom / common];
}

/** `1/6` or `7`. It is empty if it is too long to show. */
export function fractionText(fraction) {
  const [top, bottom] = lowestTerms(fraction);
  const text = bottom === 1n ? `${top}` : `${top}/${bottom}`;
  return text.length > LONGEST_FRACTION ? "" : text;
}

function rounded(top, bottom, places) {
  const scale = 10n ** BigInt(places);
  const units = (2n * top * scale + bottom) / (2n * bottom);
  return `${units / scale}.${`${units % scale}`.padStart(places, "0")}`;
}

function hundredths([top, bottom]) {
  if ((100n * top) % bottom === 0n) return `${(100n * top) / bottom}`;
  if (1000n * top < bottom) return "<0.1";
  return 1000n * top > 999n * bottom ? ">99.9" : rounded(100n * top, bottom, 1);
}

export const percent = (fraction) => PERCENT.replace("0", local(hundredths(fraction)));

export function decimal([signed, bottom]) {
  const top = abs(signed);
  if (top > 0n && 100n * top < bottom) return local(signed > 0n ? "<0.01" : ">-0.01");
  const text = rounded(top, bottom, 2);
  return local((signed < 0n ? "-" : "") + ((100n * top) % bottom ? text : text.replace(/\.?0{1,2}$/, "")));
}

export function outcomeText(outcome) {
  if (typeof outcome === "boolean") return outcome ? _("Yes") : _("No");
  return outcome === UNFINISHED ? _("Unfinished") : `${outcome}`;
}

export const chance = (exact) => ({ kind: "chance", text: percent(exact), exact });
export const mean = (exact) => ({ kind: "mean", text: exact ? decimal(exact) : "–", exact });

export function value(outcome) {
  const kind = typeof outcome === "boolean" ? `value is-${outcome ? "yes" : "no"}` : "value";
  return { kind, text: outcomeText(outcome), exact: isNumber(outcome) ? [BigInt(outcome), 1n] : undefined };
}

/** An outcome too large for a Number is a BigInt. */
export const isNumber = (outcome) => ["number", "bigint"].includes(typeof outcome);

export function difference(before, after) {
  const [top, bottom] = before.exact && after.exact ? minus(after.exact, before.exact) : [];
  if (bottom ? top === 0n : before.text === after.text) return { kind: "difference same", text: _("same") };
  const said = (text) => ({ kind: "difference", text });
  if (!bottom) return said(_("differs"));
  const moved = [abs(top), bottom];
  const points = hundredths(moved).startsWith(">") ? rounded(100n * moved[0], bottom, 1) : hundredths(moved);
  const size = after.kind === "chance" ? local(points) : decimal(moved);
  if (size.startsWith("<")) return said(top > 0n ? _("barely up") : _("barely down"));
  const number = (top > 0n ? "+" : "-") + size;
  return said(after.kind === "chance" ? _("{number} pts", { number }) : number);
}

/** Such as `1 time in 6`, with `about` unless it is exact. For a chance that is neither 0 nor 1. */
export function howOften(probability) {
  const [top, bottom] = lowestTerms(probability);
  if (top * 1_000_000n < bottom) return _("less than 1 time in a million");
  if (100n * top > 99n * bottom) return _("almost every time");
  const rest = ([part, whole]) => [whole - part, whole];
  let near = [top, bottom];
  if (bottom > PLAIN_DENOMINATOR && top > 1n) near = 2n * top < bottom ? plainNear(near) : rest(plainNear(rest(near)));
  const [count, total] = [Number(near[0]), formatNumber(near[1])];
  if (minus(near, probability)[0] === 0n) {
    return ngettext("{count} time in {total}", "{count} times in {total}", count, { total });
  }
  return ngettext("about {count} time in {total}", "about {count} times in {total}", count, { total });
}

function plainNear([top, bottom]) {
  const total = bottom / top;
  const step = total < 20n ? 1n : total < 50n ? 5n : 10n ** BigInt(Math.max(1, `${total}`.length - 2));
  const below = (total / step) * step;
  const distance = (each) => minus(each, [top, bottom]).map(abs);
  const nearer = (best, each) => (minus(distance(each), distance(best))[0] < 0n ? each : best);
  return [[1n, below], [1n, below + step], ...PLAIN_FRACTIONS].reduce(nearer);
}
