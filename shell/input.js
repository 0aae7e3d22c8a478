// The keyboard, pastes and drops.
import { handBack } from "./course-page.js";
import { withBytes } from "./memory.js";
import { followPointer } from "./pointer.js";
import { Input } from "./protocol.js";

/** @typedef {import("./engine.js").Engine} Engine */

// Keys that would otherwise scroll the page, or the course page around it.
const SCROLLING_KEYS = /^( |Arrow.*|Page.*|Home|End)$/;
// Enough to tell what a file is, so that a video picked by mistake is not read whole.
const START_BYTES = 4 << 20;

/**
 * One over the limit is enough for the app to refuse it.
 * @param {Engine} engine
 * @param {string | Uint8Array} start
 */
const mostSent = ({ module }, start) => withBytes(module, start, module._app_longest_wanted) + 1;

/**
 * @param {Engine} engine
 * @param {string} text
 */
const paste = (engine, text) =>
  engine.inTurn(() =>
    engine.send(Input.paste, text.slice(0, mostSent(engine, text.slice(0, START_BYTES)))),
  );

/**
 * As much of a file as the app could want.
 * @param {Engine} engine
 * @param {Blob} file
 */
async function bytesOf(engine, file) {
  /** @param {number} size */
  const first = async (size) => new Uint8Array(await file.slice(0, size).arrayBuffer());
  const start = await first(START_BYTES);
  /** @type {number} */
  const most = await new Promise((resolve) =>
    engine.inTurn(() => resolve(mostSent(engine, start))),
  );
  return { bytes: await first(most), most };
}

/**
 * @param {Engine} engine
 * @param {File[]} files
 */
export async function openFiles(engine, files) {
  const contents = [];
  try {
    // Once they are over the limit together, only their number matters.
    let total = 0;
    for (const file of files) {
      const { bytes, most } = await bytesOf(engine, file);
      contents.push(total < most ? bytes : "");
      total += bytes.length;
    }
  } catch {
    const which = files.length > 1 ? "One of those files" : "That file";
    engine.send(Input.complain, `${which} could not be read. Is it a folder?`);
    return;
  }
  if (files.length === 0) return;
  contents.forEach((bytes, index) => {
    engine.send(Input.file_name, files[index].name);
    engine.send(Input.file, bytes);
  });
  engine.send(Input.open_files);
}

/** @param {Event} event */
const isTyping = (event) =>
  event.target instanceof Element && event.target.closest("dialog, .typed") !== null;

/**
 * The files of a program that lie in a folder itself. If it has no Python, there are none.
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<File[]>}
 */
async function programIn(folder) {
  /** @type {FileSystemEntry[]} */
  const entries = await new Promise((resolve, reject) =>
    folder.createReader().readEntries(resolve, reject),
  );
  const wanted = entries.filter(
    ({ isFile, name }) => isFile && /^[^.].*\.(py|txt|csv)$/i.test(name),
  );
  if (!wanted.some(({ name }) => /\.py$/i.test(name))) return [];
  return Promise.all(
    wanted.map(
      (entry) =>
        new Promise((resolve, reject) =>
          /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
        ),
    ),
  );
}

/**
 * @param {Engine} engine
 * @param {DataTransfer} dropped
 */
async function openDropped(engine, dropped) {
  const files = [...dropped.files];
  const only = files.length === 1 ? dropped.items[0].webkitGetAsEntry() : null;
  const program = only?.isDirectory
    ? await programIn(/** @type {FileSystemDirectoryEntry} */ (only)).catch(() => [])
    : [];
  await openFiles(engine, program.length > 0 ? program : files);
}

/**
 * The app's name for a key, or null if the key is the browser's.
 * @param {KeyboardEvent} event
 * @returns {string | null}
 */
function keyName(event) {
  if (event.altKey || event.key === "Tab" || /^(F\d+|Shift|Control|Meta)$/.test(event.key))
    return null;
  // The browser turns these into a click on the focused button.
  if (event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key)) return null;
  if (event.ctrlKey || event.metaKey)
    return /^(z|y|Enter)$/i.test(event.key) ? `Ctrl+${event.key}` : null;
  return event.shiftKey && event.key.length > 1 ? `Shift+${event.key}` : event.key;
}

/** @param {Engine} engine */
export function listen(engine) {
  followPointer(engine);
  addEventListener("keydown", (event) => {
    const name = isTyping(event) ? null : keyName(event);
    if (name === null) return;
    if (SCROLLING_KEYS.test(event.key)) event.preventDefault();
    if (!event.repeat) handBack(name);
    engine.send(Input.key, name);
    // Each key acts on the result of the one before, however fast they come.
    engine.frame();
  });
  addEventListener("paste", (event) => {
    if (isTyping(event) || !event.clipboardData) return;
    event.preventDefault();
    const files = [...event.clipboardData.files];
    const text = event.clipboardData.getData("text/plain");
    if (files.length > 0 && !text) openFiles(engine, files);
    else paste(engine, text);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    // The editor takes the text that is dropped on it.
    const taken = event.defaultPrevented;
    event.preventDefault();
    if (!event.dataTransfer) return;
    if (event.dataTransfer.files.length > 0) openDropped(engine, event.dataTransfer);
    else if (!taken) paste(engine, event.dataTransfer.getData("text/plain"));
  });
}
