import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "../cli/program.js";

test("the page's constants and types are made from the C++", async (context) => {
  const folder = scratch(context);
  execFileSync(process.execPath, ["scripts/protocol.js", folder]);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const names = await import(`data:text/javascript,${encodeURIComponent(read("protocol.js"))}`);
  // Both are called Kind in C++.
  assert.deepEqual(names.ReplyKind, { progress: 0, done: 1, failed: 2 });
  assert.equal(names.EffectKind.download, 2);
  assert.match(read("protocol.d.ts"), /Frame \{ rest: number \| null; effects: Effect\[\];/);
  assert.match(
    read("protocol_json.inc"),
    /\{"rest", value.rest \? Json\(\*value.rest\) : Json\(\)\}/,
  );
  assert.match(
    read("stepback.d.ts"),
    /_app_send\(what: Input, bytes: number, size: number\): void/,
  );
  assert.match(read("jobs.d.ts"), /_worker_work\(\): number/);
});
