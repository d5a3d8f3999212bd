// A search form, in the header or on the search page: it asks the worker, and shows what comes back.

import { _ } from "../messages.js";
import { SearchClient } from "./client.js";
import { resultItem } from "./results.js";
import { verdict, waysOn } from "./verdict.js";

const AT_FIRST = { header: 6, page: 20 };
const MORE = 20;
const HINT = _('Type a name, a question or a number: -1, 4+, D3+1, 2".');

export class SearchForm {
  #client = new SearchClient((answer) => this.#show(answer));

  constructor(form) {
    this.form = form;
    this.field = form.elements.q;
    this.list = form.querySelector(".search-results");
    this.status = form.querySelector(".search-status");
    this.waysOn = form.querySelector(".search-ways-on");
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

  #search() {
    this.list.ariaBusy = "true";
    if (!this.#client.started) this.status.textContent = this.field.value ? _("Searching…") : HINT;
    this.asked = Object.fromEntries([...new FormData(this.form)].filter(([, value]) => value));
    const { q = "", book, from } = this.asked;
    this.#client.ask({ query: q, book, from, limit: this.limit });
  }

  #show(answer) {
    this.list.ariaBusy = "false";
    const asked = { ...this.asked, q: this.asked.q?.trim() };
    const guess = Boolean(answer?.guess && asked.q);
    this.list.replaceChildren(...(answer?.results ?? []).map(resultItem));
    this.list.toggleAttribute("data-guess", guess);
    this.waysOn.replaceChildren(...(guess || answer?.away ? waysOn(answer, asked) : []));
    this.more.hidden = !answer?.more;
    this.status.replaceChildren(...(asked.q || !answer ? verdict(answer, asked) : [HINT]));
    if (this.resumeAt) this.list.children[this.resumeAt]?.querySelector("a").focus();
    else this.form.querySelector(".quick-search-panel")?.scrollTo(0, 0);
    if (this.isPage) history.replaceState(null, "", `?${new URLSearchParams(this.asked)}`);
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
