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

/**
 * Everything that a first visit fetches, the copy for use offline included, in KB gzipped.
 * @param {import("playwright-core").Browser} browser
 * @param {string} link
 */
export async function firstVisit(browser, link = "") {
  /** @type {Map<string, Buffer[]>} */
  const sent = new Map();
  const server = await serve(SITE, {
    onSend: (path, body) => sent.set(path, [...(sent.get(path) ?? []), body]),
  });
  const page = await browser.newPage();
  try {
    await page.addInitScript(
      "addEventListener('stepback-ready', () => (window.whole = performance.now()))",
    );
    await page.goto(server.address + link);
    await page.waitForFunction("window.whole && navigator.serviceWorker.controller");
    const { firstFrame, whole, askedEarly } = await page.evaluate(() => {
      const [{ startTime: firstFrame }] = performance.getEntriesByName("first-frame");
      const askedEarly = performance
        .getEntriesByType("resource")
        .filter(({ startTime }) => startTime < firstFrame)
        .map(({ name }) => new URL(name).pathname);
      return { firstFrame, whole: Number(Reflect.get(window, "whole")), askedEarly };
    });
    // A browser asks for the last two when it likes.
    const early = new Set([...askedEarly, "/", "/icon.svg", "/manifest.webmanifest"]);
    const before = kilobytesOf([...early].flatMap((path) => sent.get(path) ?? []));
    return { before, all: kilobytesOf([...sent.values()].flat()), firstFrame, whole };
  } finally {
    await page.close();
    server.close();
  }
}

export async function load() {
  // Chromium's own renderer is the same on every machine.
  const browser = await launchChromium({ withMesa: false });
  for (const link of ["", "#sudoku", "#model"]) {
    const visits = [];
    for (let round = 0; round < 5; round += 1) visits.push(await firstVisit(browser, link));
    const [{ before, all }] = visits;
    const firstFrame = rounded(quantile(visits.map((visit) => visit.firstFrame)));
    const whole = rounded(quantile(visits.map((visit) => visit.whole)));
    console.log(
      `  ${link || "no link"}: ${before} KB gzipped before the first frame, of ${all} KB; on loopback, that frame after ${firstFrame} ms and all of the app after ${whole} ms`,
    );
  }
  await browser.close();
  console.log("  targets: 600 KB before the first frame of queens or Sudoku, and 800 KB in all");
  console.log(
    `  when first needed: the editor ${kilobytesOf(filesIn("editor"))} KB, Python ${kilobytesOf(filesIn("python"))} KB, Share ${kilobytesOf(filesIn("share"))} KB, the GIF encoder ${kilobytesOf(filesIn("gif"))} KB`,
  );
}
