// Usage: ./dev bench [PART...]
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { code } from "./code.js";
import { counting } from "./counting.js";
import { experiment, million } from "./experiments.js";
import { frames, gif } from "./frames.js";
import { grade } from "./grade.js";
import { load } from "./load.js";
import { models } from "./models.js";
import { rerun } from "./rerun.js";
import { peerOf } from "./rivals.js";
import { sudoku } from "./sudoku.js";

/** @param {string} name */
function onBothTargets(name) {
  console.log(" native");
  execFileSync("build/native/stepback-bench", [name], { stdio: "inherit" });
  console.log(" WebAssembly, in Node");
  execFileSync(process.execPath, ["build/web/stepback-bench.js", name], { stdio: "inherit" });
}

const shared = process.env.STEPBACK_PUZZLES ?? "../shared/puzzles";
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: "string" },
    class: { type: "string", default: "200" },
    peer: { type: "string", multiple: true, default: [] },
    sizes: { type: "string", default: "15,16,17" },
    puzzles: { type: "string", multiple: true, default: [`${shared}/top1465.txt`] },
  },
});

// A peer solves one problem, so it is Sudoku's only when counting is left out.
const peers = values.peer.map(peerOf);
const counts = positionals.length === 0 || positionals.includes("count");

/** @type {Record<string, () => unknown>} */
const parts = {
  backtracking: () => onBothTargets("backtracking"),
  annealing: () => onBothTargets("annealing"),
  seek: () => onBothTargets("seek"),
  frames,
  gif,
  count: () => counting(values.sizes.split(",").map(Number), peers, values.against),
  sudoku: () => sudoku(values.puzzles, counts ? [] : peers, values.against),
  grade: () => grade(values.against),
  code: () => code(Number(values.class)),
  models: () => models(shared),
  "seek-models": () => onBothTargets("seek-models"),
  "seek-populations": () => onBothTargets("seek-populations"),
  reading: () => onBothTargets("reading"),
  million,
  experiment,
  load,
  rerun,
};

const unknown = positionals.find((name) => !(name in parts));
if (unknown) {
  console.error(
    `dev: there is no benchmark named '${unknown}'; choose from ${Object.keys(parts).join(", ")}`,
  );
  process.exit(2);
}
console.log(`${cpus().length} x ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  console.log(`\n${name}`);
  await parts[name]();
}
