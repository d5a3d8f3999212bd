// A search form, in the header or on the search page: it asks the worker, and shows what comes back.

import { resultItem } from "./results.js";

const AT_FIRST = { header: 6, page: 20 };
const MORE = 20;
const HINT = 'Type a name, a question or a number: -1, 4+, D3+1, 2".';

export class SearchForm {
  #worker;
  #busy = false;
  #outdated = false;

  constructor(form) {
    this.form = form;
    this.field = form.elements.q;
    this.list = form.querySelector(".search-results");
    this.status = form.querySelector(".search-status");
    this.more = form.querySelector(".search-more");
    this.isPage = form.matches(".full-search");

    form.addEventListener("input", () => this.#searchAfresh());
    form.addEventListener("keydown", (event) => this.#steer(event));
    this.more.addEventListener("click", () => {
      this.resumeAt = this.limit;
      this.limit += MORE;
      this.#search();
    });
    if (this.isPage) this.#takeOverPage();
    this.#searchAfresh();
  }

  #takeOverPage() {
    const asked = new URLSearchParams(location.search);
    for (const name of ["q", "from", "book"]) {
      if (asked.has(name) && this.form.elements[name]) this.form.elements[name].value = asked.get(name);
    }
    this.form.querySelector(":checked")?.scrollIntoView({ block: "nearest", inline: "center" });
    if (!this.field.value) this.field.focus();
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.list.querySelector("a")?.focus();
    });
  }

  #searchAfresh() {
    this.limit = this.isPage ? AT_FIRST.page : AT_FIRST.header;
    this.resumeAt = undefined;
    this.#search();
  }

  /** One search runs at a time, so fast typing skips the queries in between. */
  #search() {
    this.#outdated = this.#busy;
    if (this.#busy) return;
    this.#busy = true;
    this.list.ariaBusy = "true";
    this.#worker ??= this.#startWorker();
    this.asked = Object.fromEntries([...new FormData(this.form)].filter(([, value]) => value));
    const { q = "", book, from } = this.asked;
    this.#worker.postMessage({ query: q, book, from, limit: this.limit });
  }

  #startWorker() {
    this.status.textContent = this.field.value ? "Searching…" : HINT;
    const worker = new Worker(new URL("worker.js", import.meta.url));
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#receive(null);
    };
    return worker;
  }

  #receive(answer) {
    this.#busy = false;
    if (answer && this.#outdated) return this.#search();
    this.list.ariaBusy = "false";
    if (answer) return this.#show(answer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.status.textContent = "The search could not be loaded. Check your connection and type again.";
  }

  #show({ results, more }) {
    this.list.replaceChildren(...results.map(resultItem));
    this.list.children[this.resumeAt]?.querySelector("a").focus();
    this.more.hidden = !more;
    this.status.textContent = this.#describe(results.length, more);
    if (this.isPage) history.replaceState(null, "", `?${new URLSearchParams(this.asked)}`);
  }

  #describe(count, more) {
    const query = this.asked.q?.trim();
    if (!query) return HINT;
    if (more) return `The best ${count} results`;
    if (count) return count === 1 ? "1 result" : `${count} results`;
    return `Nothing found for “${query}”${this.asked.book ? " in this book" : ""}.`;
  }

  /** Up and down move between the field and the results. Typing anywhere among them goes on in the field. */
  #steer(event) {
    const stops = [
      this.field,
      ...this.form.querySelectorAll(".search-results a, .search-more:not([hidden])"),
    ];
    const at = stops.indexOf(event.target);
    if (at < 0 || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[at + step]?.focus();
    } else if (/^([^ /]|Backspace)$/.test(event.key)) {
      this.field.focus();
    }
  }
}
