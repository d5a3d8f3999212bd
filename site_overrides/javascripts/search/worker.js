// Searches away from the page, so that typing never waits. A classic worker, since lunr is no module.

const index = fetch("../../search/index.json").then((response) => response.json());
const code = import("./engine.js");
importScripts("../../search/lunr.js");

const engine = Promise.all([code, index]).then(
  ([{ Engine }, loaded]) => new Engine(loaded),
  () => null, // Caught here, since loading may fail before the first query comes.
);

// Null tells the page that the search failed.
onmessage = ({ data }) =>
  engine.then((ready) => ready && ready.search(data)).then(postMessage, () => postMessage(null));
