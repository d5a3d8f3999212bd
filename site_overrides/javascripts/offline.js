// Starts the service worker once the page has loaded, and says when the site is ready offline or has changed.

import { root } from "./site.js";
import { onDevice } from "./storage.js";

const SEEN = `rulebinder-version ${root.pathname}`;
const NOTICE_MS = 6000;

const openedAt = Date.now() - performance.now();
const notice = document.querySelector(".offline-notice");
let pageIsOld = false;

function say(name) {
  notice.replaceChildren(document.querySelector(`template.offline-${name}`).content.cloneNode(true));
  if (!pageIsOld) setTimeout(() => pageIsOld || notice.replaceChildren(), NOTICE_MS);
}

/** Note the version that the reader has now been told of, and give the one before. */
function swapSeen(version) {
  const seen = onDevice.recall(SEEN);
  // If storage is blocked, to say nothing is better than to say it on every page.
  return onDevice.remember(SEEN, version) ? seen : version;
}

function hear({ data: { version, stale } }) {
  if (stale) return location.reload();
  document.querySelector(".offline-status").hidden = false;
  const seen = swapSeen(version);
  if (pageIsOld) say("outdated");
  else if (seen !== version) say(seen ? "updated" : "ready");
}

async function start(workers) {
  let controlled = Boolean(workers.controller);
  const ask = () => workers.controller?.postMessage({ openedAt });
  workers.onmessage = hear;
  workers.oncontrollerchange = () => {
    pageIsOld = controlled;
    controlled = true;
    ask();
  };
  ask();

  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  // An installed app may stay open for weeks. With no signal this fails, and the next time will do.
  const refresh = () =>
    workers
      .register(new URL("sw.js", root), { updateViaCache: "none" })
      .then((registration) => registration.update())
      .catch(() => {});
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}

notice.addEventListener("click", ({ target }) => {
  if (target.closest(".offline-reload")) location.reload();
  else if (target.closest("button")) notice.replaceChildren();
});

if (navigator.serviceWorker) start(navigator.serviceWorker);
