// Keeps the whole site for use offline, and answers from what it keeps.
//
// A file is kept under its address and a stamp of its content, and each build's worker knows its own stamps.
// So a new build fetches only what changed, beside the old one, and takes over only once it is whole.
// A host in the middle of an upload may answer with another build's file, so each is checked against its stamp.

const BUILD = {{ build | tojson }};

const ROOT = new URL("./", location).href;
const CACHE = `rulebinder ${ROOT}`; // Other sites may share this origin.
const STAMPS = new Map(BUILD.stamps);
const AT_ONCE = 4;
// Kept while the host has a newer build that could not be saved, so that this one does not hide it for ever.
const OUTDATED = `${ROOT}?outdated`;

const keyOf = (address) => `${new URL(address, ROOT)}?v=${STAMPS.get(address)}`;
const kept = (key) => caches.match(key, { cacheName: CACHE, ignoreVary: true });

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(clients.claim().then(sweep)));

// A page asks whether the site is ready. A browser or a neighbouring site may have emptied the cache since.
self.addEventListener("message", (event) => {
  const reply = () => event.source.postMessage({ version: BUILD.version });
  event.waitUntil(fill().then(reply, () => {}));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = addressOf(request.url);
  if (request.method !== "GET") return;
  if (address !== undefined) event.respondWith(answer(request, address));
  else if (request.mode === "navigate") {
    const isPdf = /\.pdf$/i.test(new URL(request.url).pathname);
    event.respondWith(fetch(request).catch(() => (isPdf ? Response.redirect(`${ROOT}offline/pdf/`) : notFound(request))));
  }
});

async function install() {
  try {
    await fill();
  } catch (error) {
    const signalLost = error instanceof TypeError;
    if (!signalLost) await (await caches.open(CACHE)).put(OUTDATED, new Response());
    throw error;
  }
  await skipWaiting();
}

async function fill() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...STAMPS.keys()].filter((address) => !held.has(keyOf(address)));
  const work = async () => {
    while (missing.length) {
      const address = missing.shift();
      const key = keyOf(address);
      const response = await fetch(key, { cache: "reload", priority: "low" });
      if (!response.ok) throw new Error(`${key} answered ${response.status}`);
      const body = await response.blob();
      if (!(await belongs(address, body))) throw new Error(`${key} is not of this build`);
      // A copy, since a response that was redirected may not answer a navigation.
      await cache.put(key, new Response(body, { headers: response.headers }));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** A page names its stamp, since the site builder and the host both add to it. Any other file is hashed. */
async function belongs(address, body) {
  const stamp = STAMPS.get(address);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  const digits = [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return digits.startsWith(stamp) || (await body.text()).includes(stamp);
}

async function sweep() {
  if (registration.installing) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set([...STAMPS.keys()].map(keyOf));
  const unwanted = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(unwanted.map((request) => cache.delete(request, { ignoreVary: true })));
}

/** A request's address from the site's root, with no query. Undefined if it is for nothing of ours. */
function addressOf(url) {
  if (!url.startsWith(ROOT)) return undefined;
  const address = url.slice(ROOT.length).replace(/[?#].*/, "").replace(/(^|\/)index\.html$/, "$1");
  const ours = STAMPS.has(address) || STAMPS.has(`${address}/`) || /^(r|books)\//.test(address);
  return ours ? address : undefined;
}

async function answer(request, address) {
  const fromHost = () => fetch(request).catch(() => undefined);
  const fromCache = () => find(request, address).catch(() => undefined);
  const outdated = await kept(OUTDATED).catch(() => true);
  const [first, second] = outdated ? [fromHost, fromCache] : [fromCache, fromHost];
  return (await first()) ?? (await second()) ?? notFound(request);
}

async function find(request, address) {
  const found = await read(address);
  if (found || request.mode !== "navigate" || !(await read(`${address}/`))) return found;
  const url = new URL(request.url);
  url.pathname += "/";
  return Response.redirect(url);
}

async function read(address) {
  if (!address.startsWith("r/")) return kept(keyOf(address));
  const [, bundle] = BUILD.bundles.findLast(([first]) => first <= address) ?? [];
  const page = bundle && (await (await kept(keyOf(bundle))).json())[address];
  return page && new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function notFound(request) {
  const page = request.mode === "navigate" && (await kept(keyOf("404.html")));
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}
