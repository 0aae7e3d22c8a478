import assert from "node:assert/strict";
import { studentTrace } from "../students/trace.js";
import { PHONE, visit } from "./site.js";

const square = (row, column, size = 4) => ["board", (column + 0.5) / size, (row + 0.5) / size];
const BLOCK_STORAGE =
  "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })";

visit(
  "a first visit offers a lesson, which responds and is remembered",
  "",
  {},
  async (app, page) => {
    await app.click("welcome");
    assert.equal((await app.click(...square(1, 1))).lesson.done, false);
    await app.click(...square(1, 1));
    assert.match((await app.click(...square(1, 3))).lesson.response, /Neither attacks/);
    await app.click("lesson:next");
    await page.waitForURL(/card=2/);
    await page.reload();
    assert.equal((await app.ready()).lesson.card, 2);
    await app.open("");
    assert.equal((await app.state()).widgets.welcome, undefined);
    assert.match((await app.click("lessons")).labels["lesson:open:queens"], /1 of 5/);
  },
);

visit(
  "a first visit leads to code and to a problem, and outlasts Back and a reload",
  "",
  {},
  async (app, page) => {
    assert.equal((await app.click("welcome:code")).screen, "code");
    await page.goBack();
    await app.point("bring");
    await app.reload();
    await app.click("bring");
    assert.match((await app.click("edit:new:sudoku")).address, /^#sudoku.*edit=1/);
    assert.match(
      (await app.press("7", "Control+Enter")).address,
      /puzzle=7\.{80}&algorithm=mrv&step/,
    );
  },
);

visit(
  "a lesson works on a phone with storage blocked",
  "#lesson?name=queens&card=3",
  { ...PHONE, before: BLOCK_STORAGE },
  async (app) => {
    assert.match((await app.tap("choice:0")).lesson.response, /^Not quite/);
    assert.equal((await app.tap("choice:1")).lesson.done, true);
    assert.equal((await app.tap("lesson:next")).lesson.card, 4);
  },
);

visit(
  "a quiz is answered on the board, explained, and scored",
  "#queens?n=4&step=1&quiz=2&ask=next",
  {},
  async (app, page) => {
    assert.equal((await app.hover(...square(1, 1))).tooltip, "");
    await app.click(...square(1, 1));
    assert.match(
      (await app.click("play")).narration,
      /^Not quite. Row 1, column 1 is attacked from row 0, column 0/,
    );
    await app.click("play");
    await app.until((state) => state.quiz.asking);
    await app.click(...square(1, 3));
    assert.match((await app.press("Space")).narration, /^Right/);
    await app.press("Space");
    await app.click("play");
    assert.match(
      await page.evaluate(() => navigator.clipboard.readText()),
      /^Stepback quiz: 1 of 2 right\. http.*#queens.*quiz=2/,
    );
    assert.equal((await app.click("quiz-leave")).quiz, undefined);
    await app.click("predict");
    await app.until((state) => state.quiz.asking);
  },
);

visit(
  "a pasted trace is played up to its mistake",
  "#grade?n=6&algorithm=forward-checking",
  {},
  async (app) => {
    const verdict = () => app.until((state) => state.grade && !state.busy);
    assert.match((await app.answer("paste", "no steps here")).error, /has no steps/);
    await app.press("Escape");
    await app.answer("paste", studentTrace("backtracking 6"));
    const { narration, step, grade } = await verdict();
    assert.match(narration, /^Line \d+ leaves forward-checking: .* does match backtracking/);
    assert.equal(step, grade.line - 2);
    assert.match((await app.click("back")).narration, /Right so far/);
    await app.click("algorithm:backtracking");
    assert.match((await verdict()).narration, /^It matches backtracking/);
    await app.paste(studentTrace("backtracking 6 misses-line"));
    assert.equal((await verdict()).grade.mistake, "diagonal-missed");
  },
);

visit(
  "several files are each told what they are, and outlast a reload",
  "#grade",
  {},
  async (app, page) => {
    const file = (name, solver) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(studentTrace(solver), name.startsWith("wide") ? "utf16le" : "utf8"),
    });
    await page
      .locator("#file")
      .setInputFiles([
        file("wide.txt", "forward-checking 8 overwrites"),
        file("six.txt", "backtracking 6"),
      ]);
    await app.until((state) => state.grades && !state.busy);
    const { labels } = await app.settle();
    assert.equal(labels["file:0"], "wide.txt: matches forward-checking");
    await app.click("file:1");
    await app.reload();
    assert.equal((await app.until((state) => state.grades && !state.busy)).grade.file, "six.txt");
    await app.click("fit-size");
    const { grade, address } = await app.until((state) => state.grade?.matches);
    assert.deepEqual([grade.algorithm, address], ["backtracking", "#grade?v=1&n=6&algorithm=auto"]);
  },
);
