// WebKit, driven through WebDriver, as the part of Puppeteer's Page that a Visitor uses.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, startDisplay } from "../desktop/screen.js";

const KEYS = {
  Enter: "\uE007",
  Escape: "\uE00C",
  Space: "\uE00D",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
};

// Two presses on one spot within this are a double click, which Puppeteer's and Playwright's never are.
const DOUBLE_CLICK_MS = 600;

// WebDriver has no console, so the page keeps its own errors from the first call on.
const WATCH_ERRORS = `
  if (!window.uncaught) {
    window.uncaught = [];
    addEventListener("error", ({ message }) => uncaught.push(message));
    addEventListener("unhandledrejection", ({ reason }) => uncaught.push(String(reason)));
  }`;

async function call(method, address, body) {
  const response = await fetch(address, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class Page extends EventEmitter {
  #session;
  #lastClick = { x: NaN, y: NaN, time: 0 };

  constructor(session) {
    super();
    this.#session = session;
  }

  #post(path, body = {}) {
    return call("POST", `${this.#session}/${path}`, body);
  }

  #act(type, ...actions) {
    return this.#post("actions", { actions: [{ type, id: type, actions }] });
  }

  #strike(values) {
    const strokes = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return this.#act("key", ...values.flatMap(strokes));
  }

  keyboard = {
    press: (key) => this.#strike([KEYS[key] ?? key]),
    type: (text) => this.#strike([...text]),
  };

  mouse = {
    move: (x, y) =>
      this.#act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
    down: () => this.#act("pointer", { type: "pointerDown", button: 0 }),
    up: () => this.#act("pointer", { type: "pointerUp", button: 0 }),
    click: async (x, y) => {
      const last = this.#lastClick;
      if (Math.hypot(x - last.x, y - last.y) < 10)
        await sleep(Math.max(0, last.time + DOUBLE_CLICK_MS - Date.now()));
      await this.mouse.move(x, y);
      await this.mouse.down();
      await this.mouse.up();
      this.#lastClick = { x, y, time: Date.now() };
    },
  };

  setDefaultTimeout() {}

  goto(url) {
    return this.#post("url", { url });
  }

  reload() {
    return this.#post("refresh");
  }

  async evaluate(action, ...args) {
    // As text, since the driver cannot pass on a rejection or a DOMRect.
    const script = `${WATCH_ERRORS}
      return Promise.resolve((${action})(...arguments)).then(
        (value) => JSON.stringify({ value, errors: uncaught.splice(0) }),
        (error) => JSON.stringify({ failure: String(error) }),
      );`;
    const answer = await this.#post("execute/sync", { script, args });
    const { value, errors, failure } = JSON.parse(answer);
    if (failure) throw new Error(failure);
    for (const stack of errors) this.emit("pageerror", { stack });
    return value;
  }

  /** A script fails if the page is replaced while it runs. */
  waitForFunction(check) {
    return eventually(() => this.evaluate(check).catch(() => false));
  }

  async click(selector) {
    const { x, y, width, height } = await this.evaluate(
      (wanted) => document.querySelector(wanted).getBoundingClientRect(),
      selector,
    );
    await this.mouse.click(x + width / 2, y + height / 2);
  }

  async screenshot() {
    return Buffer.from(await call("GET", `${this.#session}/screenshot`), "base64");
  }
}

/** Each has a browser of its own, with nothing stored. */
export async function openPage(context) {
  let session = null;
  // Before the driver is ended, which would leave the browser running.
  context.after(() => session && call("DELETE", session));
  const { env, children } = await startDisplay(context, "1400x1000");
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  children.push(
    spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" }),
  );
  await eventually(() => call("GET", `${driver}/status`).catch(() => false));
  const { sessionId } = await call("POST", `${driver}/session`, { capabilities: {} });
  session = `${driver}/session/${sessionId}`;
  await call("POST", `${session}/window/rect`, { x: 0, y: 0, width: 1280, height: 840 });
  return new Page(session);
}
