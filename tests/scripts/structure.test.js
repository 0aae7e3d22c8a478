// The rules of docs/architecture.md that the compiler cannot keep.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";

const sources = readdirSync("src", { recursive: true }).filter((file) => /\.[ch]pp$/.test(file));
const textOf = (file) => readFileSync(join("src", file), "utf8");
const filesWith = (pattern) => sources.filter((file) => pattern.test(textOf(file))).sort();

test("no folder has more than 40 files", () => {
  const folders = Object.entries(Object.groupBy(sources, dirname));
  assert.ok(folders.length > 20);
  assert.deepEqual(
    folders.filter(([, files]) => files.length > 40).map(([folder]) => folder),
    [],
  );
});

test("only an entry recovers its solver's type, and only a problem its own objects'", () => {
  assert.deepEqual(filesWith(/\bas<\w/), ["runs/entry.hpp"]);
  assert.deepEqual(filesWith(/dynamic_cast/), [
    "problems/csp/instance.cpp",
    "runs/run_spec.hpp",
    "timeline/machine.hpp",
    "ui/csp/model_view.cpp",
    "ui/sudoku/sudoku_view.cpp",
  ]);
});

test("nothing is caught in the layers that the page compiles without unwinding", () => {
  const catching = filesWith(/\bcatch \(/);
  assert.ok(catching.includes("app/app.cpp"));
  assert.deepEqual(
    catching.filter((file) => /^(draw|widgets|ui)\//.test(file)),
    [],
  );
});

test("only the tables, and the commands of one problem, name a problem", () => {
  const outside = filesWith(/\b(queens|sudoku|csp)::problem\b/).filter(
    (file) => !/^cli\/|\/(queens|sudoku|csp)\//.test(file),
  );
  assert.deepEqual(outside, [
    "draw/board/figure.cpp",
    "press/worksheet/paper.cpp",
    "problems/table.cpp",
    "ui/workbench/problem_view.cpp",
  ]);
});

test("a class's functions are defined in one file", () => {
  const homes = new Map();
  for (const file of sources.filter((name) => name.endsWith(".cpp"))) {
    for (const [, name] of textOf(file).matchAll(/^(?:\S[^(=\n]* )?([A-Z]\w+)::[\w~=]+\(/gm)) {
      const key = `${dirname(file)} ${name}`;
      homes.set(key, new Set(homes.get(key)).add(basename(file)));
    }
  }
  assert.deepEqual([...homes.get("app App")], ["app.cpp"]);
  assert.deepEqual(
    [...homes].filter(([, files]) => files.size > 1),
    [],
  );
});
