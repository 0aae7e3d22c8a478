// Where the page's other files come from. scripts/single-file.js replaces this module.

export const hosted = true;

/**
 * @param {"stepback.wasm" | "jobs.wasm"} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<ArrayBuffer>}
 */
export async function loadBytes(name, onProgress) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body)
    throw new Error(`${name} could not be loaded (status ${response.status})`);
  /** @type {BlobPart[]} */
  const pieces = [];
  let received = 0;
  const reader = response.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    pieces.push(next.value);
    received += next.value.length;
    onProgress?.(received);
  }
  return new Blob(pieces).arrayBuffer();
}

/** @returns {Worker} */
export const startWorker = () =>
  new Worker(new URL("worker.js", import.meta.url), { type: "module" });
