// Rounds. `next(state, round)` gives the chances of the tuple [over, the ending or else the next state].
import { fail, limits } from "./budget.js";
import { branch, certainly, reduced, transform, tuple, weights } from "./weights.js";

const isOver = ([over]) => over;

/** What is still going after the last round is unfinished, unless the rounds `mustEnd`. */
export function play(start, next, rounds, mustEnd) {
  let game = certainly(tuple([false, start]));
  for (let round = 1; round <= rounds && ![...game.counts.keys()].every(isOver); round++) {
    game = branch(game, (position) => (isOver(position) ? certainly(position) : next(position[1], round)));
  }
  const ended = new Map([...game.counts].filter(([position]) => isOver(position)));
  if (mustEnd && ended.size < game.counts.size) fail();
  return transform(weights(ended, game.total), ([, ending]) => ending);
}

/** Where one round leads from each state. Nothing if there seems no end to them. */
function explore(first, next) {
  const rows = new Map();
  let fresh = [first];
  for (let round = 0; round < limits.rounds && rows.size + fresh.length <= limits.states; round++) {
    for (const position of fresh) rows.set(position, next(position[1]));
    const reached = new Set(fresh.flatMap((position) => [...rows.get(position).counts.keys()]));
    fresh = [...reached].filter((position) => !isOver(position) && !rows.has(position));
    if (!fresh.length) return rows;
  }
}

/** The states, each after those that it leads to where that is possible. */
function* lastFirst(rows, first) {
  const seen = new Set([first]);
  const path = [first];
  while (path.length) {
    const following = [...rows.get(path.at(-1)).counts.keys()].find((each) => rows.has(each) && !seen.has(each));
    if (following) {
      seen.add(following);
      path.push(following);
    } else yield path.pop();
  }
}

/** For rounds with no limit: put each state's chances into the others', until only endings are left. */
export function solve(start, next) {
  const first = tuple([false, start]);
  const rows = explore(first, next);
  if (!rows) return play(start, next, limits.unstatedRounds, true);
  const done = new Set();
  for (const state of lastFirst(rows, first)) {
    let row = rows.get(state);
    while ([...row.counts.keys()].some((each) => done.has(each))) {
      row = branch(row, (each) => (done.has(each) ? rows.get(each) : certainly(each)));
    }
    const counts = new Map([...row.counts].filter(([each]) => each !== state));
    rows.set(state, reduced(counts, row.total - (row.counts.get(state) ?? 0n) || fail()));
    done.add(state);
  }
  return transform(rows.get(first), ([, ending]) => ending);
}
