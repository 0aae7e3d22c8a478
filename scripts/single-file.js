// Folds the built site into one HTML file that works from file://.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/**
 * A classic script, since a page from file:// can start no module worker.
 * @param {string} entry
 * @param {string} [assets] the module to use in place of assets.js
 * @returns {Promise<string>}
 */
async function bundle(entry, assets = "") {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    define: { "import.meta.url": "location.href" },
    plugins: [
      {
        name: "embedded assets",
        setup: ({ onLoad }) => onLoad({ filter: /assets\.js$/ }, () => ({ contents: assets })),
      },
    ],
  });
  return outputFiles[0].text;
}

/**
 * @param {string} site
 * @param {string} licences
 * @returns {Promise<string>}
 */
export async function singleFile(site, licences) {
  /** @type {(name: string, encoding?: BufferEncoding) => string} */
  const read = (name, encoding = "utf8") => readFileSync(join(site, name), encoding);
  const script = await bundle(
    join(site, "main.js"),
    `
    const modules = ${JSON.stringify({ "stepback.wasm": read("stepback.wasm", "base64"), "jobs.wasm": read("jobs.wasm", "base64") })};
    const worker = URL.createObjectURL(new Blob([${JSON.stringify(await bundle(join(site, "worker.js")))}], { type: "text/javascript" }));
    export const hosted = false;
    export async function loadBytes(name) {
      const text = atob(modules[name]);
      return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)).buffer;
    }
    export const startWorker = () => new Worker(worker);`,
  );
  const style = read("style.css");
  return read("index.html")
    .replace(/ *<link rel="manifest".*\n/, "")
    .replace("icon.svg", `data:image/svg+xml;base64,${read("icon.svg", "base64")}`)
    .replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`)
    .replace(/<script .*><\/script>/, () => `<script type="module">${script}</script>`)
    .concat(`<!--\n${licences.replaceAll("-->", "- ->")}-->\n`);
}
