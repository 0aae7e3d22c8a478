// Undoes scripts/pack.js.
import { XzReadableStream } from "xz-decompress";
import { wholeOf } from "./bodies.js";
import { patternOf, weave } from "./weave.js";

/**
 * @param {Blob} packed
 * @param {boolean} isCut whether it is only the start of a stream
 */
async function strandsIn(packed, isCut) {
  /** @type {BlobPart[]} */
  const pieces = [];
  const reader = new XzReadableStream(packed.stream()).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read())
      pieces.push(/** @type {BlobPart} */ (next.value));
  } catch (error) {
    if (!isCut) throw error;
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/**
 * Each of the modules that were packed together.
 * @param {Blob} packed
 */
export async function unpack(packed) {
  const modules = [];
  for (let strands = await strandsIn(packed, false); strands.length > 0;) {
    const { end } = patternOf(strands);
    modules.push(weave(strands.subarray(0, end)));
    strands = strands.subarray(end);
  }
  return modules;
}

/** @param {Blob} first */
export async function unpackFirstPart(first) {
  const strands = await strandsIn(first, true);
  return weave(strands.subarray(0, patternOf(strands).end));
}

/**
 * @param {Blob} first
 * @param {Blob} rest
 */
export async function unpackParts(first, rest) {
  const [early, late] = await unpack(new Blob([first, rest]));
  return wholeOf(early, late);
}
