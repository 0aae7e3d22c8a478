// Sorts a module's bytes into strands of one kind each, which xz packs nearly a tenth smaller.
// shell/weave.js puts them back. An instruction that is misread here only packs worse.
import { CLOSE, OPEN, weave } from "../shell/weave.js";

// The form after those two, which is one plain byte.
const SPELT = 2;

const CODE_SECTION = 10;
const [I32_CONST, I32_ADD] = [0x41, 0x6a];

// An operand lies in the strand of its kind and length, but for those that pack best INLINE.
const [INLINE, PLAIN, LOCAL, OFFSET, ADDEND, NUMBER, LONG, FLOAT, LABEL, OTHER] = Array(10).keys();
const LONGEST_LEB128 = 10;

/** @type {[first: number, last: number, kind: number][]} the opcodes with an operand in LEB128 */
const OPERANDS = [
  [0x02, 0x04, OTHER], // block, loop, if
  [0x06, 0x09, OTHER], // try, catch, throw, rethrow
  [0x0c, 0x0d, LABEL], // br, br_if
  [0x10, 0x11, INLINE], // call, call_indirect
  [0x18, 0x18, OTHER], // delegate
  [0x20, 0x22, LOCAL],
  [0x23, 0x24, OTHER], // globals
  [0x28, 0x3e, OFFSET], // loads and stores
  [0x41, 0x41, NUMBER],
  [0x42, 0x42, LONG],
  [0xfc, 0xfd, OTHER], // prefixes
];
const KINDS = Array.from(
  { length: 256 },
  (_, opcode) => OPERANDS.find(([first, last]) => first <= opcode && opcode <= last)?.[2],
);

/**
 * Cuts a module into pieces, of `fixed` bytes that belong to their form and then `count` of a kind.
 * @param {Uint8Array} module
 * @param {(at: number, fixed: number, kind: number, count: number) => void} onPiece
 * @param {(mark: number) => void} onMark
 */
function cut(module, onPiece, onMark) {
  let at = 0;
  let end = module.length;
  /** @type {(fixed: number, kind: number, count: number) => void} */
  const piece = (fixed, kind, count) => {
    if (at + fixed + count > end) return plain(end);
    onPiece(at, fixed, kind, count);
    at += fixed + count;
  };
  /** @param {number} until */
  const plain = (until) => {
    while (at < until) onPiece(at++, 0, PLAIN, 1);
  };
  /** @param {number} from */
  const lengthAt = (from) => {
    let length = 1;
    while (module[from + length - 1] > 127 && length < LONGEST_LEB128) ++length;
    return length;
  };
  /** @type {(from: number) => number} */
  const numberAt = (from) =>
    module[from] > 127 ? module[from] - 128 + 128 * numberAt(from + 1) : module[from];

  function instruction() {
    const opcode = module[at];
    const kind = KINDS[opcode];
    if (opcode === 0x43 || opcode === 0x44) return piece(1, FLOAT, opcode === 0x43 ? 4 : 8);
    if (opcode === 0x0e) {
      // br_table
      const labels = numberAt(at + 1) + 1;
      piece(1, OTHER, lengthAt(at + 1));
      for (let left = labels; left > 0 && at < end; --left) piece(0, LABEL, lengthAt(at));
      return;
    }
    if (kind === undefined) return piece(1, INLINE, 0);
    // The alignment comes first, and hardly varies.
    if (kind === OFFSET)
      return module[at + 2] === 0 ? piece(3, INLINE, 0) : piece(2, OFFSET, lengthAt(at + 2));
    const length = lengthAt(at + 1);
    if (opcode !== I32_CONST || length > 2) return piece(1, kind, length);
    const isAdded = module[at + 1 + length] === I32_ADD;
    piece(1, isAdded ? ADDEND : length === 1 ? INLINE : NUMBER, length);
  }

  function body() {
    const size = numberAt(at);
    at += lengthAt(at);
    end = at + size;
    onMark(OPEN);
    const groupsOfLocals = numberAt(at);
    piece(0, OTHER, lengthAt(at));
    for (let left = groupsOfLocals; left > 0; --left) piece(0, OTHER, lengthAt(at) + 1);
    while (at < end) instruction();
    onMark(CLOSE);
  }

  plain(8);
  while (at < module.length) {
    const contents = at + 1 + lengthAt(at + 1);
    const next = contents + numberAt(at + 1);
    const isCode = module[at] === CODE_SECTION;
    plain(isCode ? contents + lengthAt(contents) : next);
    while (at < next) body();
  }
}

