// Answers one case of a live calculator at a time, off the page's thread. The worker's name is its plan's address.

const fetchPlans = async () => Object.entries(await (await fetch(name)).json());

const loading = Promise.all([import("./runner.js"), fetchPlans()]).then(
  ([{ runner }, plans]) => plans.filter(([, plan]) => plan).map(([version, plan]) => [version, runner(plan)]),
  () => undefined,
);

onmessage = async ({ data: given }) => {
  const runners = await loading;
  if (!runners) return postMessage({ reason: "not-loaded" });
  try {
    postMessage(Object.fromEntries(runners.map(([version, run]) => [version, run(given)])));
  } catch (error) {
    // A RangeError is the browser's own stack or memory running out.
    postMessage({ reason: error.reason ?? (error instanceof RangeError ? "too-much-work" : "fails") });
  }
};
