import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "../cli/program.js";

test("the build refuses a header from a layer above", (context) => {
  const folder = scratch(context);
  const check = (header) => {
    writeFileSync(join(folder, "file.cpp"), `#include <vector>\n#include "${header}"\n`);
    return spawnSync(
      "cmake",
      [
        `-DFOLDER=${folder}`,
        "-DALLOWED=queens,core",
        `-DSTAMP=${folder}/stamp`,
        "-P",
        "cmake/check-layer.cmake",
      ],
      { encoding: "utf8" },
    );
  };
  assert.equal(check("core/mask.hpp").status, 0);
  assert.match(check("app/app.hpp").stderr, /may\s+not\s+use\s+app\//);
});
