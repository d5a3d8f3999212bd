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
  let queue = Promise.resolve();

  function stop() {
    worker?.terminate();
    worker = null;
  }

  function run(given, signal) {
    signal?.throwIfAborted();
    worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    let timer, abandon;
    return new Promise((resolve, reject) => {
      const giveUp = (error) => {
        stop();
        reject(error);
      };
      abandon = () => (timer = setTimeout(giveUp, GRACE_MS, signal.reason));
      signal?.addEventListener("abort", abandon);
      worker.onmessage = ({ data }) => (data.reason ? reject(refusal(data.reason)) : resolve(data));
      worker.onerror = (event) => {
        event.preventDefault();
        giveUp(refusal("not-loaded"));
      };
      worker.postMessage({ planUrl, given });
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
    });
  }

  return (given, signal) => {
    const answer = queue.then(() => run(given, signal));
    queue = answer.catch(() => {});
    return answer.finally(() => signal?.throwIfAborted());
  };
}
