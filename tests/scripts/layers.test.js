import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { scratch } from "../cli/program.js";

function checkLayer(folder, file, header, allowed) {
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), `#include <vector>\n#include "${header}"\n`);
  return spawnSync(
    "cmake",
    [
      `-DFOLDER=${folder}`,
      `-DALLOWED=${allowed}`,
      "-DNESTED=problems/queens",
      `-DSTAMP=${folder}/stamp`,
      "-P",
      "cmake/check-layer.cmake",
    ],
    { encoding: "utf8" },
  );
}

test("the build refuses a header from a layer above", (context) => {
  const folder = scratch(context);
  const check = (header) => checkLayer(folder, "file.cpp", header, "queens,core");
  assert.equal(check("core/mask.hpp").status, 0);
  assert.match(check("app/app.hpp").stderr, /may\s+not\s+use\s+app\//);
});

test("the check looks into subfolders", (context) => {
  const folder = scratch(context);
  const check = (header) => checkLayer(folder, "deep/deeper/file.hpp", header, "runs");
  assert.equal(check("runs/traces/judge.hpp").status, 0);
  assert.match(check("app/app.hpp").stderr, /deeper\/file.hpp\s+may\s+not\s+use\s+app\//);
});

test("the table of problems does not open their folders", (context) => {
  const folder = scratch(context);
  const check = (header) => checkLayer(folder, "file.cpp", header, "problems");
  assert.equal(check("problems/table.hpp").status, 0);
  assert.match(check("problems/queens/words.hpp").stderr, /may\s+not\s+use\s+problems\/queens\//);
});

test("a problem's folder is left to its own check", (context) => {
  const folder = join(scratch(context), "problems");
  assert.equal(checkLayer(folder, "queens/file.cpp", "queens/search.hpp", "runs").status, 0);
  assert.notEqual(checkLayer(folder, "shared/file.cpp", "queens/search.hpp", "runs").status, 0);
});
