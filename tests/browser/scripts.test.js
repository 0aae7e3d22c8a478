import assert from "node:assert/strict";
import { CLASSIC } from "../cli/program.js";
import { checkLetters, inkIn, lessonFile } from "./scripts.js";
import { PHONE, visit } from "./site.js";

const ratioOf = (page) => page.evaluate(() => devicePixelRatio);

async function inkOnCard(app) {
  const ratio = await ratioOf(app.page);
  const rect = (await app.settle()).widgets["lesson:text"];
  return inkIn(
    await app.picture(),
    rect.map((length) => Math.round(length * ratio)),
  );
}

async function show(app, text) {
  await app.paste(lessonFile([text]));
  await app.until((state) => state.labels["lesson:text"] === text.replaceAll("**", ""));
  return inkOnCard(app);
}

const amount = (ink) => ink.split("#").length;
const SMALL = { viewport: { width: 700, height: 400 } };

visit("every script has letters of its own, with no download", "", SMALL, async (app, page) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await checkLetters((text) => show(app, text));
  // The browser asks for the icon again whenever the address changes.
  assert.deepEqual(
    requests.filter((url) => !url.endsWith("icon.svg")),
    [],
  );
  assert.ok(amount(await show(app, "**Жук 漢字**")) > 1.15 * amount(await show(app, "Жук 漢字")));
});

visit(
  "on a phone, borrowed text is wrapped, keeps its breaks, and survives a lost context",
  "",
  { ...PHONE, deviceScaleFactor: 2 },
  async (app, page) => {
    const lines = async (text) => {
      await show(app, text);
      return Math.round((await app.state()).widgets["lesson:text"][3] / (14 * 1.4));
    };
    assert.equal(await lines("Press **Finish**.\nThen look."), 2);
    assert.equal(await lines("раз\n\nдва"), 3);
    assert.equal(await lines("在棋盘上放八个皇后。".repeat(6)), 3);

    const before = await inkOnCard(app);
    await page.evaluate(async () => {
      const canvas = document.getElementById("canvas");
      const event = (name) => new Promise((done) => canvas.addEventListener(name, done));
      const extension = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
      extension.loseContext();
      await event("webglcontextlost");
      setTimeout(() => extension.restoreContext());
      await event("webglcontextrestored");
    });
    assert.equal(await inkOnCard(app), before);
  },
);

visit("the dialog has the app's font", "", SMALL, (app, page) =>
  page.waitForFunction(() => [...document.fonts].some(({ family }) => family === "Plex")),
);

visit("a puzzle's long title is cut between letters", "#sudoku", {}, async (app) => {
  const title = `a${"数独の問題".repeat(20)}`;
  await app.paste(`${title}\n${CLASSIC}\nГоловоломка\n${CLASSIC}\n`);
  const { labels } = await app.click("puzzles");
  assert.ok(labels["puzzle:1"].includes(`${title.slice(0, 60)}: `), labels["puzzle:1"]);
  assert.match(labels["puzzle:2"], /Головоломка: /);
});
