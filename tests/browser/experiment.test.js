import assert from "node:assert/strict";
import { replay, stepback } from "../cli/program.js";
import { isRed, Picture } from "./picture.js";
import { PHONE, visit } from "./site.js";

const done = (state) => state.status === "done";

visit(
  "the heat map is the command line's experiment, and leads to a run",
  "",
  {},
  async (app, page) => {
    await app.click("screen:experiment");
    const { results, link } = await app.until(done);
    assert.deepEqual(results, stepback(["replay", link, "--json"]).objects);
    assert.equal(results.length, 27);
    assert.ok(page.workers().length > 0);
    assert.equal(
      String(await app.download("export-runs")),
      stepback("experiment --seed 1 --each --csv").stdout,
    );
    assert.equal(
      String(await app.download("export-settings")),
      stepback("experiment --seed 1 --csv").stdout,
    );
    const chart = Picture.fromPng(await app.download("export-picture"));
    assert.ok(chart.width === 2000 && chart.share((red, green, blue) => blue - red > 100) > 0.1);

    await app.click("cell:4");
    const label = (await app.settle()).labels["run:2"];
    await app.click("run:2");
    await app.click("finish");
    const run = await app.until((state) => !state.seeking);
    assert.match(label, new RegExp(`^Seed ${run.seed}: .* ${run.steps} steps`));
  },
);

visit(
  "lists are typed, bars and rows lead to runs, and the table sorts",
  "#experiment?algorithm=min-conflicts&runs=50&view=work",
  {},
  async (app) => {
    await app.answer("n", "8, 20..21");
    assert.equal((await app.until(done)).results.length, 3);
    assert.match((await app.click("point:1")).labels["runs:setting"], /^N = 20/);
    await app.press("Escape");
    await app.click("view:lengths");
    const bar = Object.keys((await app.settle()).widgets).find((name) => name.startsWith("bar:"));
    assert.match((await app.click(bar)).labels["runs:help"], /^These took/);
    await app.press("Escape");
    await app.click("view:table");
    const first = (await app.click("sort:steps")).labels["row:0"];
    assert.equal((await app.click("sort:steps")).labels["row:2"], first);
    assert.match((await app.answer("n", "8,x")).error, /whole number/);
    await app.press("Escape");
  },
);

visit(
  "cancel keeps the results so far",
  "#experiment?algorithm=annealing&n=40&decay=0.9999&runs=10000",
  PHONE,
  async (app) => {
    await app.until((state) => state.runs_done > 0);
    await app.tap("cancel");
    const { results, runs_done, narration } = await app.until(
      (state) => state.status === "cancelled",
    );
    assert.equal(results[0].runs, runs_done);
    assert.match(narration, /part results/);
    assert.match((await app.settle()).labels.legend, /^Part results: [\d,]+ of 10,000 runs/);
  },
);

visit("the link opens the charted setting", "#experiment?runs=5&view=lengths", {}, async (app) => {
  await app.until(done);
  const { link } = await app.click("setting", 0.1);
  assert.match(link, /&view=lengths&setting=[34]$/);
  assert.equal(stepback(["replay", link, "--json"]).objects.length, 27);
});

visit("one click measures the textbook's figures", "#experiment?algorithm=mrv", {}, async (app) => {
  await app.click("preset:textbook");
  assert.deepEqual((await app.until(done, 90)).figures, stepback("textbook --json").objects);
});

visit(
  "a million queens: zoom to a conflict, finish, and step back",
  "#queens?n=1000000&algorithm=min-conflicts",
  {},
  async (app) => {
    assert.ok((await app.picture()).share(isRed, (await app.state()).widgets.board) > 0);
    await app.click("board:conflict");
    assert.match((await app.hover("board")).tooltip, /^The queen at .* is attacked from/);
    await app.page.keyboard.press("End");
    await app.page
      .getByRole("status")
      .filter({ hasText: "independent check" })
      .waitFor({ state: "attached" });
    await app.press("ArrowLeft");
    const { link, hash, cost } = await app.until((state) => !state.seeking);
    assert.ok(cost > 0);
    assert.equal(replay(link).hash, hash);
  },
);

visit(
  "workers run a pasted model, long as it is, and a cell leads to its run",
  "#experiment?name=chain&algorithm=backjumping,min-conflicts&variables=in-order,mrv&runs=60",
  {},
  async (app, page) => {
    await app.answer("text", `A, B, C: 1..4\nA < B\nB < C\n# ${"long ".repeat(1000)}`);
    const { results, link } = await app.until((state) => done(state) && /text=/.test(state.link));
    assert.deepEqual(results, stepback(["replay", link, "--json"]).objects);
    assert.ok(page.workers().length > 0);
    await app.click("cell:1");
    assert.match((await app.click("run:0")).link, /#model\?.*backjumping&variables=mrv/);
  },
);
