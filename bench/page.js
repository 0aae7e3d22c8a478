// The built site in Chromium, for the benchmarks that need the real page.
import { launchChromium } from "../scripts/browser.js";
import { serve } from "../scripts/static-server.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @template T
 * @param {(page: Page) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function withPage(use) {
  const server = await serve("build/web/site");
  // Chromium's own renderer is the same on every machine.
  const browser = await launchChromium({ withMesa: false });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(120_000);
    // The app does all of a frame's work inside its animation callback.
    await page.addInitScript(`
      window.frameTimes = [];
      const request = requestAnimationFrame;
      let held = null;
      window.requestAnimationFrame = (callback) => request((time) => {
        if (held) return held.push(callback);
        const start = performance.now();
        callback(time);
        frameTimes.push(performance.now() - start);
      });
      window.holdFrames = (hold) => {
        for (const callback of held ?? []) request(callback);
        held = hold ? [] : null;
      };
      window.workerBytes = 0;
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener("message", ({ data }) => (workerBytes = Math.max(workerBytes, data.memory ?? 0)));
        }
      };`);
    await page.goto(server.address);
    await page.waitForFunction("window.stepback");
    return await use(page);
  } finally {
    await browser.close();
    server.close();
  }
}

/**
 * @param {Page} page
 * @param {string} link
 */
export async function open(page, link) {
  await page.evaluate(`stepback.open(${JSON.stringify(link)})`);
  await page.waitForFunction("!stepback.state().busy", null, { polling: 100 });
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {number} across how far along the control, from 0 to 1
 */
export async function click(page, name, across = 0.5) {
  /** @type {number[]} */
  await page.waitForFunction(`stepback.state().widgets[${JSON.stringify(name)}]`);
  const [x, y, width, height] = await page.evaluate(
    `stepback.state().widgets[${JSON.stringify(name)}]`,
  );
  await page.mouse.click(x + width * across, y + height / 2);
  // The press and the release each take a frame.
  await page.evaluate(
    "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
  );
}

/**
 * @param {number[]} values
 * @param {number} share
 * @returns {number}
 */
export function quantile(values, share = 0.5) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/**
 * @param {number} value
 * @returns {number}
 */
export const rounded = (value) => Number(value.toPrecision(3));

/**
 * @template Round
 * @param {Round[]} rounds
 * @returns {(figure: (round: Round) => number) => number} a figure's median, rounded
 */
export const medianOver = (rounds) => (figure) => rounded(quantile(rounds.map(figure)));
