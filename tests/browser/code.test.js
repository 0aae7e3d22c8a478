// The Code screen, with the real editor and the real Python.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { seriousViolations } from "./axe.js";
import { PHONE, server, visit } from "./site.js";
import { Visitor } from "./visitor.js";

const editorOf = (page) => page.locator("#editor .cm-content");
const atRest = (app) => app.until(({ status, playing }) => status === "done" && !playing, 120);

visit(
  "a mistake is found, mended in the editor, and run again",
  "#lesson?name=your-code&card=3",
  {},
  async (app, page) => {
    await app.click("run");
    const wrong = await atRest(app);
    assert.partialDeepStrictEqual(wrong.results, [
      { matches: false, source_line: 18, watched: "queens" },
    ]);
    assert.match(await page.locator(".cm-line.wrong-line").innerText(), /queens\.append\(col\)/);
    assert.match(await page.locator("#narration").innerText(), /^Line 18 leaves backtracking/);
    assert.deepEqual(await seriousViolations(page), []);
    assert.match((await app.click("back")).narration, /^Line 18 places a queen at row 0, column 0/);
    assert.equal(await page.locator(".cm-line.step-line").count(), 1);

    // Keys that step a run elsewhere are only typing here.
    await app.click("show-line");
    await app.press(...Array(10).fill("ArrowUp"), "Home", "Shift+End");
    await page.keyboard.type("if abs(col - queens[other]) == row - other:");
    const mended = await app.settle();
    assert.equal(mended.stale, true);
    assert.equal(await page.locator(".cm-line.wrong-line").count(), 0);
    await app.press("Control+Enter");
    const right = await app.until(({ lesson }) => lesson.done, 60);
    assert.equal(right.output, "[1, 3, 5, 0, 2, 4]\n");
    await app.until(({ widgets }) => widgets.tree && widgets.timeline);
    assert.doesNotMatch(page.url(), /abs/);

    await app.open("#code");
    await app.click("run-options");
    await app.answer("option:timeout", "1");
    await app.click("close");
    await app.paste("n = int(input('How many? '))\nwhile n:\n    pass\n");
    await app.click("run");
    await page.getByRole("textbox", { name: "How many?" }).fill("8");
    await page.keyboard.press("Enter");
    const stopped = await app.until(({ results }) => results[0]?.trouble === "time", 60);
    assert.equal(stopped.output, "How many? 8\n");
    assert.match(await editorOf(page).innerText(), /while n:/);
  },
);

visit(
  "typed code outlasts a reload, Back and a second tab, and can be undone",
  "#code",
  {},
  async (app, page) => {
    await editorOf(page).click();
    await page.keyboard.type("def f():\nreturn 1");
    const typed = "def f():\n    return 1";
    assert.equal((await app.reload()).files["main.py"], typed);
    await editorOf(page).click();
    await app.press("Control+a", "Delete");
    assert.equal((await app.press("Control+z")).files["main.py"], typed);
    assert.equal(await editorOf(page).innerText(), typed);

    // Tab indents, so the keyboard needs another way out.
    await app.press("Escape", "Tab");
    assert.notEqual(await page.evaluate(() => document.activeElement.id), "editor");
    await app.click("screen:queens");
    assert.equal(await page.locator("#editor").count(), 0);
    await page.goBack();
    await app.until(({ screen }) => screen === "code");
    await app.click("files");
    assert.equal(String(await app.download("download")), typed);

    const other = new Visitor(await page.context().newPage());
    await other.page.goto(`${server.address}#code`);
    assert.equal((await other.ready()).files["main.py"], typed);
    await other.page.close();
  },
);

visit(
  "on a phone, an opened file is checked and its failure is drawn",
  "#code?assignment=constraints",
  PHONE,
  async (app, page) => {
    const right = readFileSync("tests/python/samples/constraints/right.py", "utf8");
    const buffer = Buffer.from(right.replace("abs(c - col)", "(c - col)").replaceAll("\n", "\r\n"));
    await app.tap("files");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.tap("open")]);
    await chooser.setFiles({ name: "week 2.py", mimeType: "text/plain", buffer });
    await app.until(({ file }) => file === "week 2.py");
    await app.tap("check");
    await atRest(app);
    const { labels, widgets } = await app.settle();
    assert.equal(labels.verdict, "37 of 40 points. 1 check does not pass yet.");
    assert.equal(labels["check:count_conflicts"], "count_conflicts does not pass: 0 of 3");
    assert.match(labels.input, /^count_conflicts\(/);
    assert.ok(widgets.board[3] > 180);
    await app.tap("tab:code");
    assert.match(await page.locator(".cm-line.wrong-line").innerText(), /\(c - col\)/);
  },
);
