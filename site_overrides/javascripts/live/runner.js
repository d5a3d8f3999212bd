// Runs a plan that Python has parsed, checked and exported (dice/running/export.py). It only does arithmetic.
import { bounded, diceCount, fail, held, hold, limits, openBudget, spend } from "./budget.js";
import { answer, casualties, deal, exploded, quantities, rerolled, sumOfAll, sumOfKept } from "./dice.js";
import { operation } from "./operations.js";
import { play, solve } from "./rounds.js";
import { add, branch, certainly, combine, forgetTuples, largest, transform, tuple } from "./weights.js";

const FACE = "#face";

// Several outcomes travel as a tuple, and one travels alone.
const packed = (parts) => (parts.length === 1 ? parts[0] : tuple(parts));
const unpacked = (names, outcome) => (names.length === 1 ? [outcome] : outcome);

function naming(known, names, outcome) {
  const parts = unpacked(names, outcome);
  const inner = new Map(known);
  names.forEach((name, n) => inner.set(name, parts[n]));
  return inner;
}

function exactSum(one, other) {
  return Number.isSafeInteger(one + other) ? one + other : fail();
}

/** The outcome of each kind of node, where it rolls no dice. */
const VALUES = {
  constant: (node) => node.value,
  name: (node, known) => known.get(node.name),
  apply: (node, known) => node.does(...node.of.map((each) => value(each, known))),
  sum: ({ of, signs }, known) => bounded(of.reduce((sum, each, n) => exactSum(sum, signs[n] * value(each, known)), 0)),
  logic: ({ of, settling }, known) => of.some((each) => value(each, known) === settling) === settling,
  choose({ of }, known) {
    let at = 0;
    while (at < of.length - 1 && !value(of[at], known)) at += 2;
    return value(of[Math.min(at + 1, of.length - 1)], known);
  },
  let: ({ of: [first, body], names }, known) => value(body, naming(known, names, value(first, known))),
  question({ of: [hand, score], asking }, known) {
    return answer(asking, value(hand, known).map(([face, count]) => [value(score, naming(known, [FACE], face)), count]));
  },
};

function value(node, known) {
  spend(2);
  return VALUES[node.is](node, known);
}

/** Join rolls from left to right. After one that never finishes, the rest are not rolled. */
function inTurn(start, nodes, known, join) {
  const next = (soFar, node, n) => combine(soFar, chances(node, known), (one, other) => join(one, other, n));
  return nodes.reduce((soFar, node, n) => (soFar.counts.size ? next(soFar, node, n) : soFar), start);
}

const together = (nodes, known) => inTurn(certainly([]), nodes, known, (others, one) => tuple([...others, one]));

/** Go on with a die's chances and its top face. */
function withDie({ of: [faces], again }, known, then) {
  return branch(chances(faces, known), (runs) => {
    const die = quantities(runs);
    if (!die.total) fail();
    const matches = (face) => operation(again.test)(face, again.number);
    return then(again ? rerolled(die, matches, again.once) : die, () => largest(die));
  });
}

/** Go on with how many dice there are, and the chances of one, which is not rolled if there are none. */
function withPool([count, roll], known, then) {
  const sizes = chances(count, known);
  if (!sizes.counts.size) return sizes;
  sizes.counts.forEach((_, size) => diceCount(size));
  return then(sizes, () => (largest(sizes) ? chances(roll, known) : certainly(0)));
}

