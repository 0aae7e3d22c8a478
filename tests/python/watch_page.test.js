import assert from "node:assert/strict";
import { test } from "node:test";
import { runInPyodide } from "./pyodide.js";
import { watchCases } from "./watch_cases.js";

for (const { name, code, check } of watchCases.filter((each) => !each.code.includes("numpy"))) {
  test(`in the page: ${name}`, async () =>
    check((await runInPyodide(code, { for_replay: true })).json));
}

test("the page asks for a call in its own terms", async () => {
  const { json } = await runInPyodide("def solve(n): pass\n", { for_replay: true });
  assert.match(json.reason, /as Call under Setup/);
  assert.doesNotMatch(json.reason, /--/);
});
