import assert from "node:assert/strict";
import { replay } from "../cli/program.js";

/** Watching, counting and experimenting: what every way of hosting the page must manage. */
export async function doMainJob(app) {
  await app.ready();
  await app.open("#queens?algorithm=annealing&seed=42");
  await app.click("step");
  await app.click("finish");
  const run = await app.until((state) => !state.busy);
  assert.deepEqual([run.status, run.hash], ["solved", replay(run.link).hash]);
  await app.open("#count?n=12&threads=2");
  await app.click("play");
  assert.partialDeepStrictEqual(await app.until((state) => state.status === "done"), {
    count: 14200,
    kernel: "WebAssembly SIMD",
  });
  await app.open("#experiment?runs=10");
  const { results, link } = await app.until((state) => state.status === "done");
  assert.deepEqual(results[0], replay(link));
  assert.ok(!(await app.picture()).isBlank());
  assert.deepEqual(app.errors, []);
}
