// Runs the app's module, which may at first be only its first part: the same module, with a trap in
// place of each function that has yet to come. A call that meets one is taken back, and is held,
// with all that follows it, until the whole module takes over the same memory.
import { withPlaceholders } from "./instance.js";
import createModule from "./stepback.js";

class Absent extends Error {}

/**
 * @template T
 * @param {WebAssembly.Exports} exports
 * @param {new (...given: never[]) => T} kind
 * @returns {T[]}
 */
const exported = (exports, kind) =>
  /** @type {T[]} */ (Object.values(exports).filter((each) => each instanceof kind));

export class Runtime {
  /** @type {import("./stepback.js").Module} */
  module = /** @type {never} */ (undefined);
  /** Called when input begins to be held. */
  onHold = () => {};
  /** @type {(exports: WebAssembly.Exports) => void} */
  #announce = () => {};
  /** @type {Promise<WebAssembly.Exports>} */
  wholeExports = new Promise((resolve) => (this.#announce = resolve));

  #store;
  /** @type {WebAssembly.Exports} */
  #exports = {};
  /** @type {WebAssembly.Imports} */
  #imports = {};
  /** @type {(instance: { exports: object }) => void} */
  #giveToGlue = () => {};
  /** @type {(() => void)[]} */
  #held = [];
  /** Whether a call that starts now must be one that can be taken back. */
  #wary = false;
  #copy = new Uint8Array();

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * @param {WebAssembly.Module} compiled
   * @param {object} options Emscripten's
   */
  async start(compiled, options) {
    this.module = await new Promise((resolve, reject) => {
      /** @type {(imports: WebAssembly.Imports, receive: (made: { exports: object }) => void) => object} */
      const instantiateWasm = (imports, receive) => {
        this.#imports = withPlaceholders(imports);
        this.#giveToGlue = receive;
        return WebAssembly.instantiate(compiled, this.#imports)
          .then(({ exports }) => this.#adopt(exports))
          .catch(reject);
      };
      createModule({ ...options, instantiateWasm, locateFile: String }).then(resolve, reject);
    });
    return this.module;
  }

  /**
   * The glue keeps the functions that it is first given, so it gets ones that look for the latest.
   * @param {WebAssembly.Exports} exports
   */
  #adopt(exports) {
    this.#exports = exports;
    /** @type {(name: string, value: unknown) => unknown} */
    const forGlue = (name, value) => {
      if (value instanceof WebAssembly.Table) return { get: this.#callbackAt.bind(this) };
      if (typeof value !== "function") return value;
      return (/** @type {number[]} */ ...given) => this.#call(this.#exports[name], given);
    };
    const entries = Object.entries(exports).map(([name, value]) => [name, forGlue(name, value)]);
    this.#giveToGlue({ exports: Object.fromEntries(entries) });
  }

  /**
   * SDL hears of resizing and hiding through these.
   * @param {number} slot
   */
  #callbackAt(slot) {
    return (/** @type {number[]} */ ...given) =>
      this.inTurn(() => this.#call(exported(this.#exports, WebAssembly.Table)[0].get(slot), given));
  }

  /**
   * @param {unknown} callee
   * @param {number[]} given
   */
  #call(callee, given) {
    const call = () => /** @type {Function} */ (callee)(...given);
    if (!this.#wary) return call();
    // The glue calls back into the module, as part of this call.
    this.#wary = false;
    const goBack = this.#remember();
    try {
      return this.#store.allOrNothing(call);
    } catch (error) {
      // If the trap is a real fault, it comes again in the whole module.
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      goBack();
      throw new Absent();
    } finally {
      this.#wary = true;
    }
  }

  /** @returns {() => void} puts the module back as it is now */
  #remember() {
    const size = this.module._sbrk(0);
    if (this.#copy.length < size) this.#copy = new Uint8Array(Math.ceil(1.5 * size));
    this.#copy.set(this.module.HEAPU8.subarray(0, size));
    // The only one is the stack's pointer, which is exported for Share's module.
    const [stack] = exported(this.#exports, WebAssembly.Global);
    const top = stack.value;
    return () => {
      this.module.HEAPU8.set(this.#copy.subarray(0, size));
      stack.value = top;
    };
  }

  /** For a first part, once it has started. */
  bewareOfAbsent() {
    this.#wary = true;
  }

  get holding() {
    return this.#held.length > 0;
  }

  /**
   * Does it now if it can, and otherwise once the module is whole. It may then have been begun
   * already, so it must change nothing before its last call to the module but by calling inTurn.
   * @param {() => void} action
   */
  inTurn(action) {
    if (!this.holding && this.atOnce(() => [action()])) return;
    if (this.#held.push(action) === 1) this.onHold();
  }

  /**
   * @template T
   * @param {() => T} question
   * @returns {T | undefined} nothing if it needs the rest
   */
  atOnce(question) {
    try {
      return question();
    } catch (error) {
      if (error instanceof Absent) return undefined;
      throw error;
    }
  }

  /** @param {WebAssembly.Module} [whole] none if it was started with that */
  async complete(whole) {
    if (whole) {
      const { exports } = await WebAssembly.instantiate(whole, this.#imports);
      const [memory] = exported(exports, WebAssembly.Memory);
      const { HEAPU8: before } = this.module;
      this.#wary = false;
      this.#copy = new Uint8Array();
      memory.grow((before.length - memory.buffer.byteLength) / 65_536);
      new Uint8Array(memory.buffer).set(before.subarray(0, this.module._sbrk(0)));
      this.#adopt(exports);
    }
    this.#announce(this.#exports);
    for (const action of this.#held.splice(0)) {
      try {
        action();
      } catch (error) {
        reportError(error);
      }
    }
  }
}
