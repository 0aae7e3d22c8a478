// Folds the parts of the site into one HTML file that works from file://.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "./bundle.js";

/**
 * What takes the place of shell/assets.js.
 * @param {Record<string, string>} modules in base 64
 * @param {Record<string, string>} scripts of the workers
 */
const embeddedAssets = (modules, scripts) => `
  const modules = ${JSON.stringify(modules)};
  const [worker, gif] = ${JSON.stringify([scripts.worker, scripts.gif])}.map((script) =>
    URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  export const hosted = false;
  async function loadModule(name) {
    const text = atob(modules[name]);
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)).buffer;
  }
  export const loadWholeApp = () => loadModule("stepback");
  export const loadFirstPart = loadWholeApp;
  export const loadJobsModules = () => Promise.all(["jobs", "relaxed"].map(loadModule));
  export const loadSharingModule = () => loadModule("sharing");
  export const startWorker = () => new Worker(worker);
  export const startGifWorker = async () => new Worker(gif);
  export const loadCodeTools = () => Promise.reject(new Error("This file has no editor."));`;

/**
 * @param {string} parts the folder that scripts/release.js makes the site from
 * @param {string} licences
 * @returns {string}
 */
export function singleFile(parts, licences) {
  const copy = mkdtempSync(join(tmpdir(), "stepback-"));
  /** @type {(name: string, encoding: BufferEncoding) => string} */
  const read = (name, encoding) => readFileSync(join(copy, name), encoding);
  /** @param {string} name */
  const bundled = (name) => bundle(join(copy, name));
  try {
    cpSync(parts, copy, { recursive: true });
    const modules = {
      stepback: read("stepback.wasm", "base64"),
      sharing: read("sharing.wasm", "base64"),
      jobs: read("jobs.wasm", "base64"),
      relaxed: read("jobs-relaxed.wasm", "base64"),
    };
    const scripts = { worker: bundled("worker.js"), gif: bundled("gif/worker.js") };
    writeFileSync(join(copy, "assets.js"), embeddedAssets(modules, scripts));
    return read("index.html", "utf8")
      .replace(/ *<link rel="manifest".*\n/, "")
      .replace("icon.svg", `data:image/svg+xml;base64,${read("icon.svg", "base64")}`)
      .replace(/<link rel="stylesheet".*>/, () => `<style>${bundled("style.css")}</style>`)
      .replace(/<script src="(\w+).*>/g, (_, name) => `<script>${bundled(`${name}.js`)}</script>`)
      .concat(`<!--\n${licences.replaceAll("-->", "- ->")}-->\n`);
  } finally {
    rmSync(copy, { recursive: true });
  }
}
