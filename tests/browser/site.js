// Drives the built site as a person would. Every test fails on a console error or a blank canvas.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../../scripts/browser.js";
import { serve } from "../../scripts/static-server.js";
import { Picture } from "./picture.js";

export const server = await serve("build/web/site");
export const browser = await launchChromium();
after(async () => {
  await browser.close();
  server.close();
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export class Visitor {
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.stack));
  }

  state() {
    return this.page.evaluate(() => window.stepback.state());
  }

  /** Waits until the state satisfies `check`, and returns it. */
  async until(check, seconds = 30) {
    for (const end = Date.now() + 1000 * seconds; ; await this.page.waitForTimeout(25)) {
      const state = await this.state();
      if (check(state)) return state;
      assert.ok(
        Date.now() < end,
        `never true: ${check}\n${JSON.stringify({ ...state, widgets: undefined }).slice(0, 1500)}`,
      );
    }
  }

  /** Lets the app draw the result of the last input. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let i = 0; i < 3; i += 1) await new Promise(requestAnimationFrame);
    });
    return this.state();
  }

  async ready() {
    await this.page.waitForFunction(() => window.stepback);
    return this.until((state) => !state.seeking);
  }

  async open(link) {
    await this.page.evaluate((text) => window.stepback.open(text), link);
    await this.ready();
    return this.settle();
  }

  async point(name, across = 0.5, down = 0.5) {
    const [x, y, width, height] = (
      await this.until((state) => state.widgets[name], 10).catch(() => assert.fail(`no ${name}`))
    ).widgets[name];
    return [x + width * across, y + height * down];
  }

  async click(...where) {
    await this.page.mouse.click(...(await this.point(...where)));
    return this.settle();
  }

  async tap(...where) {
    await this.page.touchscreen.tap(...(await this.point(...where)));
    return this.settle();
  }

  async hover(...where) {
    await this.page.mouse.move(...(await this.point(...where)));
    return this.settle();
  }

  async drag(name, from, to) {
    await this.hover(name, from);
    await this.page.mouse.down();
    await this.settle();
    await this.page.mouse.move(...(await this.point(name, to)), { steps: 4 });
    await this.settle();
    await this.page.mouse.up();
    return this.settle();
  }

  async swipe([x, y], [toX, toY]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (let i = 0; i <= 6; i += 1) {
      const touchPoints = [{ x: x + ((toX - x) * i) / 6, y: y + ((toY - y) * i) / 6 }];
      await session.send("Input.dispatchTouchEvent", {
        type: i === 0 ? "touchStart" : "touchMove",
        touchPoints,
      });
      await this.settle();
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return this.settle();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    return this.settle();
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    return this.press("ControlOrMeta+v");
  }

  /** Types into the dialog that a control opens. */
  async answer(name, text) {
    await this.click(name);
    await this.page.locator("#prompt-text").fill(text);
    await this.page.locator("#prompt-ok").click();
    return this.settle();
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }

  async picture() {
    return Picture.fromPng(await this.page.screenshot());
  }
}

/** `options` are Playwright's for a context, and `before`, a script to run ahead of the page's. */
export function visit(title, link, { before, ...options }, scenario) {
  test(title, async (context) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const profile = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      permissions,
      ...options,
    });
    context.after(() => profile.close());
    const visitor = new Visitor(await profile.newPage());
    if (before) await profile.addInitScript(before);
    await visitor.page.goto(server.address + link);
    await visitor.ready();
    await visitor.settle();
    await scenario(visitor, visitor.page, context);
    assert.ok(!(await visitor.picture()).isBlank(), "the canvas is blank");
    assert.deepEqual(visitor.errors, []);
  });
}
