// The app's drawers, in the browser's storage. Records go where a closing page can still write.
import { Input, StoreAction, StoreDrawer } from "./protocol.js";
import { SPARE_PREFIX } from "./spares.js";
import { Texts } from "./texts.js";

/** @typedef {import("./engine.js").Engine} Engine */

const FIRST_SETTINGS_KEY = "stepback";
const PREFIX = "stepback/";
const WORK_PREFIX = `${PREFIX}work-`;
// A database that never opens must not keep the app from starting.
const LONGEST_WAIT_MS = 5000;

/** @param {unknown} error */
const causeOf = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError"
    ? "this browser's storage is full"
    : "this browser has blocked storage";

export class Store {
  /** Called once an item has been added to the saved work. */
  onNewWork = () => {};
  #texts = new Texts();
  /** @type {(() => void)[] | null} */
  #restorers = null;
  #ready = Promise.race([
    this.#texts.refresh(),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);

  /**
   * @param {StoreAction} action
   * @param {string} key
   * @param {Uint8Array} bytes
   * @returns {string | Uint8Array | undefined}
   */
  #askTexts(action, key, bytes) {
    if (action === StoreAction.list) return [...this.#texts.stored].join("\n");
    if (action === StoreAction.read) return this.#texts.held.get(key);
    const failure = this.#texts.recentFailure();
    if (action === StoreAction.write && failure) return causeOf(failure);
    this.#texts.set(key, action === StoreAction.write ? bytes.slice() : null);
    return undefined;
  }

  /**
   * @param {StoreAction} action
   * @param {StoreDrawer} drawer
   * @param {string} key
   * @param {Uint8Array} bytes
   * @returns {string | null} for a write, why it failed
   */
  #askRecords(action, drawer, key, bytes) {
    try {
      const storage = drawer === StoreDrawer.tab ? sessionStorage : localStorage;
      const name = drawer === StoreDrawer.first_settings ? FIRST_SETTINGS_KEY : PREFIX + key;
      if (action === StoreAction.read) return storage.getItem(name);
      if (action === StoreAction.write) {
        const isNewWork = name.startsWith(WORK_PREFIX) && storage.getItem(name) === null;
        storage.setItem(name, new TextDecoder().decode(bytes));
        // Not now: the app is in the middle of a call.
        if (isNewWork) queueMicrotask(this.onNewWork);
      }
      if (action === StoreAction.erase) storage.removeItem(name);
      if (action !== StoreAction.list) return null;
      return Object.keys(storage)
        .filter((each) => each.startsWith(PREFIX))
        .map((each) => each.slice(PREFIX.length))
        .join("\n");
    } catch (error) {
      return action === StoreAction.write ? causeOf(error) : null;
    }
  }

  /**
   * @param {StoreAction} action
   * @param {StoreDrawer} drawer
   * @param {string} key
   * @param {Uint8Array} bytes
   */
  #ask(action, drawer, key, bytes = new Uint8Array()) {
    return drawer === StoreDrawer.texts
      ? this.#askTexts(action, key, bytes)
      : this.#askRecords(action, drawer, key, bytes);
  }

  /**
   * @param {StoreDrawer} drawer
   * @param {string} key
   * @returns {() => void} puts it back as it is now
   */
  #restorerOf(drawer, key) {
    const now = this.#ask(StoreAction.read, drawer, key);
    const bytes = typeof now === "string" ? new TextEncoder().encode(now) : now;
    return () => {
      if (bytes) this.#ask(StoreAction.write, drawer, key, bytes);
      // A text that could not be read may be stored all the same, and a spare one does no harm.
      else if (drawer !== StoreDrawer.texts) this.#ask(StoreAction.erase, drawer, key);
    };
  }

  /**
   * If `call` throws, what the app stored or erased in it is put back.
   * @template T
   * @param {() => T} call
   */
  allOrNothing(call) {
    this.#restorers = [];
    try {
      return call();
    } catch (error) {
      for (const restore of this.#restorers.reverse()) restore();
      throw error;
    } finally {
      this.#restorers = null;
    }
  }

  /**
   * Before the app starts: answers web_store.cpp.
   * @param {import("./stepback.js").Module} module
   */
  async serve(module) {
    /** @type {Uint8Array} */
    let waiting = new Uint8Array();
    /** @type {(action: StoreAction, drawer: StoreDrawer, key: number, at: number, size: number) => number} */
    const askStore = (action, drawer, key, at, size) => {
      const bytes = module.HEAPU8.subarray(at, at + size);
      if (action === StoreAction.fetch) {
        bytes.set(waiting);
        return -1;
      }
      const name = module.UTF8ToString(key);
      if (action === StoreAction.write || action === StoreAction.erase)
        this.#restorers?.push(this.#restorerOf(drawer, name));
      const answer = this.#ask(action, drawer, name, bytes);
      if (answer === null || answer === undefined) return -1;
      waiting = typeof answer === "string" ? new TextEncoder().encode(answer) : answer;
      return waiting.length;
    };
    Object.assign(module, { askStore });
    await this.#ready;
  }

  /**
   * Once it has started: tells it of other tabs, and of the page's end.
   * @param {Engine} engine
   */
  keepInStep(engine) {
    this.#texts.onFailure = (error) => engine.send(Input.storage_failed, causeOf(error));
    addEventListener("storage", async ({ key, newValue, storageArea }) => {
      if (newValue !== null && key?.startsWith(SPARE_PREFIX)) await this.#texts.refresh();
      if (storageArea !== localStorage || (key && !key.startsWith(PREFIX))) return;
      engine.send(Input.stored_elsewhere, key?.slice(PREFIX.length));
      if (key?.startsWith(WORK_PREFIX)) await this.#texts.refresh();
    });
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener("pageshow", async ({ persisted }) => {
      if (!persisted) return;
      await this.#texts.refresh();
      engine.send(Input.stored_elsewhere);
    });
    const save = () => {
      engine.save();
      this.#texts.keepSpares();
    };
    // A phone closes a hidden page with no further event.
    document.addEventListener("visibilitychange", save);
    addEventListener("pagehide", save);
  }
}
