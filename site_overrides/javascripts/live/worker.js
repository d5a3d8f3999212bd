// Answers one case of a live calculator at a time, off the page's thread. The worker's name is its plan's address.

const fetchPlans = async () => (await fetch(name)).json();

const loading = Promise.all([import("./runner.js"), fetchPlans()]).then(
  ([{ runner }, { ours, baseGame, asWritten }]) => {
    const [runOurs, runBaseGame, runAsWritten] = [ours, baseGame, asWritten].map((plan) => plan && runner(plan));
    return (given) => ({
      ours: runOurs(given),
      baseGame: runBaseGame?.(given),
      asWritten: asWritten && ifItCan(runAsWritten, { ...asWritten.start, ...given }),
    });
  },
  () => undefined,
);

/** A house rule may add cases, such as a new unit's, that the rule as written has no answer for. */
function ifItCan(run, given) {
  try {
    return run(given);
  } catch {
    return undefined;
  }
}

onmessage = async ({ data: given }) => {
  const run = await loading;
  if (!run) return postMessage({ reason: "not-loaded" });
  try {
    postMessage(run(given));
  } catch (error) {
    // A RangeError is the browser's own stack or memory running out.
    postMessage({ reason: error.reason ?? (error instanceof RangeError ? "too-much-work" : "fails") });
  }
};
