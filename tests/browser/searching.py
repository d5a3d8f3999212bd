"""Put many queries to a site's search worker, without drawing their results."""

_ASK = """async (searches) => {
  const worker = new Worker("../javascripts/search/worker.js");
  const found = [];
  for (const search of searches) {
    worker.postMessage({ ...search, limit: 10 });
    const { data } = await new Promise((answered) => (worker.onmessage = answered));
    const { guess, unmatched, results } = data;
    found.push({ guess, unmatched, results: results.map(({ book, id }) => `${book}/${id}`) });
  }
  return found;
}"""


def answers_to(page, site_url, searches):
    """A search has a `query`, and may have a `book` or a `from`. Its `results` are given as ids, in order."""
    page.goto(f"{site_url}search/")
    return page.evaluate(_ASK, searches)


def found_by(page, site_url, searches):
    return [answer["results"] for answer in answers_to(page, site_url, searches)]