/** @type {(module: Uint8Array, at: number, fixed: number, kind: number, count: number) => number} */
function keyOf(module, at, fixed, kind, count) {
  let key = 0;
  for (let index = 0; index < 3; ++index)
    key = key * 257 + (index < fixed ? module[at + index] + 1 : 0);
  return key * 256 + kind * 16 + count;
}

/**
 * Modules that are packed together must name their pieces alike, or xz finds no likeness.
 * @param {Uint8Array[]} modules
 */
export function formsFor(modules) {
  /** @type {Map<number, { fixed: number[], kind: number, count: number, uses: number }>} */
  const seen = new Map();
  for (const module of modules) {
    cut(
      module,
      (at, fixed, kind, count) => {
        const key = keyOf(module, at, fixed, kind, count);
        const known = seen.get(key);
        if (known) ++known.uses;
        else seen.set(key, { fixed: [...module.subarray(at, at + fixed)], kind, count, uses: 1 });
      },
      () => {},
    );
  }

  /** @type {import("../shell/weave.js").Form[]} */
  const forms = [
    [[], 0, 0],
    [[], 0, 0],
    [[], 1, 1],
  ];
  // A form is named by one byte, and takes room in the pattern, so rare ones are spelt out.
  const chosen = [...seen]
    .filter(([, { kind, uses }]) => kind !== PLAIN && uses >= 16)
    .sort(([, one], [, other]) => other.uses - one.uses)
    .slice(0, 256 - forms.length)
    .sort(([one], [other]) => one - other);
  const strandNames = ["pieces", "plain"];
  /** @type {Map<number, number>} */
  const formOf = new Map();
  for (const [key, { fixed, kind, count }] of chosen) {
    const name = kind === INLINE ? "pieces" : `${kind} ${count}`;
    if (!strandNames.includes(name)) strandNames.push(name);
    formOf.set(key, forms.push([fixed, strandNames.indexOf(name), count]) - 1);
  }
  return { forms, formOf, strandNames };
}

/**
 * @param {Uint8Array} module
 * @returns {Buffer} what weave() makes the same module from
 */
export function unweave(module, { forms, formOf, strandNames } = formsFor([module])) {
  /** @type {number[][]} */
  const strands = strandNames.map(() => []);
  /** @type {(form: number, operand: number) => void} */
  const add = (form, operand) => {
    const [, strand, count] = forms[form];
    strands[0].push(form);
    for (let index = 0; index < count; ++index) strands[strand].push(module[operand + index]);
  };
  cut(
    module,
    (at, fixed, kind, count) => {
      const form = formOf.get(keyOf(module, at, fixed, kind, count));
      if (form !== undefined) add(form, at + fixed);
      else for (let index = 0; index < fixed + count; ++index) add(SPELT, at + index);
    },
    (mark) => strands[0].push(mark),
  );

  const pattern = { size: module.length, forms, lengths: strands.map(({ length }) => length) };
  const whole = Buffer.concat([
    Buffer.from(`${JSON.stringify(pattern)}\n`),
    ...strands.map((strand) => Buffer.from(strand)),
  ]);
  if (!Buffer.from(weave(whole)).equals(module))
    throw new Error("the module cannot be put together again from its strands");
  return whole;
}
