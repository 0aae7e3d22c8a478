import assert from "node:assert/strict";
import { CLASSIC, replay } from "../cli/program.js";
import { isDark, isRed } from "./picture.js";
import { server, visit } from "./site.js";

visit("the transport plays, steps, seeks and finishes", "", {}, async (app) => {
  assert.equal((await app.state()).params.algorithm, "forward-checking");
  await app.click("play");
  await app.until((state) => state.step >= 2);
  const { step, playing } = await app.click("play");
  assert.equal(playing, false);
  assert.equal((await app.click("step")).step, step + 1);
  assert.equal((await app.click("back")).step, step);
  assert.ok(Math.abs((await app.drag("timeline", 0.1, 0.5)).step - 84) <= 1);
  assert.match((await app.click("finish")).narration, /Solved after 88 placements/);
  assert.equal((await app.click("restart")).step, 0);
  assert.equal((await app.press("ArrowRight", "PageDown", "PageDown", "PageUp")).step, 2);
  assert.equal((await app.press("Space")).playing, true);
  await app.click("speed", 0.99);
  await app.until((state) => state.status === "solved", 10);
});

visit(
  "state() is what the command line replays, and a reload keeps it",
  "",
  {},
  async (app, page) => {
    for (const link of [
      "#queens?v=1&n=30&algorithm=annealing&seed=42&changes=120:decay:0.99&step=900",
      "#queens?n=7&all=1&by=columns&step=2000",
      "#queens?n=40&algorithm=first-choice&neighbours=swap&step=900",
      "#queens?n=20&algorithm=beam&selection=stochastic&population=30&step=4",
      "#queens?algorithm=genetic&step=5000",
      `#sudoku?puzzle=${CLASSIC}&step=12`,
    ]) {
      assert.partialDeepStrictEqual(await app.open(link), replay(link));
    }
    const history = await page.evaluate(() => window.history.length);
    const { hash, link } = await app.press("ArrowRight", "ArrowRight");
    await page.waitForURL(server.address + link);
    assert.equal(await page.evaluate(() => window.history.length), history);
    await page.reload();
    assert.equal((await app.ready()).hash, hash);
    await app.click("copy-link");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), server.address + link);
    await page.evaluate(() => (location.hash = "#queens?n=3&step=99"));
    await app.until((state) => state.status === "no-solution");
  },
);

visit(
  "forbidden squares are red, on light and dark squares alike",
  "#queens?algorithm=forward-checking&step=1",
  {},
  async (app) => {
    const picture = await app.picture();
    const red = async (row, column) =>
      isRed(...picture.at(...(await app.point("board", (column + 0.2) / 8, (row + 0.2) / 8))));
    assert.deepEqual(
      [await red(1, 0), await red(1, 1), await red(1, 2), await red(1, 3)],
      [true, true, false, false],
    );
  },
);

visit(
  "the sliders hit the assignment's values, and act in mid-run",
  "#queens?algorithm=annealing&n=20",
  {},
  async (app) => {
    // Each click is a pixel or two wide of its mark.
    for (const [name, across, value] of [
      ["temperature", 0.415, 1],
      ["temperature", 0.77, 100],
      ["temperature", 0.6, 10],
      ["threshold", 0.665, 0.1],
      ["threshold", 0.49, 0.01],
      ["threshold", 0.355, 0.001],
      ["decay", 0.155, 0.9],
      ["decay", 0.48, 0.999],
      ["decay", 0.3, 0.99],
    ]) {
      assert.equal((await app.click(name, across)).params[name], value);
    }
    assert.match((await app.state()).labels.schedule, /917 steps/);
    const { step } = await app.click("timeline", 0.2);
    assert.match(
      (await app.drag("decay", 0.3, 0.48)).link,
      new RegExp(`decay=0.99&seed=1&changes=${step}:decay:0.999&step=${step}$`),
    );
    assert.match(
      (await app.drag("temperature", 0.6, 0.77)).link,
      /temperature=100&threshold=0.001&decay=0.999&seed=1&step=0$/,
    );
    assert.match((await app.answer("decay:type", "1")).error, /at most 0.999999/);
    assert.equal((await app.press("Escape")).params.decay, 0.999);
  },
);

visit("the picker explains each algorithm, and a generation is one jump", "", {}, async (app) => {
  const { labels } = await app.click("algorithms");
  assert.equal(labels["algorithm:beam"], "Beam search: Keeps the best of all neighbours");
  await app.click("algorithm:genetic");
  const { population } = (await app.click("population", 0.3)).params;
  assert.ok(population < 10);
  await app.click("next-generation");
  const { hash, generation, step } = await app.press("g");
  assert.deepEqual([generation, step], [2, 6 * population]);
  assert.equal((await app.reload()).hash, hash);
});

visit("a thousand queens are drawn and solved", "", {}, async (app) => {
  await app.click("algorithm:min-conflicts");
  await app.answer("n:type", "1000");
  await app.click("finish");
  const { solution, widgets } = await app.until((state) => state.status === "solved");
  assert.equal(new Set(solution).size, 1000);
  assert.ok((await app.picture()).share(isDark, widgets.board) > 0.01);
});

visit(
  "a Sudoku is pasted as a line or as rows, and a bad one keeps the run",
  "",
  {},
  async (app) => {
    await app.paste(CLASSIC);
    await app.until((state) => state.puzzle === CLASSIC);
    const { hash } = await app.click("step");
    await app.paste(CLASSIC.slice(1));
    assert.equal((await app.until((state) => /80 cells/.test(state.error))).hash, hash);
    await app.click("dismiss");
    const other = CLASSIC.replace("5", ".");
    assert.equal((await app.answer("paste", other.match(/.{9}/g).join("\n"))).puzzle, other);
    assert.equal((await app.click("finish")).status, "solved");
  },
);

visit("a broken link is explained as text", "#queens?n=<img/src=x>", {}, async (app, page) => {
  const { error, status } = await app.state();
  assert.match(error, /from 1 to 64, not "<img\/src=x>"/);
  assert.equal(status, "running");
  assert.equal(await page.locator("img").count(), 0);
});

visit("an endless search shows progress, and can be cancelled", "#queens?n=40", {}, async (app) => {
  await app.click("finish");
  assert.equal((await app.until((state) => state.step > 3e6)).labels.play, "Cancel");
  const { step, seeking, end_known } = await app.click("play");
  assert.deepEqual([seeking, end_known], [false, false]);
  assert.equal((await app.click("back")).step, step - 1);
});
