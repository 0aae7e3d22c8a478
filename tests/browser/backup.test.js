// Export and import, with the browser's own downloads, file dialog and storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browser, server, visit } from "./site.js";
import { Visitor } from "./visitor.js";

async function pickFile(app, button, buffer) {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.click(button)]);
  await chooser.setFiles({ name: "file", mimeType: "text/plain", buffer });
}

async function openSaved(app, title) {
  const { labels } = await app.click("saved");
  await app.click(
    Object.keys(labels).find((name) => /^saved:\d/.test(name) && labels[name].startsWith(title)),
  );
  return app.until(({ busy }) => !busy, 150);
}

// The sample has large text, and this leaves its header whole.
const viewport = { width: 1700, height: 1100 };
const sample = (name) => readFileSync(`tests/compatibility/v2/${name}`);

visit(
  "a released backup opens whole, and so does an export in a fresh browser",
  "",
  { viewport },
  async (app, page, context) => {
    await app.click("saved");
    await pickFile(app, "saved:import", sample("backup.json"));
    assert.match((await app.until(({ notice }) => notice)).notice, /^Imported 8 saved items/);
    await app.press("Escape");

    // It is not UTF-8, and takes the backup past the longest paste.
    const chatter = Buffer.alloc(13 << 20, `${"\xff\x00 ".repeat(20_000)}\n`, "latin1");
    await app.open("#grade?n=2");
    await pickFile(app, "open", Buffer.concat([Buffer.from("# first\nplace 0 0\n"), chatter]));
    const { grade } = await app.until((state) => state.grade && !state.busy, 150);
    await app.open("#count");
    await app.click("saved");
    const backup = await app.download("saved:export");
    assert.ok(backup.length > 16 << 20);
    await app.press("Escape");

    const profile = await browser.newContext({ viewport });
    context.after(() => profile.close());
    const fresh = new Visitor(await profile.newPage());
    await fresh.page.goto(server.address);
    await fresh.ready();
    await fresh.click("saved");
    await pickFile(fresh, "saved:import", backup);
    assert.match(
      (await fresh.until(({ notice }) => notice)).notice,
      /^Imported 9 saved items, 3 pasted texts, 2 lessons, 8 passed cards, 2 settings and/,
    );
    await fresh.reload();

    assert.equal((await fresh.picture()).hex(5, 100), "12161d");
    const { labels: lessons } = await fresh.click("lessons");
    assert.match(lessons["lesson:open:queens"], /Done/);
    assert.match(lessons["lesson:open:saved"], /2 of 5/);
    assert.match(lessons["lesson:open:sudoku.own"], /Kept, 1 of 2/);
    await fresh.press("Escape");
    assert.deepEqual((await openSaved(fresh, "Solver's output, 2")).grade, grade);
    assert.match((await openSaved(fresh, "File of 2")).labels.puzzles, /2 puzzles/);
    const listed = Object.values((await fresh.click("saved")).labels);
    for (const { title } of JSON.parse(sample("storage.json")).saved)
      assert.ok(
        listed.some((label) => label.startsWith(title)),
        title,
      );
    assert.deepEqual(fresh.errors, []);
  },
);
