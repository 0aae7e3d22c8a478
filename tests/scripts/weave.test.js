// A module is taken apart to be packed, and the page must get back every byte.
import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { test } from "node:test";
import { unweave } from "../../scripts/unweave.js";
import { weave } from "../../shell/weave.js";

const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
const [NOP, END, LOCAL_GET] = [0x01, 0x0b, 0x20];

const leb128 = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...leb128(value >> 7)]);
const sized = (bytes) => [...leb128(bytes.length), ...bytes];
const noise = (length, seed) =>
  Array.from({ length }, (_, index) => hash("md5", `${seed} ${index}`, "buffer")[0]);

/** Each function has two locals, and a section lies on either side of the code. */
function moduleOf(...functions) {
  const bodies = functions.flatMap((code) => sized([1, 2, 0x7f, ...code]));
  const code = sized([...leb128(functions.length), ...bodies]);
  return Buffer.from([...HEADER, 1, ...sized([1, 0x60, 0, 0]), 10, ...code, 0, 2, 1, 10]);
}

const patternOf = (strands) => JSON.parse(strands.subarray(0, strands.indexOf("\n")));
const survives = (module) => assert.ok(Buffer.from(weave(unweave(module))).equals(module));

test("a module with no code comes back", () => {
  survives(Buffer.from(HEADER));
  survives(moduleOf());
});

test("functions come back with their sizes, of one to three bytes", () => {
  const sizes = [4, 127, 128, 16_383, 16_384, 5];
  survives(moduleOf(...sizes.map((size) => [...Array(size - 4).fill(NOP), END])));
});

test("instructions that are unknown, or run past their function's end, come back", () => {
  survives(moduleOf(...Array.from({ length: 200 }, (_, seed) => noise(seed, seed))));
});

test("so do more forms of instruction than a byte can name", () => {
  const loads = Array.from({ length: 20_000 }, (_, index) => [0x28 + (index % 23), index % 20, 4]);
  const module = moduleOf(loads.flat());
  assert.equal(patternOf(unweave(module)).forms.length, 256);
  survives(module);
});

test("operands of one kind lie together", () => {
  const locals = Array(50).keys().toArray();
  const strands = unweave(moduleOf(locals.flatMap((local) => [LOCAL_GET, local])));
  assert.ok(strands.includes(Buffer.from(locals)));
});

test("a module that would not come back as it is stops the build", () => {
  const paddedSize = [0x82, 0];
  const module = Buffer.from([...HEADER, 10, ...sized([1, ...paddedSize, 0, END])]);
  assert.throws(() => unweave(module), /cannot be put together/);
});

test("strands that are cut short are refused", () => {
  assert.throws(() => weave(unweave(moduleOf([END])).subarray(0, -1)), /not whole/);
});
