import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { stepback } from "./program.js";

const PUBLIC = process.env.STEPBACK_PUZZLES ?? "../shared/puzzles";
const withPublicPuzzles = { skip: !existsSync(PUBLIC) && `${PUBLIC} is absent` };
const solve = (name, ...flags) => stepback(["sudoku", `${PUBLIC}/${name}.txt`, "--json", ...flags]);
const verdictOf = ({ status, unique }) =>
  status === "no-solution" ? 0 : unique === null ? status : unique ? 1 : 2;
const qqwing = (puzzles, ...flags) =>
  execFileSync("qqwing", ["--solve", "--csv", ...flags], {
    input: puzzles.join("\n"),
    encoding: "utf8",
  })
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));

test("every saved form is read as expected.tsv says", () => {
  const rows = readFileSync("tests/fixtures/forms/expected.tsv", "utf8")
    .trim()
    .split("\n")
    .slice(1);
  assert.ok(rows.length > 20);
  for (const [file, expected] of rows.map((row) => row.split("\t"))) {
    const { status, objects, stderr } = stepback([
      "sudoku",
      `tests/fixtures/forms/${file}`,
      "--json",
    ]);
    if (expected.startsWith("error"))
      assert.ok(status === 2 && /line \d|no puzzle/.test(stderr), file);
    else
      assert.deepEqual(
        objects.map(({ puzzle }) => puzzle),
        expected.split(/[ ,]/),
        file,
      );
  }
});

test("qqwing finds that generated puzzles are proper, and as hard as their level", () => {
  for (const level of ["easy", "medium", "hard"]) {
    const { lines } = stepback(`generate --level ${level} --seed 7 --count 40`);
    assert.equal(new Set(lines).size, 40);
    const ours = stepback("sudoku --json", lines.join("\n")).objects;
    for (const [i, row] of qqwing(lines, "--count-solutions", "--stats").entries()) {
      assert.deepEqual(row.slice(0, 2), [ours[i].solution, "1"]);
      // It also knows pairs, so it may manage without the guess that we need.
      const allowed = { easy: /Simple/, medium: /Easy|Intermediate/, hard: /Intermediate|Expert/ };
      assert.match(row.join(), allowed[level]);
    }
  }
});

test("verdicts on damaged puzzles are those of qqwing", () => {
  const damaged = stepback("generate --level hard --seed 2 --count 300").lines.map((line, i) => {
    const cell = (i * 7) % 81;
    return line.slice(0, cell) + (line[cell] === "." ? 1 + (i % 9) : ".") + line.slice(cell + 1);
  });
  const ours = stepback("sudoku --json", damaged.join("\n")).objects.filter(
    ({ status }) => status !== "invalid",
  );
  const theirs = qqwing(
    ours.map(({ puzzle }) => puzzle),
    "--count-solutions",
    "--nosolution",
  );
  assert.deepEqual(
    ours.map(verdictOf),
    theirs.map((row) => Math.min(2, Number(row[0]))),
  );
  assert.deepEqual(new Set(ours.map(verdictOf)), new Set([0, 1, 2]));
});

test("a spent budget gives up, and several solutions are shown", () => {
  const { status, json } = stepback(`sudoku ${".".repeat(625)} --max-steps 10 --json`);
  assert.partialDeepStrictEqual([status, json], [1, { status: "gave-up", unique: null }]);
  const several = stepback("sudoku 1234341221......");
  assert.equal(several.status, 0);
  assert.match(stepback("sudoku 1234............").stdout, /Several solutions: two of them differ/);
  assert.match(
    stepback("sudoku 1234............ --algorithm fast --trace").stderr,
    /no steps to watch/,
  );
});

test("the public sets get their published verdicts", withPublicPuzzles, () => {
  const lines = readFileSync(`${PUBLIC}/tdoku-test_puzzles.txt`, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(":"));
  const { objects } = solve("tdoku-test_puzzles");
  assert.deepEqual(
    objects.map(verdictOf),
    lines.map(([, count]) => Math.min(2, Number(count))),
  );
  for (const [i, [, count, solution]] of lines.entries())
    if (count === "1") assert.equal(objects[i].solution, solution);
  assert.deepEqual(solve("norvig-impossible-and-hard1").objects.map(verdictOf), [0, 2]);
  assert.equal(
    solve("p096_sudoku").objects.reduce(
      (sum, { solution }) => sum + Number(solution.slice(0, 3)),
      0,
    ),
    24702,
  );
  const proper = {
    top1465: 1465,
    "norvig-top95": 95,
    "norvig-hardest": 11,
    "sudoku-exchange-diabolical-head": 5,
    "gecode-16x16": 30,
  };
  for (const [name, count] of Object.entries(proper))
    assert.deepEqual(solve(name).objects.map(verdictOf), Array(count).fill(1), name);
  for (const name of ["acs-inst16x16_45_0", "acs-inst25x25_70_0", "gecode-25x25"]) {
    assert.ok(
      solve(name, "--max-steps", "5000").objects.every(
        ({ status }) => status === "solved" || status === "gave-up",
      ),
      name,
    );
  }
});

test("people and links get the puzzle's own alphabet, and JSON grids the usual one", () => {
  const hex = "tests/fixtures/forms/16-hex.txt";
  assert.match(stepback(["sudoku", hex]).stdout, /^\| 0 . 2 . \| 4 5 . 7 \|/m);
  const [run] = stepback(["sudoku", hex, "--algorithm", "mrv", "--json"]).objects;
  assert.match(run.puzzle, /^1\.3\.56\.8/);
  assert.match(run.link, /puzzle=0\.2\.45\.7.*&alphabet=0-9A-F/);
  const { puzzle, hash, link } = run;
  assert.partialDeepStrictEqual(stepback(["replay", link, "--json"]).objects[0], {
    puzzle,
    hash,
    link,
  });
});
