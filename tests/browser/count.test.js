import assert from "node:assert/strict";
import { PHONE, visit } from "./site.js";

const done = (state) => state.status === "done";

visit(
  "workers count with SIMD, steal, and show their tasks",
  "#count?v=1&n=16&threads=3",
  {},
  async (app, page) => {
    assert.equal(await page.evaluate(() => crossOriginIsolated), false);
    await app.click("play");
    const state = await app.until(done);
    assert.partialDeepStrictEqual(state, {
      count: 14772512,
      distinct: 1846955,
      kernel: "WebAssembly SIMD",
    });
    assert.ok(state.steals > 0 && state.speed_up > 0);
    assert.equal(page.workers().length, 3);
    assert.match(
      (await app.hover("tasks", 0.01, 0.01)).tooltip,
      /^Task \d+, done. Owned by worker 1/,
    );

    await app.click("task-queens:1");
    await app.click("stealing:0");
    await app.click("play");
    assert.partialDeepStrictEqual(await app.until(done), { count: 14772512, steals: 0, tasks: 8 });
  },
);

visit(
  "pause, resume and cancel act inside a task that would take days",
  "#count?n=23&task-queens=1&threads=2",
  {},
  async (app, page) => {
    await app.click("play");
    await app.until((state) => state.seconds > 0.3);
    const paused = await app.click("play");
    await page.waitForTimeout(400);
    assert.partialDeepStrictEqual(await app.state(), { playing: false, seconds: paused.seconds });
    await app.click("play");
    await app.until((state) => state.seconds > paused.seconds);
    assert.equal((await app.click("cancel")).status, "ready");
    await app.open("#count?n=10&threads=2");
    await app.press("Space");
    assert.equal((await app.until(done)).count, 724);
    assert.equal(
      String(await app.download("export-solutions"))
        .trim()
        .split("\n").length,
      724,
    );
  },
);

visit(
  "a pause at any early moment can be resumed",
  "#count?n=15&threads=3",
  {},
  async (app, page) => {
    // The first comes before any worker has started, and the rest fall in and between the trials.
    for (const delay of [0, 20, 50, 100, 150, 250]) {
      await app.press("Space");
      await page.waitForTimeout(delay);
      await app.press("Space");
      // On a quick machine it had finished, and that press began another.
      await page.waitForTimeout(300);
      const { playing, status, narration } = await app.state();
      if (!playing && status === "running") {
        assert.match(narration, /^Paused/);
        await app.press("Space");
      }
      assert.equal((await app.until(done)).count, 2279184);
    }
  },
);

visit("a count comes back when a slider does", "#count?n=20&threads=2", {}, async (app) => {
  await app.click("play");
  const { count } = await app.until((state) => state.count > 0);
  assert.equal((await app.click("threads", 0.5)).status, "ready");
  await app.click("threads", 0.1);
  assert.ok((await app.until((state) => state.playing)).count >= count);
});

visit(
  "workers carry on with no frames, and one that fails is replaced",
  "#count?n=17&threads=2",
  {},
  async (app, page) => {
    await app.click("play");
    await page.evaluate(() => (window.requestAnimationFrame = () => 1));
    await app.until((state) => state.count > 0);
    await page.workers()[0].evaluate(() => {
      self.postMessage = () => {
        throw new Error("broken on purpose");
      };
    });
    const { count, failures } = await app.until(done, 60);
    assert.equal(count, 95815104);
    assert.ok(failures > 0);
    app.errors = app.errors.filter((error) => !error.includes("broken on purpose"));
  },
);

visit(
  "with no workers, the count runs in time slices",
  "#count?n=13",
  { ...PHONE, before: "delete window.Worker" },
  async (app) => {
    await app.tap("play");
    const { count, kernel, narration } = await app.until(done);
    assert.deepEqual([count, kernel], [73712, "portable"]);
    assert.match(narration, /take turns/);
  },
);
