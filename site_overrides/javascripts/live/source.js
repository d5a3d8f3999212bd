// The page's end of a live calculator: it hands cases to the worker, one at a time and in order.

// A case that nobody wants any more may finish within this time. After it, the worker is stopped.
const GRACE_MS = 200;

const refusal = (reason) => Object.assign(new Error(reason), { reason });

/**
 * Gives `ask(given, signal)`, which promises `{ ours, baseGame }`: Maps from outcomes to BigInt weights.
 * It rejects with a `reason` of "too-much-work", "fails" or "not-loaded", or with the signal's own.
 */
export function liveSource(planUrl) {
  let worker = null;
  let last = null;

  // The worker fetches the plan as it starts, and so before any case has been put to it.
  function start() {
    const started = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: planUrl });
    started.addEventListener("error", (event) => {
      event.preventDefault();
      stop();
    });
    return started;
  }

  function stop() {
    worker?.terminate();
    worker = null;
  }

  async function run(given, signal) {
    signal?.throwIfAborted();
    worker ??= start();
    worker.postMessage(given);
    let timer, abandon;
    return new Promise((resolve, reject) => {
      const giveUp = (error) => {
        stop();
        reject(error);
      };
      abandon = () => (timer = setTimeout(giveUp, GRACE_MS, signal.reason));
      signal?.addEventListener("abort", abandon);
      worker.onerror = () => giveUp(refusal("not-loaded"));
      worker.onmessage = ({ data }) =>
        data.reason === "not-loaded" ? worker.onerror() : data.reason ? reject(refusal(data.reason)) : resolve(data);
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
    });
  }

  worker = start();
  return (given, signal) => {
    // An idle worker gets the case at once, and works on it while the page does the rest of a tap's chores.
    const answer = last ? last.then(() => run(given, signal)) : run(given, signal);
    const turn = (last = answer.catch(() => {}).then(() => last === turn && (last = null)));
    return answer.finally(() => signal?.throwIfAborted());
  };
}
