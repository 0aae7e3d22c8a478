// The files that are fetched only when they are first needed, and are then kept for use offline.
// The page keeps them, since the service worker may not be in control yet; that serves them, and
// brings them up to date with each release.

/** @typedef {{ name: string, digest: string, size: number }} LazyFile */

/**
 * @param {string} list as scripts/release.js writes it
 * @returns {LazyFile[]}
 */
export const lazyFiles = (list) =>
  list.split(",").map((line) => {
    const [name, digest, size] = line.split(" ");
    return { name, digest, size: Number(size) };
  });

/**
 * @param {Response} response
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<Blob>}
 */
async function readBody(response, onProgress) {
  /** @type {BlobPart[]} */
  const pieces = [];
  let received = 0;
  const reader = /** @type {NonNullable<Response["body"]>} */ (response.body).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    pieces.push(next.value);
    received += next.value.length;
    onProgress?.(received);
  }
  return new Blob(pieces, { type: response.headers.get("Content-Type") ?? "" });
}

/** @param {Blob} body */
async function digestOf(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * @param {string} name
 * @param {Blob} body
 */
async function keep(name, body) {
  const cache = await caches.open(`stepback-lazy ${new URL(".", location.href)}`);
  if (await cache.match(name)) return;
  await cache.put(name, new Response(body));
  // A release that is waiting its turn has not been told that this file is in use.
  (await navigator.serviceWorker.getRegistration())?.waiting?.postMessage("keep up");
}

/**
 * Rejects unless the whole file arrives.
 * @param {LazyFile} file
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<Blob>}
 */
export async function fetchWhole({ name, digest, size }, onProgress) {
  // The browser's own cache may hold a file that was half uploaded.
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} could not be loaded (status ${response.status})`);
  const body = await readBody(response, onProgress);
  // Without https there are no digests.
  const whole = isSecureContext ? (await digestOf(body)) === digest : body.size === size;
  if (!whole) throw new Error(`${name} did not arrive whole`);
  return body;
}

/**
 * @param {LazyFile} file
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchLazy(file, onProgress) {
  const body = await fetchWhole(file, onProgress);
  // With no storage or no https, it works all the same.
  await keep(file.name, body).catch(() => {});
  return body.arrayBuffer();
}
