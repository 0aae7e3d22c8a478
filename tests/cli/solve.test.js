import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, replay, stepback } from "./program.js";

test("queens prints a board for people, and JSON for programs", () => {
  assert.match(stepback("queens 4").stdout, /0 \. Q \. \.\n 1 \. \. \. Q[^]*Solved[^]*tries 26/);
  const { status, json } = stepback("queens 8 --json");
  assert.equal(status, 0);
  assert.deepEqual(json.solution, [0, 4, 7, 5, 2, 6, 1, 3]);
  assert.deepEqual(
    [json.status, json.steps, json.tries, json.placements],
    ["solved", 981, 876, 113],
  );
  assert.deepEqual(replay(json.link), json);
});

test("by columns transposes the search, and still reports columns by row", () => {
  assert.deepEqual(
    stepback("queens 8 --by columns --json").json.solution,
    [0, 6, 4, 7, 1, 3, 5, 2],
  );
  assert.deepEqual(stepback("queens 4 --by columns --trace").lines.slice(0, 2), [
    "place 0 0",
    "reject 0 1",
  ]);
});

test("--all streams every solution", () => {
  const { json } = stepback("queens 10 --all --algorithm mrv --json");
  assert.equal(json.count, 724);
  assert.equal(new Set(json.solutions.map(String)).size, 724);
  assert.deepEqual(json.solution, json.solutions[0]);
});

test("the trace for four queens opens as the textbook's does", () => {
  assert.equal(
    stepback("queens 4 --trace").lines.slice(0, 10).join("; "),
    "place 0 0; reject 1 0; reject 1 1; place 1 2; reject 2 0; reject 2 1; reject 2 2; reject 2 3; remove 1 2; place 1 3",
  );
});

test("an unseeded run prints a seed that repeats it", () => {
  const { json } = stepback("queens 20 --algorithm annealing --json");
  assert.equal(
    stepback(`queens 20 --algorithm annealing --json --seed ${json.seed}`).json.hash,
    json.hash,
  );
});

test("--animate draws and explains every step", () => {
  const { stdout } = stepback("queens 4 --algorithm forward-checking --animate");
  assert.equal(stdout.match(/^steps \d+/gm).length, 12 + 2);
  assert.match(stdout, /1 x x \. \./);
  assert.match(stdout, /leaves row 2 with no free square/);
});

test("exit statuses tell the endings apart", () => {
  for (const [words, status, name] of [
    ["queens 3", 1, "no-solution"],
    ["queens 8 --max-steps 9", 1, "gave-up"],
    ["queens 3 --algorithm min-conflicts", 1, "gave-up"],
    ["replay #queens?step=5", 0, "running"],
    ["sudoku 123....4........", 1, "no-solution"],
  ]) {
    const result = stepback(`${words} --json`);
    assert.deepEqual([result.status, result.json.status], [status, name], words);
  }
});

test("bad input exits with 2 and names the cause", () => {
  for (const [words, cause] of [
    ["queens 65", /from 1 to 64/],
    ["queens eight", /"eight"/],
    ["queens", /n is required/],
    ["queens 8 --algorithm annealing --decay 1", /decay must be a number above 0/],
    ["queens 8 --decay 0.5", /--decay is for annealing/],
    ["queens 8 --algorithm annealing --all", /--all is for backtracking/],
    ["replay #queens?v=9", /version "9"/],
    [`sudoku ${CLASSIC.slice(1)}`, /80 cells where 81/],
    [`sudoku 55${CLASSIC.slice(2)}`, /two 5s in one row, at row 0, column 0 and row 0, column 1/],
    ["sudoku missing.txt", /cannot open missing.txt/],
    ["sudoku", /no puzzle found/],
    ["check [1,x9]", /"x9"/],
    ["dance", /dance/],
  ]) {
    const { status, stderr } = stepback(words);
    assert.equal(status, 2, words);
    assert.match(stderr, cause);
  }
});

test("sudoku reads an argument or standard input, and goes on past a bad puzzle", () => {
  const rows = CLASSIC.match(/.{9}/g).join("\n");
  assert.equal(stepback("sudoku - --algorithm mrv --json", rows).json.placements, 51);
  const { status, objects, stderr } = stepback(
    "sudoku --json",
    `${CLASSIC}\n${CLASSIC.slice(2)}\n${CLASSIC}\n`,
  );
  assert.deepEqual(
    objects.map((object) => object.status),
    ["solved", "invalid", "solved"],
  );
  assert.equal(status, 2);
  assert.match(stderr, /line 2 has 79 cells/);
});

test("replay prints both runs of a comparison", () => {
  const { objects } = stepback("replay #queens?vs.algorithm=mrv --json");
  assert.deepEqual(
    objects.map((object) => object.placements),
    [113, 75],
  );
});

test("check judges a position, and says how it read it", () => {
  const { status, json } = stepback(["check", "{0: 1}", "--n", "3", "--json"]);
  assert.equal(status, 0);
  assert.deepEqual(json.forbidden, [
    [1, 0],
    [1, 1],
    [1, 2],
    [2, 1],
  ]);
  assert.deepEqual([json.valid, json.complete, json.queens], [true, false, [[0, 1]]]);
  const clash = stepback("check - --json", "Q...\n.Q..\n....\n...Q");
  assert.deepEqual([clash.status, clash.json.cost, clash.json.conflicted_rows], [1, 3, [0, 1, 3]]);
  assert.match(stepback("check [2,4,1,3]").stdout, /counting from 1[^]*A solution/);
});
