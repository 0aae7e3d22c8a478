// Uses the page as a person would, through Playwright or Puppeteer.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Picture } from "./picture.js";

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
    for (const end = Date.now() + 1000 * seconds; ; await sleep(25)) {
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

  async reload() {
    await this.page.reload();
    await this.ready();
    return this.settle();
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
    return Picture.fromPng(Buffer.from(await this.page.screenshot()));
  }
}
