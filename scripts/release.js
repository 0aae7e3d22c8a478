// Usage: node release.js PARTS SITE [XZ_PRESET]. Makes the site from a folder of shell/, web/ and
// the modules. Its code is named after the release, so that no page can load a file of another,
// whatever a host or a cache holds. The service worker is given each file's digest. What is fetched
// only when needed lies in editor/, python/, share/ and gif/, and is named after its own content, to
// outlast a release.
import { hash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { bundle, NODE_PACKAGES } from "./bundle.js";
import { pack, packInParts } from "./pack.js";

const [parts, site, preset = "6e"] = process.argv.slice(2);

/** @typedef {[name: string, body: string | Buffer]} File */
/** @type {(name: string) => File} */
const bundled = (name) => [name, bundle(join(parts, name))];
/** @type {(name: string) => File} */
const copied = (name) => [name, readFileSync(join(parts, name))];
/** @type {(...names: string[]) => File} */
const packed = (...names) => [
  `${names[0]}.xz`,
  pack(
    names.map((name) => readFileSync(join(parts, name))),
    preset,
  ),
];
/** @param {string | Buffer} body */
const digestOf = (body) => `sha256-${hash("sha256", body, "base64")}`;

/** @type {(name: string) => File} */
const ofPyodide = (name) => [name, readFileSync(join(NODE_PACKAGES, "pyodide", name))];
/** @type {(folder: string, file: File) => File} */
const lazy = (folder, [name, body]) => [
  `${folder}/${basename(name).replace(/\.\w+$/, `.${hash("sha256", body).slice(0, 12)}$&`)}`,
  body,
];
/** @type {(files: File[]) => string} */
const listOf = (files) =>
  files.map(([name, body]) => `${name} ${digestOf(body)} ${Buffer.byteLength(body)}`).join();
/** @type {(name: string, lists: Record<string, File[]>) => [string, string]} */
const bundledWithLists = (name, lists) => [
  name,
  Object.entries(lists).reduce(
    (script, [mark, files]) => script.replace(`@${mark}@`, listOf(files)),
    bundle(join(parts, name)),
  ),
];

// In the order that shell/code/download.js expects.
const python = [
  bundled("code/worker.js"),
  copied("tutor.wasm"),
  ...["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(ofPyodide),
].map((file) => lazy("python", file));
const editor = [lazy("editor", bundledWithLists("code/main.js", { python }))];
const gif = [lazy("gif", bundled("gif/worker.js"))];
const share = [lazy("share", packed("sharing.wasm"))];
const allLazy = [...editor, ...python, ...gif, ...share];
const [first, rest] = packInParts(
  readFileSync(join(parts, "stepback.wasm")),
  new Set(JSON.parse(readFileSync(join(parts, "rest.json"), "utf8"))),
  preset,
);
/** @type {(file: File) => File} */
const ofRelease = ([name, body]) => [name.replace(".", ".@release@."), body];
// In the order that shell/assets.js expects.
const modules = [
  ofRelease(["stepback.wasm.xz", first]),
  ofRelease(["rest.wasm.xz", rest]),
  ofRelease(packed("jobs.wasm", "jobs-relaxed.wasm")),
];
const code = [
  ofRelease(["main.js", bundledWithLists("entry.js", { modules, editor, gif, share })[1]]),
  ...["check.js", "style.css"].map(bundled).map(ofRelease),
  ...modules,
];
// Bookmarks and home screens hold these names.
const fixtures = ["icon.svg", "manifest.webmanifest"].map(copied);
const page = readFileSync(join(parts, "index.html"), "utf8");
const [, serviceWorker] = bundledWithLists("service-worker.js", { lazy: allLazy });

const bodies = [page, serviceWorker, ...[...code, ...fixtures].map(([, body]) => body)];
const release = hash("sha256", bodies.map(digestOf).join()).slice(0, 12);

/**
 * @param {string} name
 * @param {string | Buffer} body
 * @returns {string} its name and digest
 */
function publish(name, body) {
  const stamped = typeof body === "string" ? body.replaceAll("@release@", release) : body;
  writeFileSync(join(site, name), stamped);
  return `${name} ${digestOf(stamped)}`;
}

// A file that an earlier build left there would be published too.
rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
const digests = [
  ...code.map(([name, body]) => publish(name.replace("@release@", release), body)),
  ...fixtures.map(([name, body]) => publish(name, body)),
];
for (const [name, body] of allLazy) {
  mkdirSync(join(site, dirname(name)), { recursive: true });
  writeFileSync(join(site, name), body);
}
publish("index.html", page);
publish("service-worker.js", serviceWorker.replace("@digests@", digests.join()));
