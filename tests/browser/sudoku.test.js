import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CLASSIC } from "../cli/program.js";
import { PHONE, visit } from "./site.js";

const idle = (state) => !state.busy;
const cell = (row, column, size = 9) => ["board", (column + 0.5) / size, (row + 0.5) / size];

visit(
  "the verdict follows the editor's keypad, on a phone",
  "#sudoku?edit=1&puzzle=1234341221..43..",
  PHONE,
  async (app) => {
    assert.match((await app.until(idle)).narration, /Exactly one solution/);
    await app.open("#sudoku?edit=1&puzzle=12343412.1.3.3.1");
    assert.match(
      (await app.until(idle)).narration,
      /Several solutions: two of them differ in 4 cells/,
    );
    await app.tap(...cell(2, 0, 4));
    assert.match((await app.tap("key:3")).narration, /givens clash: two 3s/);
    await app.tap("key:2");
    assert.partialDeepStrictEqual((await app.until(idle)).verdict, {
      unique: true,
      solutions: ["1234341221434321"],
    });
    await app.press("Control+z", "Control+z");
    assert.equal((await app.until(idle)).verdict.solutions.length, 2);
  },
);

visit(
  "a selected cell says why each value is missing",
  `#sudoku?algorithm=propagation&puzzle=${CLASSIC}`,
  {},
  async (app) => {
    assert.equal(
      (await app.click(...cell(0, 2))).tooltip,
      "Row 0, column 2 can be 1, 2 or 4. Row 0 has 3, 5 and 7. Column 2 has 8. Box 0 has 6 and 9.",
    );
    assert.match((await app.click("step")).narration, /5 goes in row 4, column 4, .*naked single/);
    assert.ok((await app.click("verdict")).labels["solution:1"].includes("534678912"));
  },
);

visit(
  "a file is dropped, picked from, and read again in another alphabet",
  "#sudoku",
  {},
  async (app, page) => {
    const drop = async (bytes) => {
      await page.evaluate(
        (list) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(list)], "puzzle.txt"));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        [...Buffer.from(bytes)],
      );
      await page.waitForTimeout(200);
      return app.until(idle);
    };
    const { puzzle } = await drop(readFileSync("tests/fixtures/forms/rows-utf16.txt"));
    assert.match(puzzle, /^28\.\.\.4/);
    assert.partialDeepStrictEqual(await drop("0...\n..1.\n.2..\n...3"), { puzzle });
    await app.click("remedy");
    await app.click("alphabet:hex");
    assert.equal((await app.until(idle)).puzzle, "1.....2..3.....4");
    await app.press("Escape");

    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.click("open")]);
    await chooser.setFiles({
      name: "two.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(`${puzzle}\n${CLASSIC}\n`),
    });
    await app.until((state) => state.notice === "Read 2 puzzles.");
    // Until it is drawn, the button's place is that of the last notice.
    await app.settle();
    await app.click("remedy");
    assert.equal((await app.click("puzzle:2")).puzzle, CLASSIC);
  },
);

visit(
  "a puzzle is made at the level asked for",
  "#sudoku?algorithm=propagation",
  { viewport: { width: 1280, height: 860 } },
  async (app) => {
    const before = (await app.state()).puzzle;
    await app.click("generate");
    await app.click("level:easy");
    assert.equal(
      (await app.until((state) => idle(state) && state.puzzle !== before)).verdict.unique,
      true,
    );
    await app.click("finish");
    assert.partialDeepStrictEqual(await app.until(idle), { status: "solved", backtracks: 0 });
  },
);

visit("a hex grid is typed, copied and saved in hex", "#sudoku", {}, async (app, page) => {
  const hex = readFileSync("tests/fixtures/forms/16-hex.txt", "utf8").trim();
  await app.paste(hex);
  assert.equal((await app.until((state) => idle(state) && state.notice)).alphabet, "0-9A-F");
  await page.mouse.move(...(await app.point("algorithm:mrv")));
  await page.mouse.wheel(0, 600);
  await app.point("take");
  await app.settle();
  await app.click("take");
  await app.click("copy-board:0");
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `# alphabet: 0-9A-F\n${hex}\n`,
  );
  assert.match(
    String(await app.download("save-board:2")),
    /^# alphabet: 0-9A-F\n([0-9A-F]{16}\n){16}$/,
  );
  await app.press("Escape");
  await page.mouse.move(...(await app.point("algorithm:mrv")));
  await page.mouse.wheel(0, -600);
  await app.point("edit");
  await app.settle();
  await app.click("edit");
  assert.match((await app.press("f")).address, /puzzle=F\.2/);
  assert.match((await app.press("0")).address, /puzzle=0\.2/);
  assert.match((await app.click("key:A")).address, /puzzle=A\.2/);
});
