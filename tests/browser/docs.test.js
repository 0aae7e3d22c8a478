import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { stepback } from "../cli/program.js";
import { visit } from "./site.js";

/** Each row of the teaching guide that has one link, with what it says of that link. */
const taught = new Map();
for (const [, link, words] of readFileSync("docs/teaching.md", "utf8").matchAll(
  /^\|[^|]*\| `(#[^`]*)` +\|(.*)/gm,
))
  taught.set(link, (taught.get(link) ?? "") + words);

test("the teaching guide's counts of work are those of its runs", () => {
  let checked = 0;
  for (const [link, words] of taught) {
    const claims = words.matchAll(
      /(\d[\d,]*) (steps|placements|backtracks|checks|moves|solutions)/g,
    );
    for (const [claim, number, counter] of claims) {
      const runs = stepback(["replay", link, "--json"]).objects;
      const found = runs.map((run) => run[counter === "solutions" ? "count" : counter]);
      assert.ok(found.includes(Number(number.replaceAll(",", ""))), `${link}: ${claim}, ${found}`);
      checked += 1;
    }
  }
  assert.ok(checked > 10);
});

visit(
  "every link in the manual opens, with the controls that the teaching guide names",
  "",
  {},
  async (app, page) => {
    const manual = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)]
      .filter((path) => path.endsWith(".md"))
      .map((path) => readFileSync(path, "utf8"));
    const links = new Set(
      manual
        .join("\n")
        .match(
          /(?<=[`'/ ])#(queens|sudoku|model|count|experiment|textbook|grade|code|lesson)\b[^\s`'"]*/g,
        ),
    );
    assert.ok(links.size > 25);
    for (const link of links) {
      // An earlier link may have embedded the app, which then has no settings.
      const { error, screen } = await app.open(taught.has(link) ? `${link}&embed=0` : link);
      assert.equal(error, null, link);
      assert.ok(link.startsWith(`#${screen}`) || link.startsWith("#lesson"), link);
      for (const [, control] of taught.get(link)?.matchAll(/\*\*(.*?)\*\*/g) ?? []) {
        const named = (role) => page.getByRole(role, { name: control });
        await named("button")
          .or(named("slider"))
          .first()
          .waitFor({ state: "attached" })
          .catch(() => assert.fail(`${link} has no ${control}`));
      }
    }
  },
);
