import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../scripts/browser.js";
import { serve } from "../scripts/static-server.js";
import { quantile, rounded } from "./page.js";

const SITE = "build/web/site";

/** @param {Buffer[]} bodies */
const kilobytesOf = (bodies) =>
  rounded(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000);

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(`${SITE}/${folder}`).map((name) => readFileSync(`${SITE}/${folder}/${name}`));

/** Everything that a first visit fetches, the copy for use offline included. */
export async function load() {
  /** @type {Buffer[]} */
  const sent = [];
  const server = await serve(SITE, { onSend: (_, body) => sent.push(body) });
  // Chromium's own renderer is the same on every machine.
  const browser = await launchChromium({ withMesa: false });
  const times = [];
  for (let round = 0; round < 5; round += 1) {
    sent.length = 0;
    const page = await browser.newPage();
    await page.addInitScript(
      "addEventListener('stepback-ready', () => (window.firstFrame = performance.now()))",
    );
    await page.goto(server.address);
    await page.waitForFunction("window.firstFrame && navigator.serviceWorker.controller");
    times.push(await page.evaluate("firstFrame"));
    await page.close();
  }
  await browser.close();
  server.close();
  console.log(
    `  ${sent.length} files, ${kilobytesOf(sent)} KB gzipped (target 800); first frame after ${rounded(quantile(times))} ms on loopback`,
  );
  console.log(
    `  when first needed: the editor ${kilobytesOf(filesIn("editor"))} KB, Python ${kilobytesOf(filesIn("python"))} KB, Share ${kilobytesOf(filesIn("share"))} KB, the GIF encoder ${kilobytesOf(filesIn("gif"))} KB`,
  );
}
