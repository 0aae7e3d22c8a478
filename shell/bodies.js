// Deals the functions of a module into two parts, and makes the very same module of them again.
import { leb128 } from "./weave.js";

const CODE_SECTION = 10;
const HEADER_SIZE = 8;
const ONLY_CODE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, CODE_SECTION, 1, 0);

/** What stands in for a function that is in the rest, and traps: no locals, `unreachable`, `end`. */
const ABSENT = Uint8Array.of(0, 0, 11);
/** @param {Uint8Array} body */
const isAbsent = (body) =>
  body.length === ABSENT.length && ABSENT.every((byte, at) => body[at] === byte);

/** @param {Uint8Array} module */
function codeOf(module) {
  let at = HEADER_SIZE;
  /** @type {() => number} */
  const number = () =>
    module[at++] > 127 ? module[at - 1] - 128 + 128 * number() : module[at - 1];
  const sized = () => {
    const size = number();
    return module.subarray(at, (at += size));
  };
  while (at < module.length && module[at++] !== CODE_SECTION) sized();
  const start = at;
  number();
  const bodies = Array.from({ length: number() }, sized);
  return { before: module.subarray(0, start), bodies, after: module.subarray(at) };
}

/** @param {Uint8Array} module */
export const bodiesOf = (module) => codeOf(module).bodies;

/** @param {ArrayLike<number>[]} pieces */
function joined(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/**
 * @param {Uint8Array} module
 * @param {Uint8Array[]} bodies in place of its own
 */
function withBodies(module, bodies) {
  const { before, after } = codeOf(module);
  const sized = bodies.flatMap((body) => [leb128(body.length), body]);
  const code = joined([leb128(bodies.length), ...sized]);
  return joined([before, leb128(code.length), code, after]);
}

/**
 * @param {Uint8Array} module
 * @param {Set<number>} later the numbers of the functions that are to go in the rest
 * @returns {[first: Uint8Array, rest: Uint8Array]} the first is a valid module, with all the data
 */
export function partsOf(module, later) {
  const bodies = bodiesOf(module);
  const first = bodies.map((body, index) => (later.has(index) ? ABSENT : body));
  const rest = bodies.filter((_, index) => isAbsent(first[index]));
  return [withBodies(module, first), withBodies(ONLY_CODE, rest)];
}

/**
 * @param {Uint8Array} first
 * @param {Uint8Array} rest
 */
export function wholeOf(first, rest) {
  const others = bodiesOf(rest);
  let next = 0;
  const bodies = bodiesOf(first).map((body) => (isAbsent(body) ? others[next++] : body));
  return withBodies(first, bodies);
}
