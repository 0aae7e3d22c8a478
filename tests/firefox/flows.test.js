// Playwright cannot drive the Firefox that people install, so this uses Puppeteer.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../../scripts/static-server.js";
import { doMainJob } from "../browser/main-job.js";
import { isRed } from "../browser/picture.js";
import { Visitor } from "../browser/visitor.js";
import { CLASSIC } from "../cli/program.js";
import { startDisplay } from "../desktop/screen.js";

test("the main flows work in Firefox", async (context) => {
  const server = await serve("build/web/site");
  let browser = null;
  context.after(() => Promise.resolve(browser?.close()).finally(server.close));
  // WebGL needs a display.
  const { env } = await startDisplay(context, "1400x1000");
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.STEPBACK_FIREFOX,
    headless: false,
    env,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  const app = new Visitor(await browser.newPage());
  await app.page.goto(`${server.address}#queens?algorithm=forward-checking&step=91`);
  const { widgets } = await app.ready();
  assert.ok((await app.picture()).share(isRed, widgets.board) > 0.1);
  assert.equal((await app.press("ArrowRight", "PageDown", "PageUp")).step, 92);
  assert.equal((await app.drag("timeline", 0.5, 0.999)).status, "solved");

  await app.click("screen:sudoku");
  await app.click("paste");
  await app.page.keyboard.type(CLASSIC);
  await app.page.click("#prompt-ok");
  assert.equal(
    (await app.until((state) => state.puzzle === CLASSIC && !state.busy)).verdict.unique,
    true,
  );
  await app.page.waitForFunction(() => location.hash.includes("53..7"));
  await app.page.reload();
  assert.equal((await app.ready()).puzzle, CLASSIC);

  await app.open("#lesson?name=queens");
  assert.equal((await app.click("board", 0.9, 0.4)).lesson.done, true);
  await app.open("#grade?n=1");
  await app.click("paste");
  await app.page.keyboard.type("place 0 0");
  await app.page.click("#prompt-ok");
  assert.equal((await app.until((state) => state.grade)).grade.matches, true);
  await doMainJob(app);
});
