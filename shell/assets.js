// Where the page's other files come from. scripts/single-file.js replaces this module.
import { XzReadableStream } from "xz-decompress";
import { fetchLazy, lazyFiles, readBody } from "./lazy.js";
import { weave } from "./weave.js";

export const hosted = true;

/** @param {Blob} packed */
async function unpacked(packed) {
  const strands = await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
  return weave(new Uint8Array(strands));
}

/**
 * @param {"stepback" | "jobs"} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<ArrayBuffer>}
 */
export async function loadModule(name, onProgress) {
  // The browser's own cache may hold a file that was half uploaded.
  const response = await fetch(`${name}.@release@.wasm.xz`, { cache: "no-cache" });
  if (!response.ok || !response.body)
    throw new Error(`${name}.wasm could not be loaded (status ${response.status})`);
  const packed = await readBody(response, onProgress);
  return unpacked(packed).catch(() => {
    throw new Error(`${name}.wasm did not arrive whole`);
  });
}

/** @returns {Promise<ArrayBuffer>} */
export const loadSharingModule = async () =>
  unpacked(new Blob([await fetchLazy(lazyFiles("@share@")[0])]));

/** @returns {Worker} */
export const startWorker = () => new Worker("main.@release@.js");

/** @returns {Promise<Worker>} */
export async function startGifWorker() {
  const [file] = lazyFiles("@gif@");
  await fetchLazy(file);
  return new Worker(file.name);
}

/** @type {Promise<void> | undefined} */
let codeTools;

async function runEditorScript() {
  const [file] = lazyFiles("@editor@");
  await fetchLazy(file);
  await new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("script"), { src: file.name, onload, onerror }),
    ),
  );
}

/**
 * Runs shell/code/main.js, once. If it rejects, with words for the user, it can be tried again.
 * @returns {Promise<void>}
 */
export function loadCodeTools() {
  codeTools ??= runEditorScript().catch(() => {
    codeTools = undefined;
    throw new Error(
      "The editor could not be downloaded. Check your connection and try again, or reload the page.",
    );
  });
  return codeTools;
}
