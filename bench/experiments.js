import { measure } from "./command.js";
import { medianOver, quantile, rounded, withPage } from "./page.js";

/**
 * Seconds from opening a link until the app is idle.
 * @param {import("./page.js").Page} page
 * @param {string} link
 * @returns {Promise<number>}
 */
function secondsToSettle(page, link) {
  // state() would cost more than the run, so the page's own status line is watched instead.
  return page.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    frameTimes.length = 0;
    stepback.open(${JSON.stringify(link)});
    const poll = setInterval(() => {
      if (!/Solved after|^The best is/.test(document.getElementById("narration").textContent)) return;
      clearInterval(poll);
      resolve((performance.now() - start) / 1000);
    }, 2);
  })`);
}

/** @param {import("./page.js").Page} page */
async function reset(page) {
  await page.evaluate("stepback.open('#queens')");
  await page.waitForTimeout(400);
}

/** @type {(...program: string[]) => { ours: number, swaps: number }} each the median of 9 seeds */
const solversIn = (...program) => JSON.parse(measure([...program, "million"]).output);

export async function million() {
  const rounds = await withPage(async (page) => {
    const timed = [];
    for (let seed = 1; seed <= 9; seed += 1) {
      await reset(page);
      const link = `#queens?n=1000000&algorithm=min-conflicts&seed=${seed}&step=100000`;
      timed.push({
        ...solversIn("build/native/stepback-bench"),
        wasm: solversIn(process.execPath, "build/web/stepback-bench.js").ours,
        page: await secondsToSettle(page, link),
      });
    }
    return timed;
  });
  const median = medianOver(rounds);
  console.log(
    `  native: ${median((r) => r.ours)} s, ${median((r) => r.ours / r.swaps)}x the swap solver's time (target 3x)`,
  );
  console.log(
    `  the solver alone as WebAssembly, in Node: ${median((r) => r.wasm)} s, ${median((r) => r.wasm / r.ours)}x native`,
  );
  console.log(
    `  Chromium, link to picture: ${median((r) => r.page)} s, ${median((r) => r.page / r.ours)}x native (target 3x)`,
  );
  for (const n of [1e6, 1e7]) {
    const { seconds, megabytes } = measure([
      "build/native/stepback",
      "queens",
      `${n}`,
      "--algorithm",
      "min-conflicts",
      "--seed",
      "1",
      "--json",
    ]);
    console.log(
      `  command line, N = ${n}, with --json: ${rounded(seconds)} s, ${rounded((1e6 * megabytes) / n)} bytes a queen (target 40)`,
    );
  }
}

export async function experiment() {
  await withPage(async (page) => {
    const times = [];
    const longestFrames = [];
    for (let round = 0; round < 5; round += 1) {
      await reset(page);
      times.push(await secondsToSettle(page, `#experiment?seed=${1 + 200 * round}`));
      longestFrames.push(await page.evaluate("Math.max(...frameTimes)"));
    }
    console.log(
      `  27 settings x 200 runs in Chromium: ${rounded(quantile(times))} s (target about 2); longest frame ${rounded(quantile(longestFrames))} ms`,
    );
  });
}
