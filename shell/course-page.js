// Speaks with the page around an embedded app, as docs/links.md describes. All that may be said or
// done is in app/share/remote.hpp: no message here may be built from anything else.
import { framed } from "./dom.js";
import { withBytes } from "./memory.js";
import { Move } from "./protocol.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {object} Progress
 * @property {{ playing: boolean, seeking: boolean } | null} run
 * @property {{ questions: number, answered: number, right: number, finished: boolean, assigned: boolean } | null} quiz
 * @property {{ card: number, cards: number, done: boolean } | null} lesson
 * @typedef {{ progress: Progress, attempt: number }} Report
 */

const VERSION = 1;
const MOVING_INTERVAL_MS = 200;
const STEP_KEYS = /^(Arrow|Page)(?:(Right|Down)|Left|Up)$/;

/**
 * @param {string} origin
 * @param {object} message
 */
const post = (origin, message) => parent.postMessage({ stepback: VERSION, ...message }, origin);

/** @param {Progress} progress */
const isMoving = ({ run }) => run !== null && (run.playing || run.seeking);

class Conversation {
  #engine;
  /** The parent's origin, once it has spoken this protocol; and once it has spoken reveal.js's. */
  #host = "";
  #deck = "";
  /** @type {Report | null} */
  #seen = null;
  #told = "";
  #toldAt = -Infinity;
  #timer = 0;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    engine.afterFrame.push(() => this.#host && this.#tellNews());
    if (this.#report()) post("*", { type: "ready" });
  }

  /** @returns {Report | null} null unless the app is embedded, and always has been */
  #report() {
    return this.#engine.json(this.#engine.module._app_remote_report());
  }

  /** @param {MessageEvent} event from the parent */
  hear({ data, origin: named }) {
    const report = this.#report();
    if (!report) return;
    // A page on a disk has no origin to name. A frame never gets another parent.
    const origin = named === "null" || named === "file://" ? "*" : named;
    if (data === "slide:start" || data === "slide:stop") this.#deck = origin;
    if (data === "slide:stop") {
      // A seek is left to arrive, or the slide would come back at a step that nobody chose.
      const { run } = report.progress;
      if (!run?.seeking || run.playing) this.#obey({ type: "pause" });
      if (document.hasFocus()) parent.focus();
    }
    if (data?.stepback === undefined) return;
    const id = ["string", "number"].includes(typeof data.id) ? { id: data.id } : {};
    const refusal =
      data.stepback === VERSION
        ? this.#obey(data)
        : ["version", `this Stepback speaks version ${VERSION}`];
    if (data.stepback === VERSION) this.#host = origin;
    if (refusal) {
      post(origin, { type: "error", ...id, error: refusal[0], cause: refusal[1] });
    } else {
      post(origin, { type: "ok", ...id, ...this.#report()?.progress });
    }
    if (this.#host) this.#tellNews();
  }

  /**
   * @param {{ type?: unknown, link?: unknown, step?: unknown }} request
   * @returns {[string, string] | null} the kind of error, and its cause
   */
  #obey({ type, link, step }) {
    const { module } = this.#engine;
    if (type === "hello") return null;
    if (type === "open") {
      const cause =
        typeof link === "string"
          ? module.UTF8ToString(withBytes(module, link, module._app_remote_open))
          : "a link is a string";
      if (cause) return ["link", cause];
    } else {
      const move = Object.entries(Move).find(([name]) => name === type)?.[1];
      if (typeof move !== "number") return ["type", "there is no such request"];
      const goal = move === Move.seek ? step : 0;
      if (typeof goal !== "number" || goal < 0 || Math.floor(goal) !== goal)
        return ["step", "a step is a whole number, from 0"];
      if (!module._app_remote_make(move, goal)) return ["no-run", "there is no run to move"];
    }
    // Now, since a frame that is out of sight is given no turn to draw.
    this.#engine.frame();
    return null;
  }

  #tellNews() {
    clearTimeout(this.#timer);
    const now = this.#report();
    if (!now) return;
    this.#tellEvents(now);
    this.#seen = now;
    const moving = isMoving(now.progress);
    const wait = moving ? this.#toldAt + MOVING_INTERVAL_MS - performance.now() : 0;
    const text = JSON.stringify(now.progress);
    if (text !== this.#told && wait <= 0) {
      post(this.#host, { type: "progress", ...now.progress });
      this.#told = text;
      this.#toldAt = performance.now();
    }
    // A seek may end out of sight, with no frame to say so.
    if (moving) this.#timer = window.setTimeout(() => this.#tellNews(), MOVING_INTERVAL_MS);
  }

  /** @param {Report} now */
  #tellEvents({ progress: { quiz, lesson }, attempt }) {
    const before = this.#seen?.progress;
    if (lesson && JSON.stringify(lesson) !== JSON.stringify(before?.lesson))
      post(this.#host, { type: "card", ...lesson });
    if (!quiz || !before?.quiz || attempt !== this.#seen?.attempt) return;
    const { questions, answered, right, assigned } = quiz;
    if (answered > before.quiz.answered) {
      const correct = right > before.quiz.right;
      post(this.#host, { type: "answer", question: answered, questions, correct, assigned });
    }
    if (quiz.finished && !before.quiz.finished)
      post(this.#host, { type: "score", right, questions, assigned });
  }

  /** @param {string} key before the app has acted on it */
  handBack(key) {
    const { module } = this.#engine;
    const [, kind, forward] = STEP_KEYS.exec(key) ?? [];
    const isArrow = kind === "Arrow";
    if ((!kind && key !== "Escape") || !this.#report()) return;
    if (module._app_uses_key(!kind ? 0 : forward ? 1 : -1, isArrow)) return;
    // On an ordinary page, whoever steps to the end with an arrow may want to step back.
    if (!isArrow || this.#deck) parent.focus();
    const way = !kind ? "escape" : forward ? "forward" : "back";
    if (this.#host) post(this.#host, { type: "leave", way });
    else if (this.#deck && kind)
      parent.postMessage(JSON.stringify({ method: forward ? "next" : "prev" }), this.#deck);
  }
}

/** @type {Conversation | undefined} */
let conversation;
/**
 * What came while the module was loading, as a deck's greeting does.
 * @type {MessageEvent[]}
 */
const early = [];

if (framed) {
  addEventListener("message", (event) => {
    if (event.source !== parent) return;
    if (conversation) conversation.hear(event);
    else early.push(event);
  });
}

/** @param {Engine} engine */
export function serveCoursePage(engine) {
  if (!framed) return;
  conversation = new Conversation(engine);
  for (const event of early.splice(0)) conversation.hear(event);
}

/**
 * Lets the page around the app have the keyboard, if the app has no use for this key.
 * @param {string} key
 */
export const handBack = (key) => conversation?.handBack(key);
