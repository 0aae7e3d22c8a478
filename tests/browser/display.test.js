import assert from "node:assert/strict";
import { test } from "node:test";
import { isRed } from "./picture.js";
import { browser, server, visit } from "./site.js";

const overlap = (a, b) =>
  a[0] + 1 < b[0] + b[2] &&
  b[0] + 1 < a[0] + a[2] &&
  a[1] + 1 < b[1] + b[3] &&
  b[1] + 1 < a[1] + a[3];

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [1366, 768],
  [3840, 2160],
]) {
  visit(
    `the main controls fit at ${width} x ${height}`,
    "",
    { viewport: { width, height } },
    async (app) => {
      const names = [
        "play",
        "step",
        "back",
        "restart",
        "finish",
        "timeline",
        "speed",
        "board",
        "narration",
      ];
      for (const link of [
        "#queens?algorithm=bitmask",
        "#queens?algorithm=annealing",
        "#sudoku",
        "#queens?vs.algorithm=mrv",
      ]) {
        const { widgets } = await app.open(link);
        for (const name of names) {
          assert.ok(widgets[name]?.[3] >= 20, `${name} in ${link}`);
          for (const other of names)
            assert.ok(
              name === other || !overlap(widgets[name], widgets[other]),
              `${name} on ${other}`,
            );
        }
        assert.equal(
          Math.round(widgets.board[2]),
          Math.round(widgets.board[3]),
          "the board is cut off",
        );
      }
    },
  );
}

for (const ratio of [1, 1.5, 2]) {
  visit(
    `drawing is sharp at a pixel ratio of ${ratio}, and after a resize`,
    "",
    { deviceScaleFactor: ratio },
    async (app, page) => {
      for (const [width, height] of [
        [1100, 700],
        [700, 900],
      ]) {
        await page.setViewportSize({ width, height });
        await app.settle();
        assert.deepEqual(
          await page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]),
          [width * ratio, height * ratio],
        );
        const [x, y] = (await app.point("board", 1 / 8, 15 / 16)).map((css) => css * ratio);
        const picture = await app.picture();
        // Scaling would blend the two squares into a third colour.
        assert.deepEqual(
          [...new Set([-3, -2, -1, 0, 1, 2, 3].map((offset) => picture.hex(x + offset, y)))],
          ["cdbb99", "f3ead8"],
        );
      }
      assert.equal((await app.click("step")).step, 1);
    },
  );
}

visit(
  "a board of over 65,535 vertices is drawn to its last square",
  "",
  { viewport: { width: 2600, height: 1560 } },
  async (app) => {
    const { widgets } = await app.open("#queens?n=64&step=1200");
    const [x, y, size] = widgets.board;
    const picture = await app.picture();
    assert.ok(picture.share(isRed, [x, y + size * 0.9, size * 0.4, size * 0.09]) > 0.5);
    assert.equal(picture.hex(...(await app.point("play", 0.1))), "1f5fbf");
  },
);

visit("time in a hidden tab does not count", "#queens?n=20", {}, async (app, page) => {
  await app.click("play");
  const { step } = await app.state();
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
  });
  assert.ok((await app.settle()).step < step + 100);
});

visit(
  "a lost graphics context comes back at the same step",
  "#queens?algorithm=mrv&step=40",
  {},
  async (app, page) => {
    const before = await app.picture();
    await page.locator("canvas").evaluate((canvas) => {
      window.loser = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
      window.loser.loseContext();
    });
    await page.getByText("Your run is safe").waitFor();
    await page.evaluate(() => window.loser.restoreContext());
    await page.locator("#cover").waitFor({ state: "hidden" });
    await app.settle();
    assert.ok((await app.picture()).data.equals(before.data));
  },
);

for (const [missing, options, script] of [
  ["JavaScript", { javaScriptEnabled: false }, ""],
  ["WebAssembly", {}, "delete window.WebAssembly"],
  ["WebGL", {}, "HTMLCanvasElement.prototype.getContext = () => null"],
]) {
  test(`with no ${missing}, the page says so`, async () => {
    const page = await browser.newPage(options);
    await page.addInitScript(script);
    await page.goto(server.address);
    await page
      .locator("#cover p", { hasText: /Stepback needs/ })
      .or(page.locator("noscript p"))
      .first()
      .waitFor();
    assert.match(await page.locator("#cover").innerText(), new RegExp(`needs ${missing}`));
    await page.close();
  });
}
