// Stands in for the service worker in a live preview, where no page may come from a cache.

let clearedAt = 0;

self.addEventListener("install", () => skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(clearAway()));

// A page that was still loading when the cache went may have missed the word, so it is told when it asks.
self.addEventListener("message", ({ data, source }) => {
  if (data.openedAt < clearedAt) source.postMessage({ stale: true });
});

/** If a built site was once served at this address, its worker has just shown a stale page. */
async function clearAway() {
  if (!(await caches.delete(`rulebinder ${new URL("./", location)}`))) return;
  clearedAt = Date.now();
  for (const page of await clients.matchAll()) page.postMessage({ stale: true });
}
