"""Put many queries to a site's search worker, without drawing their results."""

_ASK = """async (searches) => {
  const worker = new Worker("../javascripts/search/worker.js");
  const found = [];
  for (const search of searches) {
    worker.postMessage({ ...search, limit: 10 });
    const { data } = await new Promise((answered) => (worker.onmessage = answered));
    found.push(data.results.map(({ book, id }) => `${book}/${id}`));
  }
  return found;
}"""


def found_by(page, site_url, searches):
    """The ids that each search finds, in order. A search has a `query`, and may have a `book` or a `from`."""
    page.goto(f"{site_url}search/")
    return page.evaluate(_ASK, searches)
