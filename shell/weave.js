// Puts together a module that scripts/unweave.js took apart so that it would pack better.

/**
 * A piece of a module: bytes that are always the same, and then `count` from one of the strands.
 * @typedef {[fixed: number[], strand: number, count: number]} Form
 * @typedef {{ size: number, forms: Form[], lengths: number[] }} Pattern
 */

/** The first strand lists the pieces. These two lie around bytes that follow their own length. */
export const OPEN = 0;
export const CLOSE = 1;

/** @param {Uint8Array} strands after a line of JSON, which is their Pattern */
export function patternOf(strands) {
  let end = strands.indexOf(10) + 1;
  /** @type {Pattern} */
  const { size, forms, lengths } = JSON.parse(new TextDecoder().decode(strands.subarray(0, end)));
  const places = lengths.map((length) => (end += length) - length);
  return { size, forms, places, end };
}

/**
 * @param {Uint8Array} strands
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function weave(strands) {
  const { size, forms, places, end } = patternOf(strands);
  if (end !== strands.length) throw new Error("the strands are not whole");

  const module = new Uint8Array(size);
  let at = 0;
  let opened = 0;
  for (const last = places[1]; places[0] < last;) {
    const piece = strands[places[0]++];
    if (piece === OPEN) {
      opened = at;
    } else if (piece === CLOSE) {
      const length = leb128(at - opened);
      module.copyWithin(opened + length.length, opened, at).set(length, opened);
      at += length.length;
    } else {
      // Destructuring would be slow until the loop has been optimised.
      const form = forms[piece];
      const fixed = form[0];
      for (let index = 0; index < fixed.length; ++index) module[at++] = fixed[index];
      for (let left = form[2]; left > 0; --left) module[at++] = strands[places[form[1]]++];
    }
  }
  return module;
}

/** @type {(value: number) => number[]} */
export const leb128 = (value) =>
  value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)];
