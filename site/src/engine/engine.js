// The page's side of the worker. A running search cannot hear a message, so stopping it means ending the worker.

/** @import { JobName, News, Outcome } from "../types.js" */
/**
 * @typedef {object} Call
 * @property {JobName} job
 * @property {unknown} request
 * @property {AbortSignal} signal
 * @property {(news: News) => void} onNews
 * @property {(outcome: Outcome<any>) => void} resolve
 */

/** Letting an unwanted job finish is often quicker than starting the library again. */
const MILLISECONDS_OF_GRACE = 500;

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Call[]} */
  #waiting = [];
  /** @type {Call | undefined} */
  #running;
  #downloading = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #grace;

  /**
   * Rejects at once, and only, when the signal aborts.
   * @param {JobName} job
   * @param {unknown} request
   * @param {AbortSignal} signal
   * @param {(news: News) => void} onNews
   * @returns {Promise<Outcome<any>>}
   */
  run(job, request, signal, onNews) {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => {
        reject(signal.reason);
        this.#endIfUnwanted();
      });
      this.#waiting.push({ job, request, signal, onNews, resolve });
      if (this.#downloading) onNews({ downloading: true });
      this.#next();
    });
  }

  #next() {
    if (this.#running) return;
    this.#waiting = this.#waiting.filter(({ signal }) => !signal.aborted);
    this.#running = this.#waiting.shift();
    if (!this.#running) return;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ job: this.#running.job, request: this.#running.request });
  }

  #start() {
    const worker = new Worker("worker.js", { type: "module" });
    worker.onmessage = ({ data }) => (data.outcome ? this.#finish(data.outcome) : this.#hear(data));
    worker.onerror = ({ message }) => {
      // A script that could not be fetched gives an event with no message.
      const kind = message ? "internal" : "download";
      this.#finish({ fault: { kind, message: message ?? "worker.js", line: 0, column: 0 }, warnings: [] });
    };
    return worker;
  }

  /** @param {News} news */
  #hear(news) {
    const isOfAll = "downloading" in news;
    for (const call of [this.#running, ...(isOfAll ? this.#waiting : [])]) {
      if (call && !call.signal.aborted) call.onNews(news);
    }
    if (!isOfAll) return;
    this.#downloading = news.downloading;
    this.#endIfUnwanted();
  }

  /** A download is left to finish, as the next job would only start it again. */
  #endIfUnwanted() {
    clearTimeout(this.#grace);
    if (!this.#running?.signal.aborted || this.#downloading) return;
    this.#grace = setTimeout(() => this.#moveOn(true), MILLISECONDS_OF_GRACE);
  }

  /** @param {Outcome<unknown>} outcome */
  #finish(outcome) {
    this.#running?.resolve(outcome);
    // A module never gives memory back, and is in no known state after a crash.
    this.#moveOn(["internal", "memory", "download"].includes(outcome.fault?.kind ?? ""));
  }

  /** @param {boolean} withNewWorker */
  #moveOn(withNewWorker) {
    clearTimeout(this.#grace);
    if (withNewWorker && this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
      this.#worker = undefined;
      this.#downloading = false;
    }
    this.#running = undefined;
    this.#next();
  }
}

/** For the short jobs of every view. */
export const commonEngine = new Engine();
