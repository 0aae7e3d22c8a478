// Pictures, animations and other bytes on their way out. flows.js saves a GIF in every engine.
import assert from "node:assert/strict";
import { checkPng, THREE_STEPS } from "./media.js";
import { visit } from "./site.js";

const complaint = (app) => app.until(({ error }) => error).then(({ error }) => error);

visit("a figure is saved and copied as the same PNG", THREE_STEPS, {}, async (app, page) => {
  await app.click("share");
  await app.click("share-part:figure");
  const saved = checkPng(await app.download("save-png"));
  await app.click("copy-figure");
  await app.until(({ notice }) => notice === "Picture copied.");
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const bytes = new Uint8Array(await (await item.getType("image/png")).arrayBuffer());
    return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  });
  assert.ok(checkPng(Buffer.from(copied, "latin1")).data.equals(saved.data));

  await page.evaluate(() => delete window.ClipboardItem);
  await app.click("copy-figure");
  assert.match(await complaint(app), /cannot copy a picture. Save it as a PNG/);

  // The page hears of a lost context only after the picture has been asked for.
  await page.getByRole("button", { name: "Copy the figure" }).evaluate((button) => {
    const gl = document.querySelector("canvas").getContext("webgl");
    const loser = gl.getExtension("WEBGL_lose_context");
    gl.canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
    loser.loseContext();
    button.click();
  });
  assert.match(await complaint(app), /graphics were taken away|Cannot draw the picture/);
  await page.locator("#cover").waitFor({ state: "hidden" });
});

const countWorkers = () => {
  window.workers = 0;
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      if (!String(script).startsWith("gif/")) return;
      window.workers += 1;
      this.terminate = () => ((window.workers -= 1), super.terminate());
    }
  };
};

visit(
  "Cancel leaves no file and no worker, and an animation outlasts its screen",
  "#queens?step=60",
  { before: countWorkers },
  async (app, page) => {
    const names = [];
    page.on("download", (download) => names.push(download.suggestedFilename()));
    // The page ends the worker with the frame that follows.
    const untilEnded = async () => {
      await app.until(({ busy }) => !busy);
      await page.waitForFunction(() => window.workers === 0);
    };
    await app.click("share");
    await app.click("share-part:animation");
    await app.click("steps:whole");
    await app.click("save-gif");
    await app.until(({ labels }) => /Frame ([3-9]|\d\d)/.test(labels["gif-progress"]));
    assert.equal(await page.evaluate(() => window.workers), 1);
    await app.click("cancel-gif");
    await untilEnded();

    await app.answer("last-step", "6");
    const arrival = page.waitForEvent("download");
    await app.click("save-gif");
    await app.open("#sudoku");
    await arrival;
    assert.deepEqual(names, ["queens-8-backtracking-steps-0-6-board.gif"]);
    await untilEnded();
  },
);

const stallWorkersAndNoteRests = () => {
  Worker.prototype.postMessage = () => {};
  window.rests = [];
  const later = setTimeout;
  window.setTimeout = (task, delay) => (window.rests.push(delay), later(task, delay));
};

visit(
  "the screen rests while a GIF's frame waits, since reading it would queue behind the drawing",
  THREE_STEPS,
  { before: stallWorkersAndNoteRests },
  async (app, page) => {
    for (const name of ["share", "share-part:animation", "save-gif"]) await app.click(name);
    await app.until(({ labels }) => labels["gif-progress"]);
    await page.evaluate(() => (window.rests = []));
    await page.waitForFunction(() => window.rests.filter((rest) => rest >= 1000).length >= 2);
  },
);

visit("a program is downloaded byte for byte", "#code", {}, async (app, page) => {
  const buffer = Buffer.from('print("Zoë 水 \u{1f451} \u2028 \\u0000")\n');
  await page.locator("#file").setInputFiles({ name: "odd.py", mimeType: "text/plain", buffer });
  await app.until(({ file }) => file === "odd.py");
  await app.click("files");
  assert.deepEqual(await app.download("download"), buffer);
});
