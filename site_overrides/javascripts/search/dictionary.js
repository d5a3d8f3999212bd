// The words that exist, asked through lunr's query API for those that start, end or look like another.

export class Dictionary {
  #index;

  constructor(words) {
    this.#index = lunr((builder) => {
      builder.pipeline.reset();
      builder.searchPipeline.reset();
      builder.tokenizer = (list) => list.map((word) => new lunr.Token(word));
      builder.field("words");
      builder.add({ id: "all", words });
    });
  }

  startingWith(start) {
    return this.#matching(start, { wildcard: lunr.Query.wildcard.TRAILING });
  }

  endingWith(end) {
    return this.#matching(end, { wildcard: lunr.Query.wildcard.LEADING });
  }

  /** Words at most so many slips away. A slip adds, drops or changes a letter, or swaps two. */
  within(slips, word) {
    return this.#matching(word, { editDistance: slips });
  }

  #matching(word, options) {
    const [found] = this.#index.query((query) => query.term(word, { ...options, usePipeline: false }));
    return found ? Object.keys(found.matchData.metadata) : [];
  }
}
