// Every rule's words as one run of terms, and where in that run each term is found.
// lunr's own builder takes seconds over a large compendium on a phone; this takes one pass.

// How much a word counts, by where it stands. A name is what a rule or a part of it is called.
const FIELDS = {
  title: { weight: 6, name: 1 },
  listed: { weight: 0.1, name: 1 }, // one of the names in a title such as "Marsh or dunes"
  also: { weight: 3, name: 0.7 },
  summary: { weight: 2 },
  text: { weight: 0.75 },
  partTitle: { weight: 1.5, name: 0.3 },
  row: { weight: 1.5 },
  question: { weight: 0.9 },
  answer: { weight: 0.45 },
  aside: { weight: 0.25 },
  context: { weight: 0.3 },
};

const PART_FIELDS = {
  clause: ["partTitle", "text"],
  table: ["partTitle", "text"],
  row: ["row", "text"],
  ruling: ["question", "answer"],
  odds: ["aside", "aside"],
};

const SPAN = /^(\d+) ?[-–] ?(\d+)$/;
const FILLER = -1;
const BREAK = -2;

function* passagesOf(rule, book) {
  yield ["title", rule.title];
  const listed = rule.title.split(/, | or /);
  if (listed.length > 1) for (const name of listed) yield ["listed", name];
  for (const name of rule.also ?? []) yield ["also", name];
  yield ["summary", rule.summary];
  yield ["text", rule.text];
  yield ["aside", rule.stats];
  for (const part of rule.parts ?? []) {
    const [titleField, textField] = PART_FIELDS[part.kind];
    yield [titleField, part.title, part];
    for (const name of part.also ?? []) yield ["also", name, part];
    yield [textField, part.text, part];
    yield ["aside", part.reasoning, part];
    if (part.kind === "table" || part.kind === "odds") yield ["text", part.note];
  }
  yield ["context", rule.context];
  yield ["context", `${book.title} ${book.game ?? ""}`];
}

export class Corpus {
  /** Each term's number. */
  terms = new Map();
  /** The number of each folded word's term. */
  words = new Map();
  /** By term number, its places in the run. */
  places = [];
  /** By place, the term's number and the rule's. A break follows each passage, so no phrase spans two. */
  run = [];
  ruleAt = [];
  weightAt = [];
  /** By rule number, its passages, and its length against the average. */
  passages = [];
  lengths = [];
  /** The first and last score, as written, of each table row such as "11-50". */
  spans = [];

  #written = new Map();

  /** `among` is how many rules there are in all languages, so that a word is as rare in a small one. */
  constructor({ rules, books }, language, among) {
    this.language = language;
    this.among = among;
    rules.forEach((rule, number) => {
      const start = this.run.length;
      const passages = [];
      for (const [field, text, part] of passagesOf(rule, books[rule.book])) {
        if (text) passages.push({ field: FIELDS[field], part, ...this.#add(text, number, FIELDS[field]) });
      }
      for (const { kind, title } of rule.parts ?? []) {
        const span = kind === "row" && SPAN.exec(title);
        if (span) this.spans.push(span.slice(1));
      }
      this.passages.push(passages);
      this.lengths.push(this.run.length - start);
    });
    this.lengths = this.lengths.map((length) => (length * rules.length) / this.run.length);
  }

  /** The number of a folded word's term, or undefined if no rule has that term. */
  find(word) {
    return this.words.get(word) ?? this.terms.get(this.language.term(word));
  }

  /** Whether a phrase, as term numbers, starts at a place. */
  holds(phrase, place) {
    return phrase.every((term, offset) => this.run[place + offset] === term);
  }

  /** The places at which a phrase starts. */
  placesOf(phrase) {
    const places = this.places[phrase[0]];
    return phrase.length > 1 ? places.filter((place) => this.holds(phrase, place)) : places;
  }

  #add(text, rule, { weight }) {
    const start = this.run.length;
    const append = (term) => {
      if (term >= 0) this.places[term].push(this.run.length);
      this.run.push(term);
      this.ruleAt.push(rule);
      this.weightAt.push(weight);
    };
    const written = this.language.split(text);
    for (const word of written) {
      const term = this.#written.get(word) ?? this.#learn(word);
      if (term !== FILLER) append(term);
    }
    if (this.run.length === start) for (const word of written) append(this.#number(this.language.fold(word)));
    append(BREAK);
    return { start, end: this.run.length - 1 };
  }

  #learn(written) {
    const word = this.language.fold(written);
    const term = this.language.isFiller(word) ? FILLER : this.#number(word);
    this.#written.set(written, term);
    return term;
  }

  #number(word) {
    if (!this.words.has(word)) {
      const term = this.language.term(word);
      if (!this.terms.has(term)) this.terms.set(term, this.places.push([]) - 1);
      this.words.set(word, this.terms.get(term));
    }
    return this.words.get(word);
  }
}
