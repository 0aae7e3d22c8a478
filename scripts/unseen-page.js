// Runs the app's module under Node, in a page that shows nothing. Its clock moves only when it is
// read, so the same calls always do the same work.
import { readFileSync } from "node:fs";
import { withPlaceholders } from "../shell/instance.js";
import { withBytes } from "../shell/memory.js";

/**
 * @typedef {{ width: number, height: number, ratio: number, dark: boolean, touch: boolean }} Device
 * @typedef {{ screen: string, address: string, error: string | null, busy: boolean, params?: object,
 *   labels: Record<string, string>, widgets: Record<string, number[]> }} State
 */

const [MAX_TEXTURE_SIZE, ACTIVE_UNIFORMS] = [0x0d33, 0x8b86];
const nothing = () => {};

/** @type {Record<string | symbol, unknown>} all else that WebGL is asked gives an object */
const GL_ANSWERS = {
  getError: () => 0,
  getParameter: (/** @type {number} */ name) => (name === MAX_TEXTURE_SIZE ? 4096 : 0),
  getProgramParameter: (/** @type {object} */ _, /** @type {number} */ name) =>
    name === ACTIVE_UNIFORMS ? 0 : 1,
  getShaderParameter: () => 1,
  getSupportedExtensions: () => [],
  getExtension: () => null,
};

/**
 * @param {string} gluePath
 * @param {string} protocolPath
 */
export async function importBuilt(gluePath, protocolPath) {
  // Node would take a file in a build folder for CommonJS.
  /** @param {string} path */
  const imported = (path) => import(`data:text/javascript;base64,${readFileSync(path, "base64")}`);
  /** @type {typeof import("../shell/protocol.js")} */
  const protocol = await imported(protocolPath);
  /** @type {typeof import("../shell/stepback.js")} */
  const glue = await imported(gluePath);
  return { ...protocol, createModule: glue.default };
}

export class UnseenPage {
  /** @type {import("../shell/stepback.js").Module} */
  module = /** @type {never} */ (undefined);
  /** @type {WebAssembly.Exports} */
  exports = {};
  /** @type {Map<string, (event: object) => void>} */
  #listeners = new Map();
  #names;
  #device;

  /**
   * @param {Awaited<ReturnType<typeof importBuilt>>} names
   * @param {Device} device
   * @param {Map<string, Uint8Array>[]} drawers what is stored, which a later page may be given
   */
  constructor(names, device, drawers = []) {
    this.#names = names;
    this.#device = device;
    this.drawers = drawers;
  }

  /** Makes this page the one that the glue sees. */
  #takeGlobals() {
    let now = 0;
    const events = {
      addEventListener: this.#listeners.set.bind(this.#listeners),
      removeEventListener: nothing,
    };
    const gl = new Proxy({}, { get: (_, name) => GL_ANSWERS[name] ?? Object });
    const getBoundingClientRect = () => this.#device;
    const canvas = { ...events, style: {}, getContext: () => gl, getBoundingClientRect };
    Object.assign(globalThis, events, {
      window: globalThis,
      document: { ...events, body: {}, querySelector: () => canvas },
      WebGLRenderingContext: Object,
      performance: { now: () => (now += 0.25) },
      pageXOffset: 0,
      pageYOffset: 0,
    });
    Date.now = () => 1.8e12 + Math.round(now);
    this.resize(this.#device);
    return canvas;
  }

  /** @type {Uint8Array} */
  #answer = new Uint8Array();

  /** @type {(action: number, drawer: number, key: number, at: number, size: number) => number} */
  #askStore = (action, drawer, key, at, size) => {
    const { StoreAction } = this.#names;
    const held = (this.drawers[drawer] ??= new Map());
    const name = this.module.UTF8ToString(key);
    if (action === StoreAction.fetch) this.module.HEAPU8.set(this.#answer, at);
    if (action === StoreAction.write) held.set(name, this.module.HEAPU8.slice(at, at + size));
    if (action === StoreAction.erase) held.delete(name);
    if (action === StoreAction.list) this.#answer = Buffer.from([...held.keys()].join("\n"));
    else if (action === StoreAction.read && held.has(name))
      this.#answer = /** @type {Uint8Array} */ (held.get(name));
    else return -1;
    return this.#answer.length;
  };

  /**
   * @param {WebAssembly.Module} code
   * @param {string} link
   * @param {string} visit that of the history's entry, for a reload
   */
  async load(code, link, visit = "") {
    this.module = await this.#names.createModule({
      canvas: this.#takeGlobals(),
      lettering: { addFont: nothing, widthOf: () => 10, print: () => [] },
      askStore: this.#askStore,
      locateFile: String,
      /** @type {(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => WebAssembly.Exports) => object} */
      instantiateWasm: (imports, receive) =>
        (this.exports = receive(new WebAssembly.Instance(code, withPlaceholders(imports)))),
    });
    const { module } = this;
    const failure = module.UTF8ToString(
      withBytes(module, "https://example.edu/", (site) => module._app_start(2, 1, true, site)),
    );
    if (failure) throw new Error(failure);
    this.send("arrive", `${visit} ${link}`);
    this.draw();
  }

  /**
   * @param {keyof typeof import("../shell/protocol.js").Input} what
   * @param {string} text
   */
  send(what, text = "") {
    const { module } = this;
    withBytes(module, text, (bytes, size) =>
      module._app_send(this.#names.Input[what], bytes, size),
    );
    this.draw();
  }

  /**
   * @param {keyof typeof import("../shell/protocol.js").PointerKind} kind
   * @param {number[]} place
   */
  point(kind, [x, y]) {
    const { module } = this;
    const { Motion, PointerKind } = this.#names;
    for (const motion of [Motion.finger, Motion.wheel, Motion.pinch])
      module._app_takes(motion, x, y, 1);
    const seconds = performance.now() / 1000;
    module._app_point(PointerKind[kind], x, y, this.#device.touch, 1, seconds);
    this.draw();
  }

  /** @param {Device} device */
  resize(device) {
    const { width, height, ratio } = (this.#device = device);
    Object.assign(globalThis, {
      screen: device,
      devicePixelRatio: ratio,
      innerWidth: width,
      outerWidth: width,
      innerHeight: height,
      outerHeight: height,
    });
    for (const listener of this.#listeners.values()) listener({ target: globalThis });
  }

  /** A frame, and all that the page asks after one. */
  draw() {
    const { module } = this;
    const { ratio, dark, touch } = this.#device;
    module._app_frame(0.1, ratio, dark, false, touch);
    module._app_controls();
    module._app_pump();
    module._app_address(true);
    module._app_address(false);
    module._app_visit();
    module._app_hurry();
    module._sbrk(0);
  }

  /** @returns {State} */
  state() {
    return JSON.parse(this.module.UTF8ToString(this.module._app_state()));
  }
}
