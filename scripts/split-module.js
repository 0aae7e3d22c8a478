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

/**
 * Binaryen merges functions that are alike, under the name of any one. So a small function that only
 * mentions a marked one, such as its lambda's destructor, may stand for others too.
 * @param {string} name
 */
const isMarked = (name) =>
  name.split("<")[0].includes(MARK) && !/^byn\$|\\29(\\20const)?::\$_/.test(name);
/** @param {string} name */
const isItsLambda = (name) => name.includes("::__call_impl") && name.includes(MARK);

// Whatever else is in the table may be called at any time. A function with two places there has
// been merged with another.
const needed = new Set(
  [...functions]
    .filter(([name, { slots, exported }]) => {
      const waits = isMarked(name) || isItsLambda(name);
      return exported || slots > (waits ? 1 : 0);
    })
    .map(([name]) => name),
);
for (const name of needed) {
  for (const callee of functions.get(name)?.callees ?? []) {
    if (!isMarked(callee)) needed.add(callee);
  }
}

const list = `${rest}.txt`;
writeFileSync(list, [...functions.keys()].filter((name) => !needed.has(name)).join("\n"));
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
