// Starts Web Workers as the app needs them, and carries messages both ways.
import { loadJobsModules, startWorker } from "./assets.js";
import { withBytes } from "./memory.js";
import { OrderKind, ReplyKind } from "./protocol.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {import("./protocol.js").Order} Order
 * @typedef {object} Hand
 * @property {Worker} thread
 * @property {number} runner
 * @property {number} index
 * @property {Set<number>} tickets those that it has yet to answer
 * @property {boolean} started
 * @property {number} silence watchdog rounds since it last spoke
 */

// A busy worker reports ten times a second. The browser ends one with no event, so we count silence.
const SILENT_SECONDS = 20;
// One that has yet to start may be waiting for its files, on a poor network.
const STARTING_SECONDS = 120;

/** @type {Promise<WebAssembly.Module> | undefined} */
let jobs;

/**
 * The workers share one module for counting, which is best compiled before the app runs. WebKit
 * compiles nothing new while it has code to optimise, and on two cores the app's takes many seconds.
 */
export function compileJobs() {
  if (!jobs) {
    jobs = loadJobsModules().then(([usual, relaxed]) =>
      WebAssembly.compile(WebAssembly.validate(relaxed) ? relaxed : usual),
    );
    // The network may be back by the time a worker is needed.
    jobs.catch(() => (jobs = undefined));
  }
  return jobs;
}

class Workers {
  /** @type {Map<string, Hand>} */
  #hands = new Map();
  /** @type {Set<number>} */
  #pausedRunners = new Set();
  #anyStarted = false;

  /**
   * @param {Engine} engine
   * @param {WebAssembly.Module} app
   */
  constructor(engine, app) {
    this.engine = engine;
    this.app = app;
    setInterval(() => {
      for (const hand of this.#hands.values()) {
        const expected = hand.tickets.size > 0 && !this.#pausedRunners.has(hand.runner);
        hand.silence = expected ? hand.silence + 1 : 0;
        if (hand.silence > (hand.started ? SILENT_SECONDS : STARTING_SECONDS))
          this.#lose(hand, "a worker stopped answering");
      }
    }, 1000);
  }

  /** Does not wait for a frame: a hidden tab has none, and the workers must carry on. */
  pump() {
    /** @type {Order[]} */
    const messages = this.engine.json(this.engine.module._app_pump());
    for (const message of messages) this.#send(message);
  }

  /** @param {Order} message */
  #send(message) {
    if (message.kind === OrderKind.work) {
      const hand =
        this.#hands.get(`${message.runner} ${message.worker}`) ??
        this.#hire(message.runner, message.worker);
      hand?.tickets.add(message.ticket);
      hand?.thread.postMessage(message);
      return;
    }
    if (message.kind === OrderKind.pause) this.#pausedRunners.add(message.runner);
    if (message.kind === OrderKind.resume) this.#pausedRunners.delete(message.runner);
    for (const hand of this.#hands.values()) {
      if (hand.runner !== message.runner) continue;
      if (message.kind === OrderKind.cancel) hand.tickets.clear();
      hand.thread.postMessage(message);
    }
  }

  /**
   * @param {number} runner
   * @param {number} index
   * @returns {Hand | undefined}
   */
  #hire(runner, index) {
    try {
      /** @type {Hand} */
      const hand = {
        thread: startWorker(),
        runner,
        index,
        tickets: new Set(),
        started: false,
        silence: 0,
      };
      this.#hands.set(`${runner} ${index}`, hand);
      hand.thread.onmessage = ({ data }) => this.#hear(hand, data);
      hand.thread.onerror = (event) => {
        event.preventDefault();
        this.#lose(hand, event.message ?? "a worker could not start");
      };
      compileJobs().then(
        (counter) =>
          hand.thread.postMessage({ kind: "start", compiled: { counter, app: this.app } }),
        (error) => this.#lose(hand, String(error)),
      );
      return hand;
    } catch {
      this.#doWithout();
      return undefined;
    }
  }

  /**
   * @param {Hand} hand
   * @param {{ started?: boolean, ticket: number, kind: ReplyKind, seconds: number, text: string, sent: number }} data
   */
  #hear(hand, data) {
    hand.silence = 0;
    if (data.started === false) this.#lose(hand, "a worker could not start");
    if (data.started) hand.started = this.#anyStarted = true;
    if (data.started !== undefined) return;
    if (data.kind !== ReplyKind.progress) hand.tickets.delete(data.ticket);
    const age = Math.max(0, performance.timeOrigin + performance.now() - data.sent) / 1000;
    this.#reply(hand, data.ticket, data.kind, data.text, data.seconds, age);
    this.pump();
  }

  /**
   * @param {Hand} hand
   * @param {number} ticket
   * @param {ReplyKind} kind
   * @param {string} text
   */
  #reply({ runner, index }, ticket, kind, text, seconds = 0, age = 0) {
    const { module } = this.engine;
    withBytes(module, text, (pointer) =>
      module._app_reply(runner, index, ticket, kind, pointer, seconds, age),
    );
  }

  /**
   * Its tasks go back in their queue, and the next request starts a new worker.
   * @param {Hand} hand
   * @param {string} why
   */
  #lose(hand, why) {
    hand.thread.terminate();
    hand.thread.onmessage = hand.thread.onerror = null;
    this.#hands.delete(`${hand.runner} ${hand.index}`);
    if (!this.#anyStarted) return this.#doWithout();
    for (const ticket of hand.tickets) this.#reply(hand, ticket, ReplyKind.failed, why);
    this.pump();
  }

  #doWithout() {
    for (const hand of this.#hands.values()) hand.thread.terminate();
    this.#hands.clear();
    this.engine.module._app_do_without_workers();
    this.engine.wake();
  }
}

/**
 * @param {Engine} engine
 * @param {WebAssembly.Module} app the page's own code, in which workers run experiments
 */
export function runWorkers(engine, app) {
  const workers = new Workers(engine, app);
  engine.afterFrame.push(() => workers.pump());
}
