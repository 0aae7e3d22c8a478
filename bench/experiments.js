import { measure } from "./command.js";
import { quantile, rounded, withPage } from "./page.js";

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

export async function million() {
  const { ours, swaps } = JSON.parse(measure(["build/native/stepback-bench", "million"]).output);
  console.log(
    `  native, median of 9 seeds: ${rounded(ours)} s, ${rounded(ours / swaps)}x the swap solver's ${rounded(swaps)} s (target 3x)`,
  );
  const wasm = JSON.parse(
    measure([process.execPath, "build/web/stepback-bench.js", "million"]).output,
  ).ours;
  console.log(
    `  the solver alone as WebAssembly, in Node: ${rounded(wasm)} s, ${rounded(wasm / ours)}x native`,
  );
  await withPage(async (page) => {
    const times = [];
    for (let seed = 1; seed <= 9; seed += 1) {
      await reset(page);
      times.push(
        await secondsToSettle(
          page,
          `#queens?n=1000000&algorithm=min-conflicts&seed=${seed}&step=100000`,
        ),
      );
    }
    console.log(
      `  Chromium, link to picture: ${rounded(quantile(times))} s, ${rounded(quantile(times) / ours)}x native (target 3x)`,
    );
  });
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
