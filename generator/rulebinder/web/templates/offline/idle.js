// Stands in for the service worker in a live preview, where no page may come from a cache.

self.addEventListener("install", () => skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(clearAway()));

/** If a built site was once served at this address, its worker has just shown a stale page. */
async function clearAway() {
  if (!(await caches.delete(`rulebinder ${new URL("./", location)}`))) return;
  for (const page of await clients.matchAll()) page.postMessage({ stale: true });
}
