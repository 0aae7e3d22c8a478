// The licence of everything that a package holds, as its own package states it.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { NODE_PACKAGES } from "./bundle.js";

/** @typedef {[title: string, files: string[]]} Part */

/** @param {Part[]} parts */
const textOf = (parts) =>
  parts
    .map(
      ([title, files]) =>
        `==== ${title}\n\n${files.map((file) => readFileSync(file, "utf8")).join("\n")}\n`,
    )
    .join("\n");

/**
 * @param {string} tools the conda environment
 * @param {string} name
 * @returns {Part}
 */
function ofCondaPackage(tools, name) {
  const record = readdirSync(join(tools, "conda-meta")).find(
    (file) => file.startsWith(`${name}-`) && /^\d/.test(file.slice(name.length + 1)),
  );
  const { version, link } = JSON.parse(
    readFileSync(join(tools, "conda-meta", record ?? name), "utf8"),
  );
  const folder = ["info/licenses", "share/licenses"]
    .map((part) => join(link.source, part))
    .find(existsSync);
  if (!folder)
    throw new Error(
      `the licence of ${name} is gone from ${link.source}; delete ${tools} to install it again`,
    );
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return [`${name} ${version}`, files.map((entry) => join(entry.parentPath, entry.name))];
}

/** Its package has no licence file, and states its terms at the head of its script. */
function ofDecompressor() {
  const script = readFileSync(join(NODE_PACKAGES, "xz-decompress/dist/package/xz-decompress.js"));
  return `==== xz-decompress, under the MIT licence\n\n${script.toString().split("*/")[0]}*/\n`;
}

/**
 * @param {string} tools
 * @param {"web" | "native"} target
 * @returns {string}
 */
export function licences(tools, target) {
  /** @param {string} name */
  const fetched = (name) =>
    join(
      execFileSync("scripts/fetch-source.sh", [name], { encoding: "utf8" }).trim(),
      "LICENSE.txt",
    );
  // utfcpp is left out: its licence asks for no notice in object code.
  const packages = [
    "nlohmann_json",
    "font-ttf-ibm-plex-sans",
    "font-ttf-source-code-pro",
    ...(target === "web"
      ? ["emscripten"]
      : [
          "cli11",
          "sdl2",
          "sdl3",
          "libiconv",
          "libpng",
          "giflib",
          "libzlib",
          "libstdcxx",
          "libgcc",
        ]),
  ];
  /** @type {Part[]} */
  const parts = [
    ["Stepback", ["LICENSE"]],
    ["Dear ImGui", [fetched("imgui")]],
    ...packages.map((name) => ofCondaPackage(tools, name)),
  ];
  if (target === "web") {
    const system = join(
      execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim(),
      "system/lib",
    );
    parts.push(
      ["SDL", [fetched("sdl")]],
      ["gifenc", [join(NODE_PACKAGES, "gifenc/LICENSE.md")]],
      ["musl", [join(system, "libc/musl/COPYRIGHT")]],
      ["libc++", [join(system, "libcxx/LICENSE.TXT")]],
    );
    return `${textOf(parts)}\n${ofDecompressor()}`;
  }
  return textOf(parts);
}

/** @param {string} name */
const manifestOf = (name) =>
  JSON.parse(readFileSync(join(NODE_PACKAGES, name, "package.json"), "utf8"));

/**
 * What the site holds besides: the editor, and Python.
 * @param {string} tools
 * @returns {string}
 */
export function codeLicences(tools) {
  const editor = new Set(
    Object.keys(manifestOf("..").devDependencies).filter((name) => name.startsWith("@codemirror/")),
  );
  for (const name of editor)
    for (const needed of Object.keys(manifestOf(name).dependencies ?? {})) editor.add(needed);
  // Pyodide's package has no licence files. Our tools hold other versions of the same libraries.
  // SQLite is in the public domain.
  const { version, homepage } = manifestOf("pyodide");
  const inPyodide = "python bzip2 libexpat libffi liblzma libmpdec libzlib zstd".split(" ");
  return [
    textOf([...editor].map((name) => [name, [join(NODE_PACKAGES, name, "LICENSE")]])),
    `==== Pyodide ${version}\n`,
    "Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/",
    `Its source, which we have not changed, is at ${homepage}\n`,
    textOf(inPyodide.map((name) => [`${name}, in Pyodide`, ofCondaPackage(tools, name)[1]])),
  ].join("\n");
}
