// Makes the README's animation from the built site. Run it through ./dev animation.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "./browser.js";
import { serve } from "./static-server.js";

/** @type {(count: number, link: (index: number) => string) => string[]} */
const frames = (count, link) => Array.from({ length: count }, (_, index) => link(index));
// Each scene is its links, and how long each is shown in hundredths of a second.
const SCENES = [
  { delay: 70, links: frames(10, (i) => `#queens?algorithm=forward-checking&step=${91 + i}`) },
  { delay: 70, links: frames(5, (i) => `#sudoku?algorithm=propagation&step=${10 + i}`) },
  {
    delay: 90,
    links: frames(4, (i) => `#model?name=australia&algorithm=forward-checking&step=${1 + i}`),
  },
  { delay: 50, links: frames(7, (i) => `#queens?algorithm=annealing&step=${620 * i}`) },
  { delay: 250, links: ["#experiment"] },
];

const folder = mkdtempSync(join(tmpdir(), "stepback-"));
const server = await serve("build/web/site");
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 760 },
    reducedMotion: "reduce",
  });
  await page.goto(server.address);
  await page.waitForFunction("window.stepback");
  const inputs = [];
  for (const { delay, links } of SCENES) {
    for (const link of links) {
      await page.evaluate(`stepback.open(${JSON.stringify(link)})`);
      await page.waitForFunction("!stepback.state().busy");
      await page.waitForTimeout(200);
      const path = join(folder, `${inputs.length}.png`);
      await page.screenshot({ path });
      inputs.push("-delay", String(delay), path);
    }
  }
  execFileSync("convert", [
    ...inputs,
    "+dither",
    "-colors",
    "200",
    "-layers",
    "Optimize",
    "docs/stepback.gif",
  ]);
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
