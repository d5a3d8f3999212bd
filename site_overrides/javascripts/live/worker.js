// Answers one case of a live calculator at a time, off the page's thread.
import { runner } from "./runner.js";

let runners;

async function load(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return Object.entries(await response.json()).filter(([, plan]) => plan).map(([name, plan]) => [name, runner(plan)]);
}

onmessage = async ({ data: { planUrl, given } }) => {
  try {
    runners ??= await load(planUrl);
  } catch {
    return postMessage({ reason: "not-loaded" });
  }
  try {
    postMessage(Object.fromEntries(runners.map(([name, run]) => [name, run(given)])));
  } catch (error) {
    // A RangeError is the browser's own stack or memory running out.
    postMessage({ reason: error.reason ?? (error instanceof RangeError ? "too-much-work" : "fails") });
  }
};
