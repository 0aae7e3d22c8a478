import assert from "node:assert/strict";
import { test } from "node:test";
import { replay, stepback } from "./program.js";

const SMALL =
  "experiment --algorithm annealing,min-conflicts --n 6,8 --decay 0.9,0.99 --runs 30 --seed 4";

test("results are the same on any number of threads, and from the link", () => {
  const { objects, status } = stepback(`${SMALL} --threads 1 --json`);
  assert.deepEqual([status, objects.length], [0, 6]);
  assert.deepEqual(stepback(`${SMALL} --threads 7 --json`).objects, objects);
  assert.partialDeepStrictEqual(objects[3], replay(objects[3].link));
  assert.ok(
    objects.every(
      (row) =>
        row.rate_low <= row.rate && row.rate <= row.rate_high && row.rate === row.solved / 30,
    ),
  );
  assert.match(stepback(SMALL).stdout, /annealing, N = 8, decay 0.99 +30 +\d+% \(\d+% to \d+%\)/);
});

test("each CSV row is a run that its link replays", () => {
  const [heading, ...rows] = stepback(`${SMALL} --each --csv`).lines.map((line) => line.split(","));
  assert.equal(rows.length, 180);
  assert.ok(rows.every((row) => row.length === heading.length));
  for (const row of [rows[0], rows[100], rows[179]]) {
    const run = Object.fromEntries(heading.map((name, i) => [name, row[i]]));
    assert.partialDeepStrictEqual(replay(run.link), {
      status: run.status,
      steps: Number(run.steps),
      seed: Number(run.seed),
    });
  }
});

test("a search with no end in sight is cut off, and says so", () => {
  assert.partialDeepStrictEqual(
    stepback("experiment --algorithm backtracking --n 40 --json").json,
    { runs: 1, solved: 0, cut_off: 1, median_steps: 1e7 },
  );
});

test("a million queens are solved, by this test's own check too", () => {
  const { solution, verified, moves } = stepback(
    "queens 1000000 --algorithm min-conflicts --seed 3 --json",
  ).json;
  assert.ok(verified && moves < 500);
  for (const slope of [-1, 0, 1])
    assert.equal(new Set(solution.map((column, row) => column + slope * row)).size, 1e6);
  assert.match(
    stepback("queens 100001 --algorithm min-conflicts --start random").stderr,
    /at most 100,000/,
  );
});

test("the textbook's figures are measured, and the one difference is explained", () => {
  const { objects } = stepback("textbook --json");
  assert.deepEqual(
    objects.slice(0, 4).map(({ measured }) => measured),
    [92, 12, 2057, 876],
  );
  const differing = objects.filter(({ agrees }) => !agrees);
  assert.deepEqual(
    differing.map(({ figure }) => figure),
    ["sideways-moves"],
  );
  assert.match(differing[0].comparison, /Over all runs.* 21/);
});

test("a model's rows replay, and queens keep their columns", () => {
  const { objects } = stepback("experiment --model australia --assign WA=red --each --json");
  assert.equal(objects.length, 16);
  const { checks, placements, link } = objects[9];
  assert.partialDeepStrictEqual(replay(link), { checks, placements, assign: "WA=red" });
  assert.equal(
    stepback("experiment --algorithm mrv --each --csv").stdout.split("\n")[0],
    "algorithm,n,all,by,values,max-steps,status,cut_off,steps,tries,placements,backtracks,moves,cost,link",
  );
  assert.match(stepback("experiment --colours 3").stderr, /--colours is for a model/);
});

test("moves, populations and mutation are lists, and every row has its boards evaluated", () => {
  const rows = stepback(
    "experiment --algorithm first-choice,beam,genetic,mrv --n 5 --neighbors move,swap --population 2,9 --mutation 0,0.5 --runs 3 --seed 1 --each --json",
  ).objects;
  assert.equal(rows.length, 3 * (2 + 2 + 4) + 1);
  for (const { link, evaluations, status } of [rows[5], rows[11], rows[23]])
    assert.partialDeepStrictEqual(replay(link), { evaluations, status });
  assert.deepEqual(
    [rows[5].neighbours, rows[11].population, rows[23].mutation, rows[24].evaluations],
    ["swap", 9, 0.5, null],
  );
  assert.match(
    stepback("experiment --algorithm annealing,beam --runs 3").lines[0],
    /median boards evaluated$/,
  );
  assert.match(
    stepback("experiment --runs 1 --csv").lines[0],
    /^algorithm,n,by,temperature,threshold,decay,max-steps,seed,runs,solved,/,
  );
});
