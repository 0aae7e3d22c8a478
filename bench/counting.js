import { measure } from "./command.js";
import { click, medianOver, open, withPage } from "./page.js";
import { otherBuild } from "./rivals.js";

// Past this, the plain counter takes many minutes.
const LARGEST_PLAIN = 17;

/** @typedef {{ count: number, seconds: number, megabytes: number }} Timing */

/**
 * @param {string[]} command one that prints JSON with `count` and `seconds`
 * @returns {Timing}
 */
function timed(command) {
  const { output, megabytes } = measure(command);
  return { ...JSON.parse(output), megabytes };
}

/**
 * @param {import("./page.js").Page} page
 * @param {number} n
 * @param {number} workers
 * @returns {Promise<Timing>}
 */
async function inChromium(page, n, workers) {
  // The last frames are still being drawn as the count starts, and a small one is soon done.
  await page.setViewportSize({ width: 390, height: 400 });
  await open(page, `#count?n=${n}&threads=${workers}`);
  await click(page, "play");
  // With no graphics card, drawing takes a whole processor, so frames stop as in a hidden tab.
  await page.waitForFunction("stepback.state().status !== 'ready'", null, { polling: 1 });
  await page.evaluate("holdFrames(true)");
  await page.waitForFunction("stepback.state().status === 'done'", null, { polling: 100 });
  await page.evaluate("holdFrames(false)");
  return page.evaluate("({ ...stepback.state(), megabytes: workerBytes / 1e6 })");
}

/**
 * Times the plain counter and ours in turn, and reports the median of each round's ratios.
 * @param {number} n
 * @param {string} label
 * @param {() => Timing} plain
 * @param {(workers: number) => Timing | Promise<Timing>} ours
 */
async function compare(n, label, plain, ours) {
  /** @type {{ base: Timing, one: Timing, two: Timing }[]} */
  const rounds = [];
  for (let round = 0; round < (n < 16 ? 15 : n < 17 ? 5 : 1); round += 1) {
    const base = plain();
    const [one, two] = [await ours(1), await ours(2)];
    if (one.count !== base.count || two.count !== base.count)
      throw new Error(`the counts differ at N = ${n}`);
    rounds.push({ base, one, two });
  }
  const median = medianOver(rounds);
  console.log(
    `  N = ${n}, ${label}: plain ${median((r) => r.base.seconds)} s, ours ${median((r) => r.one.seconds)} s, ` +
      `${median((r) => r.base.seconds / r.one.seconds)}x; two are ${median((r) => r.one.seconds / r.two.seconds)}x one; ` +
      `${median((r) => r.two.megabytes)} MB`,
  );
}

/**
 * @param {number} n
 * @param {number} threads
 */
const ourCommand = (n, threads) =>
  `build/native/stepback count ${n} --threads ${threads} --json`.split(" ");

/**
 * Times whole commands on one thread.
 * @param {number} n
 * @param {import("./rivals.js").Rival} rival
 */
function against(n, { name, command }) {
  const words = command.includes("{n}") ? command.replaceAll("{n}", `${n}`) : `${command} ${n}`;
  const rounds = Array.from({ length: n < 17 ? 11 : n < 19 ? 3 : 1 }, () => ({
    theirs: measure(["sh", "-c", `exec ${words}`]),
    ours: measure(ourCommand(n, 1)),
  }));
  const [{ theirs, ours }] = rounds;
  const agrees = theirs.output.replaceAll(",", "").includes(JSON.parse(ours.output).count);
  const median = medianOver(rounds);
  console.log(
    `  N = ${n}, ${name}: ${median((r) => r.theirs.seconds)} s, ours ${median((r) => r.ours.seconds)} s, ` +
      `${median((r) => r.theirs.seconds / r.ours.seconds)}x${agrees ? "" : " (it did not print our count)"}`,
  );
}

/**
 * @param {number[]} sizes
 * @param {import("./rivals.js").Rival[]} peers {n} stands for N, or else N is added at the end
 * @param {string} [other]
 */
export async function counting(sizes, peers, other) {
  const { kernel } = JSON.parse(measure(ourCommand(8, 1)).output);
  console.log(
    `  ${kernel}; targets: 100x with AVX-512, 30x in Chromium, 1.7x for two, 64 MB a worker`,
  );
  for (const n of sizes) {
    for (const rival of [...peers, ...otherBuild(other, "count {n} --threads 1")])
      against(n, rival);
    if (n > LARGEST_PLAIN) continue;
    await compare(
      n,
      "native",
      () => timed(["build/native/stepback-bench", "plain-count", `${n}`]),
      (threads) => timed(ourCommand(n, threads)),
    );
    const inNode = [process.execPath, "--no-liftoff", "build/web/stepback-bench.js"];
    await withPage((page) =>
      compare(
        n,
        "Chromium",
        () => timed([...inNode, "plain-count", `${n}`]),
        (workers) => inChromium(page, n, workers),
      ),
    );
  }
}
