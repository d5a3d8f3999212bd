// What one case may use. The limits come with the plan, and work is counted in the units of dice/budget.py.

export const limits = {};
let work = 0;
let memory = 0;

function refuse(reason) {
  throw Object.assign(new Error(reason), { reason });
}

export const fail = () => refuse("fails");

export function within(amount, limit) {
  if (amount > limit) refuse("too-much-work");
}

export function openBudget(ofPlan, held) {
  Object.assign(limits, ofPlan);
  [work, memory] = [0, held];
}

export const spend = (units) => within((work += units), limits.work);
export const hold = (bytes) => within((memory += bytes), limits.memory);
export const held = () => memory;

export const productCost = (bits, otherBits) => 1 + Math.floor((bits + otherBits) / 400 + (bits * otherBits) / 80000);

/** Outcomes are whole numbers small enough to be exact. */
export const bounded = (number) => (Math.abs(number) <= limits.number ? number : fail());

export function diceCount(count) {
  if (count < 0) fail();
  within(count, limits.dice);
  return count;
}
