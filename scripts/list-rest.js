// Usage: node list-rest.js TOOLS MODULES PROTOCOL [FEATURE...]. Lists, as rest.json in the folder
// MODULES, the functions of stepback.wasm that the page can start without: those that
// scripts/tour.js never calls. TOOLS is the folder of Binaryen's programs.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bodiesOf } from "../shell/bodies.js";
import { tour } from "./tour.js";
import { importBuilt, UnseenPage } from "./unseen-page.js";

const [tools, modules, protocol, ...features] = process.argv.slice(2);

// In a profile, a word for each function follows the module's hash. It is 0 if it was never called.
const HASH_SIZE = 8;
// Functions lie in order of name. Less than this between two that were called is most likely their
// kin, which packs better beside them and may be needed where the tour did not go.
const SHORTEST_GAP = 1000;

const [whole, watched] = ["stepback.wasm", "watched.wasm"].map((name) => join(modules, name));
const bodies = bodiesOf(readFileSync(whole));
execFileSync(join(tools, "wasm-split"), [...features, "--instrument", whole, "-o", watched]);
const code = new WebAssembly.Module(readFileSync(watched));
const built = await importBuilt(join(modules, "stepback.mjs"), protocol);

/** @type {UnseenPage | undefined} */
let page;
const called = bodies.map(() => false);

function noteCalls() {
  if (!page) return;
  const size = HASH_SIZE + 4 * bodies.length;
  const at = page.module._malloc(size);
  if (/** @type {Function} */ (page.exports.__write_profile)(at, size) !== size)
    throw new Error("the profile is not of these functions");
  const profile = new Uint32Array(page.module.HEAPU8.buffer, at + HASH_SIZE, bodies.length);
  profile.forEach((order, index) => (called[index] ||= order > 0));
}

await tour(async (device, link, earlier, visit) => {
  noteCalls();
  page = new UnseenPage(built, device, earlier?.drawers);
  await page.load(code, link, visit);
  const { error } = page.state();
  if (error) throw new Error(`the tour's link ${link} is refused: ${error}`);
  return page;
});
noteCalls();

/** @type {number[][]} */
const gaps = [[]];
called.forEach((was, index) => (was ? gaps.push([]) : gaps[gaps.length - 1].push(index)));
const rest = gaps.filter(
  (gap) => gap.reduce((size, index) => size + bodies[index].length, 0) >= SHORTEST_GAP,
);
writeFileSync(join(modules, "rest.json"), JSON.stringify(rest.flat()));
