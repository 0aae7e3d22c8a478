// Packs modules with xz: a quarter smaller than gzip makes them, and as small on a host that
// compresses nothing. shell/unpack.js undoes it.
import { execFileSync, spawnSync } from "node:child_process";
import { partsOf, wholeOf } from "../shell/bodies.js";
import { formsFor, unweave } from "./unweave.js";

// xz looks ahead, so the first part's end is packed a little differently when more follows. The
// page's decoder also wants a few bytes beyond those that it decodes.
const MARGIN = 500;

/** @type {(input: Buffer, preset: string) => Buffer} */
const xz = (input, preset) =>
  execFileSync(
    "xz",
    ["--check=crc32", `--lzma2=preset=${preset},dict=4MiB,lc=2,pb=0`, "--threads=1"],
    { input, maxBuffer: Infinity },
  );

/** @param {Uint8Array[]} modules */
function strandsOf(modules) {
  const forms = formsFor(modules);
  return modules.map((module) => unweave(module, forms));
}

/**
 * In one stream, a second build of a module costs only what differs.
 * @type {(modules: Uint8Array[], preset: string) => Buffer}
 */
export const pack = (modules, preset) => xz(Buffer.concat(strandsOf(modules)), preset);

/**
 * One stream, cut in two, so that the rest can refer to the first part. Two would be 13 KB more.
 * @param {Buffer} module
 * @param {Set<number>} later the numbers of the functions that are to go in the rest
 * @param {string} preset
 */
export function packInParts(module, later, preset) {
  const parts = partsOf(module, later);
  if (!module.equals(wholeOf(...parts))) throw new Error("the parts do not make the module again");
  const strands = strandsOf(parts);
  const stream = xz(Buffer.concat(strands), preset);
  const enough = xz(strands[0], preset).length + MARGIN;
  const input = stream.subarray(0, enough);
  if (spawnSync("xz", ["-d"], { input, maxBuffer: Infinity }).stdout.length < strands[0].length)
    throw new Error("the first part is cut short");
  return [stream.subarray(0, enough + MARGIN), stream.subarray(enough + MARGIN)];
}
