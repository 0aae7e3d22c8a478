// Usage: node split-module.js TOOLS MODULE REST [FEATURE...]. Moves what only the functions marked
// STEPBACK_ON_DEMAND need out of MODULE, which must have its names, and into REST. TOOLS is the
// folder of Binaryen's programs.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const [tools, module, rest, ...features] = process.argv.slice(2);

// Binaryen writes "[abi:on_demand](" so.
const MARK = "\\5babi:on_demand\\5d\\28";

/** @type {(tool: string, ...options: string[]) => string} */
const run = (tool, ...options) =>
  execFileSync(join(tools, tool), [...features, ...options], {
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });

/** @type {Map<string, { callees: string[], slots: number, exported: boolean }>} */
const functions = new Map();
const graph = run("wasm-opt", "--quiet", "--print-call-graph", module);
for (const line of graph.slice(graph.indexOf("}")).split("\n")) {
  const [, name, sign, second, , colour] = line.split('"');
  const known = functions.get(name);
  if (colour === "white") functions.set(name, { callees: [], slots: 0, exported: false });
  if (!known) continue;
  if (sign === " -> ") known.callees.push(second);
  else if (second === "filled, rounded") known.slots += 1;
  else if (colour === "gray") known.exported = true;
}

/** Not a template that only has a marked function's lambda for an argument. */
const isMarked = (/** @type {string} */ name) => name.split("<")[0].includes(MARK);

// Whatever is in the table may be called at any time, unless it is a marked function's. One that is
// there twice has been merged with its twin, and bears the name of only one of them.
const needed = new Set(
  [...functions]
    .filter(([name, { slots, exported }]) => slots + Number(exported) > Number(name.includes(MARK)))
    .map(([name]) => name),
);
for (const name of needed) {
  for (const callee of functions.get(name)?.callees ?? []) {
    if (!isMarked(callee)) needed.add(callee);
  }
}

const list = `${rest}.txt`;
writeFileSync(list, [...functions.keys()].filter((name) => !needed.has(name)).join("\n"));
execFileSync("cp", [module, module + ".named"]);
run(
  "wasm-split",
  module,
  `--split-funcs=@${list}`,
  "--export-prefix=%",
  "-o1",
  module,
  "-o2",
  rest,
);