/** The chances of each kind of node, where it does roll dice. */
const CHANCES = {
  apply({ of, does }, known) {
    if (of.length === 2) return inTurn(chances(of[0], known), [of[1]], known, (one, other) => does(one, other));
    return transform(together(of, known), (parts) => does(...parts), 3);
  },
  sum: ({ of, signs }, known) =>
    transform(inTurn(certainly(0), of, known, (sum, term, n) => exactSum(sum, signs[n] * term)), bounded),
  logic: ({ of, settling }, known) =>
    of.reduce(
      (soFar, test) => branch(soFar, (last) => (last === settling ? certainly(last) : chances(test, known))),
      certainly(!settling),
    ),
  choose({ of }, known) {
    let place = certainly(of.length - 1);
    for (let at = 0; at < of.length - 1; at += 2) {
      const tested = () => transform(chances(of[at], known), (yes) => (yes ? at + 1 : of.length - 1));
      place = branch(place, (chosen) => (chosen < at ? certainly(chosen) : tested()));
    }
    return branch(place, (chosen) => chances(of[chosen], known));
  },
  let({ of: [first, body], names }, known) {
    const [go, then] = body.certain ? [transform, value] : [branch, chances];
    return go(chances(first, known), (outcome) => then(body, naming(known, names, outcome)));
  },
  die: (node, known) => withDie(node, known, (die) => die),
  explode: ({ of: [die, depths] }, known) =>
    withDie(die, known, (roll, top) => branch(chances(depths, known), (depth) => exploded(roll, depth, top()))),
  pool: ({ of, keep }, known) =>
    withPool(of, known, (sizes, roll) =>
      keep ? branch(sizes, (size) => sumOfKept(size, roll(), keep)) : sumOfAll(sizes, roll()),
    ),
  casualties: ({ of }, known) =>
    withPool(of, known, (hits, damage) => branch(chances(of[2], known), (wounds) => casualties(hits, damage(), wounds))),
  hand({ of: [count, source, ...scores], drawn, questions }, known) {
    const score = (face) => scores.map((each) => value(each, naming(known, [FACE], face)));
    const dealing = (size, faces) => deal(size, faces, drawn, questions, score);
    return branch(chances(count, known), (size) => {
      diceCount(size);
      if (drawn) return branch(chances(source, known), (runs) => dealing(size, quantities(runs)));
      return dealing(size, size ? chances(source, known) : certainly(0));
    });
  },
  call: ({ of: [plan, ...parts], inputs }, known) =>
    branch(together(parts, known), (given) => chances(plan, settled(inputs, given))),
  rounds({ of: [oneRound, until], tested, carried, kept, numbered, atMost, solvable }, known) {
    function next(state, round) {
      const now = naming(known, ["round"], round);
      return branch(chances(oneRound, naming(now, carried, state)), ([seen, going, ending]) => {
        const last = numbered ? packed([...unpacked(kept, ending), round]) : ending;
        return transform(chances(until, naming(now, tested, seen)), (over) => tuple([over, over ? last : going]));
      });
    }
    const start = packed(carried.map((name) => known.get(name)));
    return solvable ? solve(start, next) : play(start, next, atMost ?? limits.unstatedRounds, !atMost);
  },
};

// Each node's answers, under the names that it reads and no others, so that the next case can share them.
const remembered = new Map();

function chances(node, known) {
  if (node.certain) return certainly(value(node, known));
  if (!remembered.has(node)) remembered.set(node, new Map());
  const answers = remembered.get(node);
  const key = JSON.stringify(node.reads.map((name) => known.get(name)));
  spend(10 + node.reads.length);
  if (!answers.has(key)) {
    const found = CHANCES[node.is](node, known);
    hold(500 + 2 * key.length + found.counts.size * (110 + found.bits / 7));
    answers.set(key, found);
  }
  return answers.get(key);
}

/** Each input's option, as the plan spells it. */
function settled(inputs, given) {
  const admit = ({ options, low, high }, option) =>
    options ? (options.get(option) ?? fail()) : Number.isInteger(option) && low <= option && option <= high ? option : fail();
  return new Map(inputs.map((input, n) => [input.name, admit(input, given[n])]));
}

/** Gives `run(given)`, which returns a Map of outcomes to BigInt weights, or throws an error with a `reason`. */
export function runner(plan) {
  const withOptions = (inputs) => inputs?.map((input) => ({ ...input, options: input.options && new Map(input.options) }));
  const nodes = [];
  for (const node of plan.nodes) {
    const [of, does] = [node.of.map((place) => nodes[place]), node.does && operation(node.does)];
    nodes.push({ ...node, of, does, inputs: withOptions(node.inputs) });
  }
  const [inputs, labels] = [withOptions(plan.inputs), new Map(plan.labels)];
  return (given) => {
    const forget = held() > plan.limits.memory / 10;
    if (forget) {
      remembered.clear();
      forgetTuples();
    }
    openBudget(plan.limits, forget ? 0 : held());
    const { counts, total } = chances(nodes.at(-1), settled(inputs, inputs.map(({ name }) => given[name])));
    const result = new Map();
    counts.forEach((weight, outcome) => add(result, labels.get(outcome) ?? outcome, weight));
    const unfinished = [...counts.values()].reduce((left, weight) => left - weight, total);
    return unfinished ? result.set("unfinished", unfinished) : result;
  };
}
