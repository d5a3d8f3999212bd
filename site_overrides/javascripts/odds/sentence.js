// What one answer means at the table, worded as odds/sentences.py does it.

import { _, formatList, labelled, language, pgettext } from "../messages.js";
import { abs, chance, decimal, howOften, outcomeText, percent, value } from "./wording.js";

const MOST_NAMED = 3;
const english = /^en\b/i.test(language);
const times = (probability) => `${howOften(probability)} (${percent(probability)})`;

export function sentence(odds, answer) {
  const [first, ...rest] = finding(odds, answer);
  return first.toUpperCase() + rest.join("");
}

/** The labels that no other is likelier than. */
export function likeliest({ weights }) {
  const best = [...weights.values()].reduce((a, b) => (a < b ? b : a));
  return [...weights.keys()].filter((label) => weights.get(label) === best);
}

/** What a mean does not tell, as messages and the figures for their slots. */
export function landmarks(answer) {
  const { numbers, weights } = answer;
  if (numbers.length < 2) return [];
  const [best, ...tied] = likeliest({ weights: new Map(numbers.map((each) => [each, weights.get(each)])) });
  return [
    !tied.length && [_("Likeliest: {result} ({chance})."), { result: value(best), chance: chance(answer.of(best)) }],
    numbers[0] === 0 && [_("1 or more: {chance}."), { chance: chance(answer.between(1, numbers.at(-1))) }],
  ].filter(Boolean);
}

function finding(odds, answer) {
  if (answer.unfinished === answer.total) return _("it never finishes.");
  const said = { test: odds.rollsDice ? rolledTest : plainTest, number, label }[odds.kind](odds, answer);
  if (!answer.unfinished) return said;
  return `${said} ${_("It is left unfinished {often}.", { often: times([answer.unfinished, answer.total]) })}`;
}

function rolledTest(odds, answer) {
  const outcome = odds.outcome || _("the roll succeeds");
  const [yes, total] = answer.of(true);
  const often = !yes ? _("never") : yes === total ? _("every time") : times([yes, total]);
  if (!english) return `${labelled(outcome, often)}.`;
  if (!yes) return pgettext("English only", "there is no chance that {outcome}.", { outcome });
  return pgettext("English only", "{outcome} {often}.", { outcome, often });
}

function plainTest({ outcome }, answer) {
  const yes = answer.weights.has(true);
  if (outcome && !english) return `${labelled(outcome, outcomeText(yes))}.`;
  if (!yes) return _("the answer is no.");
  return outcome ? `${outcome}.` : _("the answer is yes.");
}

function number({ heading: what }, { numbers, mean }) {
  const [low, high, [top, bottom]] = [numbers[0], numbers.at(-1), mean];
  if (low === high) return `${labelled(what, low)}.`;
  let average = decimal(mean);
  if ((100n * top) % bottom)
    average = 100n * abs(top) < bottom ? _("almost 0") : _("about {number}", { number: average });
  if (numbers.length === 2) return _("{what}: {low} or {high}, averaging {average}.", { what, low, high, average });
  return _("{what}: {low} to {high}, averaging {average}.", { what, low, high, average });
}

function label(_odds, answer) {
  const labels = likeliest(answer);
  const named = labels.map((each) => _("“{words}”", { words: outcomeText(each) }));
  if (answer.weights.size === 1) return _("the result is {result}.", { result: named[0] });
  const often = times(answer.of(labels[0]));
  if (named.length === 1) return _("the likeliest result is {result}, {often}.", { result: named[0], often });
  if (named.length > MOST_NAMED) return _("the likeliest results each come up {often}.", { often });
  return _("the likeliest results are {results}, each {often}.", { results: formatList(named), often });
}
