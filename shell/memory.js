/**
 * What our WebAssembly modules offer for passing text.
 * @typedef {object} Memory
 * @property {Uint8Array} HEAPU8
 * @property {(pointer: number) => string} UTF8ToString
 * @property {(size: number) => number} _malloc
 * @property {(pointer: number) => void} _free
 * @property {(more: 0) => number} _sbrk where the memory in use ends; only the app's module has it
 */

/**
 * Lends `use` a copy of the data inside the module, with a zero byte after it.
 * @template T
 * @param {Memory} module
 * @param {string | Uint8Array} data
 * @param {(pointer: number, size: number) => T} use
 * @returns {T}
 */
export function withBytes(module, data, use) {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  const pointer = module._malloc(bytes.length + 1);
  module.HEAPU8.set(bytes, pointer);
  module.HEAPU8[pointer + bytes.length] = 0;
  try {
    return use(pointer, bytes.length);
  } finally {
    module._free(pointer);
  }
}

/**
 * A copy, since the module's memory may grow or be used again.
 * @param {Memory} module
 * @param {import("./protocol.js").Bytes} place
 */
export const bytesAt = (module, { start, size }) => module.HEAPU8.slice(start, start + size);
