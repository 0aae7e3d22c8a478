import { statSync } from "node:fs";
import { measure } from "./command.js";
import { click, open, quantile, rounded, withPage } from "./page.js";

const hardPuzzle = () =>
  measure([
    "build/native/stepback",
    ..."generate --size 16 --level hard --seed 1".split(" "),
  ]).output.trim();

/** 500 vertices and about 3,000 edges, which four colours keep a search busy on. */
function largeGraph() {
  const edges = [];
  for (let vertex = 0; vertex < 500; vertex++) {
    for (const stride of [1, 2, 23, 24, 47, 25 + (vertex % 19)])
      edges.push(`${vertex + 1} ${((vertex + stride) % 500) + 1}`);
  }
  return `#model?colours=4&text=${encodeURIComponent(edges.join("\n"))}`;
}

const runs = () => ({
  "backtracking, N = 40": "#queens?n=40",
  "forward checking, N = 64": "#queens?n=64&all=1&algorithm=forward-checking",
  "annealing, N = 1,000":
    "#queens?n=1000&algorithm=annealing&temperature=1000&decay=0.999999&threshold=1e-9",
  "min-conflicts, N = 100,000": "#queens?n=100000&algorithm=min-conflicts&start=random",
  "Sudoku, 16 x 16": `#sudoku?algorithm=forward-checking&puzzle=${hardPuzzle()}`,
  "a graph of 500 vertices, backtracking": `${largeGraph()}&algorithm=backtracking&all=1`,
  "a graph of 500 vertices, min-conflicts": `${largeGraph()}&algorithm=min-conflicts&max-steps=100000000`,
});

/** Main-thread time for each frame, playing at top speed with the tree or the charts on. */
export async function frames() {
  await withPage(async (page) => {
    for (const [title, link] of Object.entries(runs())) {
      await open(page, link);
      await click(page, "speed", 0.99);
      await click(page, "play");
      await page.waitForFunction("stepback.state().playing");
      await page.evaluate("frameTimes.length = 0");
      await page.waitForFunction("frameTimes.length >= 400 || !stepback.state().playing", null, {
        polling: 1000,
      });
      /** @type {number[]} */
      const times = await page.evaluate("frameTimes");
      const within = (100 * times.filter((time) => time <= 16).length) / times.length;
      console.log(
        `  ${title}: ${rounded(within)}% of ${times.length} frames within 16 ms (target 99%); ` +
          `median ${rounded(quantile(times))} ms, worst ${rounded(quantile(times, 1))} ms`,
      );
    }
  });
}

/** The size of a GIF, the time to make it, and the main thread's frames meanwhile. */
export async function gif() {
  await withPage(async (page) => {
    // A GIF's frames are painted and read in timers. Those that only set another are left out.
    await page.evaluate(`{
      const { prototype } = WebGLRenderingContext;
      const { readPixels } = prototype;
      prototype.readPixels = function (...given) {
        const start = performance.now();
        readPixels.apply(this, given);
        window.waited += performance.now() - start;
      };
      const later = setTimeout;
      window.setTimeout = (task, delay) => later(() => {
        const start = performance.now();
        task();
        const took = performance.now() - start;
        if (took > 1) frameTimes.push(took);
      }, delay);
    }`);
    for (const count of [100, 600]) {
      await open(page, "#queens");
      for (const name of ["share", "share-part:animation"]) await click(page, name);
      for (const [end, step] of Object.entries({ first: 0, last: count - 1 })) {
        await click(page, `${end}-step`);
        await page.fill("#prompt-text", String(step));
        await page.click("#prompt-ok");
        await page.waitForFunction("stepback.state().widgets['save-gif']");
      }
      const arrival = page.waitForEvent("download", { timeout: 0 });
      const start = performance.now();
      await page.evaluate("frameTimes.length = window.waited = 0");
      await click(page, "save-gif");
      const { size } = statSync(await (await arrival).path());
      const seconds = (performance.now() - start) / 1000;
      /** @type {number[]} */
      const times = await page.evaluate("frameTimes");
      const waited = Number(await page.evaluate("waited")) / times.reduce((a, b) => a + b);
      console.log(
        `  ${count} frames of 8 queens: ${rounded(size / 1000)} KB in ${rounded(seconds)} s; ` +
          `the main thread's tasks: median ${rounded(quantile(times))} ms, ` +
          `99th percentile ${rounded(quantile(times, 0.99))} ms, worst ${rounded(quantile(times, 1))} ms, ${rounded(100 * waited)}% in waiting for pixels`,
      );
      await page.keyboard.press("Escape");
    }
  });
}
