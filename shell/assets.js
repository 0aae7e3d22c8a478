// Where the page's other files come from. scripts/single-file.js replaces this module.
import { fetchLazy, fetchWhole, lazyFiles } from "./lazy.js";
import { unpack, unpackFirstPart, unpackParts } from "./unpack.js";

export const hosted = true;

const [FIRST_PART, REST, JOBS] = lazyFiles("@modules@");
/** @type {Blob | undefined} */
let firstPart;

/** @param {(bytes: number) => void} onProgress */
export async function loadFirstPart(onProgress) {
  firstPart = await fetchWhole(FIRST_PART, onProgress);
  return unpackFirstPart(firstPart);
}

/** @param {(bytes: number) => void} onProgress */
export async function loadWholeApp(onProgress) {
  firstPart ??= await fetchWhole(FIRST_PART, onProgress);
  const rest = await fetchWhole(REST, (bytes) => onProgress(FIRST_PART.size + bytes));
  return unpackParts(firstPart, rest);
}

export const loadJobsModules = async () => unpack(await fetchWhole(JOBS));

export const loadSharingModule = async () =>
  (await unpack(new Blob([await fetchLazy(lazyFiles("@share@")[0])])))[0];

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
