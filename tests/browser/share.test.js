import assert from "node:assert/strict";
import { stepback } from "../cli/program.js";
import { seriousViolations } from "./axe.js";
import { PHONE, server, visit } from "./site.js";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function openPart(app, part) {
  await app.click("share");
  await app.click(`share-part:${part}`);
  return app.until((state) => state.sharing?.part === part && !state.busy);
}

visit("Share saves the same figures and worksheets as the command line", "", {}, async (app) => {
  for (const [link, show, theme] of [
    ["#queens?algorithm=forward-checking&step=91", "board", "light"],
    ["#queens?n=4&algorithm=backtracking&step=30", "tree", "print"],
    [
      "#model?text=%C3%A9%2C%20B%3A%201..3%0A%C3%A9%20%3C%20B&algorithm=ac-3&step=2",
      "table",
      "dark",
    ],
    ["#queens?algorithm=annealing&step=500", "charts", "light"],
  ]) {
    await app.open(link);
    await openPart(app, "figure");
    await app.click(`figure:${show}`);
    await app.click(`colours:${theme}`);
    const wanted = stepback(["figure", link, "--show", show, "--theme", theme]).stdout;
    assert.equal(String(await app.download("save-svg")), wanted, link);
    await app.press("Escape");
  }

  const quiz = "#model?name=australia&variables=mrv&quiz=2";
  await app.open(quiz);
  await openPart(app, "worksheet");
  await app.answer("variants:type", "2");
  const words = ["worksheet", quiz, "--variants", "2"];
  assert.equal(String(await app.download("save-worksheet")), stepback(words).stdout);
  assert.equal(String(await app.download("save-key")), stepback([...words, "--answers"]).stdout);
});

visit(
  "Share gives the link and the tables, to a keyboard and a screen reader too",
  "#model?text=%C3%A9%2C%20%22%40B%22%3A%20-1..0%0A%C3%A9%20%3C%20%22%40B%22&algorithm=ac-3&step=2",
  {},
  async (app, page) => {
    const use = async (name) => {
      await page.getByRole("button", { name, exact: true }).focus();
      return app.press("Enter");
    };
    const { address } = await use("Share");
    await use("Copy link");
    assert.equal(await clipboard(page), server.address + address);
    for (const part of ["Link", "Figure", "Animation", "Worksheet", "Table"]) {
      assert.equal((await use(part)).sharing.part, part.toLowerCase());
      assert.deepEqual(await seriousViolations(page), [], part);
    }
    await use("Domains");
    const lines = String(await app.download("save-table")).split("\n");
    assert.deepEqual(lines.slice(0, 2), [
      `\uFEFFDomains,é,"'@B"`,
      'Initial domains,"{-1, 0}","{-1, 0}"',
    ]);
    await use("Copy Markdown");
    assert.match(await clipboard(page), /^\| Domains +\| é +\| &#64;B +\|\n/);
    await use("Copy LaTeX");
    assert.match(await clipboard(page), /Initial domains & \\\{\$-\$1, 0\\\}/);
    assert.equal((await app.press("Escape")).sharing, null);
  },
);

visit("a phone reaches Share from its menu", "#sudoku?step=9", PHONE, async (app) => {
  await app.tap("menu");
  await app.tap("share");
  await app.tap("share-part:figure");
  const [, top, , height] = (await app.settle()).widgets["save-png"];
  assert.ok(height >= 44 && top + height <= PHONE.viewport.height);
});
