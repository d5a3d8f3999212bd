// A page's end of the search worker, which it starts when first asked.

import { language } from "../messages.js";

export class SearchClient {
  #worker;
  #busy = false;
  #waiting;

  /** `receive` is given the answer to the latest search, or null if the search could not be loaded. */
  constructor(receive) {
    this.receive = receive;
  }

  get started() {
    return Boolean(this.#worker);
  }

  /** One search runs at a time, so fast typing skips the queries in between. */
  ask(search) {
    this.#waiting = this.#busy ? search : undefined;
    if (this.#busy) return;
    this.#busy = true;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ ...search, language: language.toLowerCase().split("-")[0] });
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url));
    worker.onmessage = ({ data }) => this.#answered(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#answered(null);
    };
    return worker;
  }

  #answered(answer) {
    this.#busy = false;
    if (answer && this.#waiting) return this.ask(this.#waiting);
    if (!answer) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    this.receive(answer);
  }
}
