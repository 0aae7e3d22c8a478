// Calls into the WebAssembly module, and asks for frames only while something changes.
import { withBytes } from "./memory.js";
import { Input } from "./protocol.js";

/**
 * @typedef {import("./stepback.js").Module} Module
 * @typedef {import("./protocol.js").Frame} Frame
 */

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const touchScreen = matchMedia("(pointer: coarse)");

export class Engine {
  /** @type {((frame: Frame) => void)[]} */
  afterFrame = [];
  /** No frames are drawn while the graphics context is lost. */
  suspended = false;
  hasDrawn = false;
  #request = 0;
  #timer = 0;
  #between = new MessageChannel();
  #turnAsked = false;
  #seeking = false;
  /** Workers or a seek are busy, and the next frame is only to show their progress. */
  #inBackground = false;
  #lastTime = performance.now();

  #frameUnfinished = false;
  #runtime;

  /** @param {import("./runtime.js").Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    this.module = runtime.module;
    /** Whatever may call the module before that is whole must do so within one of these. */
    this.inTurn = runtime.inTurn.bind(runtime);
    this.atOnce = runtime.atOnce.bind(runtime);

    this.#between.port1.onmessage = () => this.inTurn(() => this.#betweenFrames());
    for (const query of [dark, reducedMotion, touchScreen])
      query.addEventListener("change", () => this.wake());
    document.addEventListener("visibilitychange", () => {
      this.#lastTime = performance.now();
    });
  }

  /**
   * @param {import("./protocol.js").Input} what
   * @param {string | Uint8Array} data
   */
  send(what, data = "") {
    this.inTurn(() => this.#deliver(what, data));
  }

  /**
   * @param {import("./protocol.js").Input} what
   * @param {string | Uint8Array} data
   */
  #deliver(what, data) {
    withBytes(this.module, data, (bytes, size) => this.module._app_send(what, bytes, size));
    this.wake();
  }

  /** It goes ahead of any input that is held, since the page may be about to end. */
  save() {
    // Until the app has opened its link, it does not know whose work it may touch.
    if (!this.hasDrawn || !this.atOnce(() => [this.#deliver(Input.save, "")]))
      this.send(Input.save);
  }

  /**
   * @param {number} pointer
   * @returns {any}
   */
  json(pointer) {
    return JSON.parse(this.module.UTF8ToString(pointer));
  }

  /**
   * @param {boolean} brief with a digest in place of a model's text
   * @returns {string}
   */
  address(brief = false) {
    return this.module.UTF8ToString(this.module._app_address(brief));
  }

  /** @returns {string} */
  visit() {
    return this.module.UTF8ToString(this.module._app_visit());
  }

  wake() {
    if (this.#runtime.holding) return;
    this.#request ||= requestAnimationFrame(() => this.frame());
  }

  #askForTurn() {
    if (!this.#turnAsked) this.#between.port2.postMessage(null);
    this.#turnAsked = true;
  }

  /** A seek also works between frames, in slices that let input and drawing go first. */
  #betweenFrames() {
    this.#turnAsked = false;
    if (this.#inBackground) {
      // Drawing gets a fifth of the time: most frames with a graphics card, and few without.
      this.#inBackground = false;
      clearTimeout(this.#timer);
      const frameCost = performance.now() - this.#lastTime;
      this.#timer = window.setTimeout(() => this.wake(), Math.min(250, 4 * frameCost));
    }
    if (!this.#seeking) return;
    this.#seeking = !document.hidden && this.module._app_hurry() !== 0;
    if (this.#seeking) this.#askForTurn();
    else this.wake();
  }

  /** Also called straight from an event, where the clipboard or a file dialog needs the gesture. */
  frame() {
    this.inTurn(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
    this.#request = 0;
    if (this.suspended) return;
    // The module has gone back to before that frame, but WebGL has not.
    if (this.#frameUnfinished) this.module._app_rebuild_renderer();
    this.#frameUnfinished = true;
    const now = performance.now();
    const seconds = (now - this.#lastTime) / 1000;
    this.#lastTime = now;
    /** @type {Frame} */
    const frame = this.json(
      this.module._app_frame(
        seconds,
        devicePixelRatio,
        dark.matches,
        reducedMotion.matches,
        touchScreen.matches,
      ),
    );
    this.#frameUnfinished = false;
    this.hasDrawn = true;
    for (const listener of this.afterFrame) this.inTurn(() => listener(frame));
    this.#seeking = frame.seeking;
    this.#inBackground = frame.rest !== null && frame.rest > 0 && frame.rest < 0.1;
    if (this.#seeking || this.#inBackground) this.#askForTurn();
    if (frame.rest === 0) this.wake();
    else if (frame.rest !== null)
      this.#timer = window.setTimeout(() => this.wake(), frame.rest * 1000);
  }
}
