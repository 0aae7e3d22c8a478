import assert from "node:assert/strict";
import { replay } from "../cli/program.js";
import { visit } from "./site.js";

visit(
  "the tree, the code and the board say why",
  "#queens?algorithm=forward-checking&step=91",
  {},
  async (app) => {
    const { labels } = await app.state();
    assert.match(labels.code, /all marked: skip/);
    assert.equal(labels.depths, "Nodes by depth: 1 1 2 6 13 15 8 3");
    assert.match(
      (await app.hover("board", 2.5 / 8, 6.5 / 8)).tooltip,
      /Row 6, column 2 is attacked from row 4, column 2 \(same column\)/,
    );
    assert.equal((await app.click("next-backtrack")).step, 92);
    assert.equal((await app.click("next-solution")).step, 168);
    const [, step] = (await app.hover("tree", 0.3, 0.62)).tooltip.match(/^Step (\d+)/);
    assert.equal((await app.click("tree", 0.3, 0.62)).step, Number(step));
  },
);

visit(
  "charts give values, and seek when clicked",
  "#queens?algorithm=annealing&seed=42&decay=0.99",
  {},
  async (app) => {
    for (const chart of ["temperature", "acceptance"]) {
      assert.match(
        (await app.hover(`chart:${chart}`)).tooltip,
        new RegExp(`^Step \\d+: ${chart} [\\d.]+`),
      );
    }
    const [, step, cost] = (await app.hover("chart:cost", 0.3)).tooltip
      .match(/^Step (\d+): cost (\d+)/)
      .map(Number);
    assert.partialDeepStrictEqual(await app.click("chart:cost", 0.3), { step, cost });
    const { moves } = await app.click("moves-only");
    assert.equal((await app.press("ArrowRight", "ArrowRight", "ArrowRight")).moves, moves + 3);
    assert.match(
      String(await app.download("export-path")),
      /^step,row,from_column,to_column,cost,temperature\n0,0,,/,
    );
  },
);

visit(
  "the gallery groups, exports and seeks",
  "#queens?algorithm=bitmask&all=1&step=9999",
  {},
  async (app) => {
    assert.match((await app.state()).labels["board:word"], /word = 0x0{16}/);
    await app.click("picture:solutions");
    assert.match((await app.click("group")).labels.gallery, /92 solutions, in 12 groups/);
    assert.equal(
      String(await app.download("export-solutions"))
        .trim()
        .split("\n").length,
      93,
    );
    assert.equal((await app.click("solution:1")).step, 218);
  },
);

visit("two runs are compared on one timeline, with a link", "#queens?n=8", {}, async (app) => {
  await app.click("compare");
  await app.click("algorithm:arc-consistency");
  const { link, labels, hash, vs } = await app.click("finish");
  assert.match(labels.counters, /placements: A 113, B 20/);
  assert.equal(replay(link).hash, hash);
  await app.open("#queens?n=5");
  assert.equal((await app.open(link)).vs.hash, vs.hash);
});

visit(
  "queens are placed by hand, judged, and handed to a solver",
  "#queens?n=6",
  {},
  async (app) => {
    const square = (row, column) => ["board", (column + 0.5) / 6, (row + 0.5) / 6];
    await app.click("edit");
    await app.click(...square(2, 0));
    assert.match(
      (await app.click(...square(4, 2))).narration,
      /Not valid: 1 attacking pair, in rows 2 and 4/,
    );
    assert.match((await app.press("Control+z")).narration, /Valid so far: 1 of 6/);
    await app.click("algorithm:mrv");
    assert.equal((await app.click("finish")).solution[2], 0);
    assert.match((await app.paste("[2, 4, 1, 3]")).notice, /counting from 1/);
    assert.match((await app.state()).narration, /A solution/);
  },
);

const countFrames = () => {
  const clear = WebGLRenderingContext.prototype.clear;
  window.drawn = 0;
  WebGLRenderingContext.prototype.clear = function (...args) {
    window.drawn += 1;
    clear.apply(this, args);
  };
};

for (const reducedMotion of ["no-preference", "reduce"]) {
  visit(
    `queens glide only if motion is welcome: ${reducedMotion}`,
    "",
    { reducedMotion },
    async (app, page) => {
      // With the clock held, a glide stays at its first frame.
      await page.evaluate(() => {
        const now = performance.now();
        performance.now = () => now;
      });
      await app.press("ArrowRight");
      const [red, , blue] = (await app.picture()).at(
        ...(await app.point("board", 0.5 / 8, 0.6 / 8)),
      );
      assert.equal(red < 60 && blue > 100, reducedMotion === "reduce");
    },
  );
}

visit(
  "a paused app draws no frames",
  "#queens?algorithm=annealing",
  { before: countFrames },
  async (app, page) => {
    await app.click("step");
    await page.waitForTimeout(1000);
    const drawn = await page.evaluate(() => window.drawn);
    assert.ok(drawn > 0);
    await page.waitForTimeout(1000);
    assert.equal(await page.evaluate(() => window.drawn), drawn);
  },
);
