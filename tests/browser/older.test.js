// Older browsers, played by a new one with features taken away.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { singleFile } from "../../scripts/single-file.js";
import { scratch } from "../cli/program.js";
import { fileOf, nameIn, POLICY, SITE, startHost } from "./host.js";
import { browser, visit } from "./site.js";

const JOBS = ["jobs.wasm", "jobs-relaxed.wasm"];
const UNREADABLE = "syntax of the future;";
const NO_EXCEPTIONS = "WebAssembly.validate = () => false;";
const NO_DIALOG = "delete window.HTMLDialogElement;";
const NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null;";

async function messageAt(address, before) {
  const page = await browser.newPage();
  await page.addInitScript(before);
  await page.goto(address);
  const message = await page.locator("#cover").innerText();
  await page.close();
  return message;
}

async function checkMessages(address) {
  for (const [before, message] of [
    [NO_EXCEPTIONS, /needs WebAssembly exceptions, .* Safari 15\.4/],
    [NO_DIALOG, /needs the dialog element, .* Safari 15\.4/],
    [NO_WEBGL, /needs WebGL, .* graphics acceleration/],
    [`delete window.WebAssembly; ${NO_WEBGL}`, /needs WebAssembly and WebGL, /],
  ])
    assert.match(await messageAt(address, before), message);
}

test("a browser is told what it lacks, even if it cannot read the script", async (context) => {
  const { address, folder } = await startHost(context, POLICY);
  await checkMessages(address);
  writeFileSync(join(folder, nameIn(SITE, "main.js")), UNREADABLE);
  await checkMessages(address);
});

test("the one HTML file tells it too", async (context) => {
  const file = join(scratch(context), "stepback.html");
  const { href } = pathToFileURL(file);
  const page = singleFile("build/web/parts", "");
  writeFileSync(file, page);
  await checkMessages(href);
  const end = page.lastIndexOf("</script>");
  writeFileSync(file, page.slice(0, end) + UNREADABLE + page.slice(end));
  await checkMessages(href);
  assert.match(await messageAt(href, ""), /this browser cannot read it/);
});

test("the message and the manual name the browsers that the build is for", () => {
  const [, chrome, firefox, safari] = /chrome(\d+),firefox(\d+),safari([\d.]+)/.exec(
    readFileSync("scripts/bundle.js", "utf8"),
  );
  const named = `Chrome or Edge ${chrome}, Firefox ${firefox}, Safari ${safari}`;
  assert.ok(fileOf(SITE, "check.js").includes(named));
  assert.ok(readFileSync("docs/links.md", "utf8").includes(named));
});

test("only the workers' modules have SIMD, and only one of them has anything newer", () => {
  const features = [
    "exception-handling",
    "bulk-memory",
    "sign-ext",
    "mutable-globals",
    "nontrapping-float-to-int",
  ];
  const validWith = (name, more) =>
    spawnSync("wasm-opt", [
      "--mvp-features",
      ...[...features, ...more].map((feature) => `--enable-${feature}`),
      join("build/web/parts", name),
    ]).status === 0;
  assert.equal(validWith("stepback.wasm", []), true);
  assert.equal(validWith("jobs.wasm", []), false);
  assert.equal(validWith("jobs.wasm", ["simd"]), true);
  // Binaryen lets a relaxed swizzle pass as plain SIMD.
  const isRelaxed = (name) =>
    execFileSync("wasm-dis", [join("build/web/parts", name)], { maxBuffer: Infinity }).includes(
      "relaxed_",
    );
  assert.deepEqual(JOBS.map(isRelaxed), [false, true]);
});

const sizeOf = (name) => readFileSync(join("build/web/parts", name)).length;

/** From the next load, these modules are as they are to a browser that lacks their instructions. */
const makeInvalid = (page, ...names) =>
  page.addInitScript((refused) => {
    const { compile, validate } = WebAssembly;
    const spoilt = (bytes) => (refused.includes(bytes.byteLength) ? Uint8Array.of(0) : bytes);
    window.sizesCompiled = [];
    WebAssembly.validate = (bytes) => validate(spoilt(bytes));
    WebAssembly.compile = (bytes) => {
      window.sizesCompiled.push(bytes.byteLength);
      return compile(spoilt(bytes));
    };
  }, names.map(sizeOf));

visit(
  "workers count with relaxed SIMD, or else with the usual kind",
  "#queens",
  {},
  async (app, page) => {
    for (const [invalid, used] of [
      [[], "jobs-relaxed.wasm"],
      [["jobs-relaxed.wasm"], "jobs.wasm"],
    ]) {
      await makeInvalid(page, ...invalid);
      await app.reload();
      await app.open(`#count?n=${12 + invalid.length}`);
      await app.click("play");
      const { count, kernel } = await app.until((state) => state.status === "done");
      assert.deepEqual([count, kernel], [[14_200, 73_712][invalid.length], "WebAssembly SIMD"]);
      const sizes = await page.evaluate("sizesCompiled");
      assert.deepEqual(
        JOBS.filter((name) => sizes.includes(sizeOf(name))),
        [used],
      );
    }
  },
);

function takeAwayWhatIsNewer() {
  for (const [owner, names] of [
    [window, ["structuredClone", "Iterator"]],
    [Navigator.prototype, ["storage", "serviceWorker", "userActivation"]],
    [Element.prototype, Object.keys(Element.prototype).filter((key) => /^(role|aria)/.test(key))],
    [HTMLElement.prototype, ["inert", "showPopover"]],
    [Array.prototype, ["findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with"]],
    [Uint8Array, ["fromBase64"]],
    [Object, ["groupBy"]],
    [Promise, ["withResolvers", "try"]],
    [AbortSignal, ["timeout", "any"]],
  ])
    for (const name of names) delete owner[name];
}

visit(
  "it works without newer features, and counts without SIMD",
  "#queens?n=6&edit=1",
  { before: takeAwayWhatIsNewer },
  async (app, page) => {
    assert.match((await app.click("board", 0.3, 0.3)).address, /position=/);
    await makeInvalid(page, ...JOBS);
    assert.match((await app.reload()).address, /position=/);
    await app.open("#count?n=10");
    await app.click("play");
    const done = await app.until((state) => state.status === "done");
    assert.partialDeepStrictEqual(done, { count: 724, kernel: "portable" });
  },
);

for (const [colorScheme, colour] of [
  ["light", "rgb(244, 242, 237)"],
  ["dark", "rgb(18, 22, 29)"],
]) {
  test(`the page follows a ${colorScheme} system before and after the app starts`, async (context) => {
    assert.ok(!fileOf(SITE, "style.css").includes("light-dark("));
    const { address } = await startHost(context);
    for (const javaScriptEnabled of [false, true]) {
      const page = await browser.newPage({ colorScheme, javaScriptEnabled });
      await page.goto(address);
      if (javaScriptEnabled) await page.waitForFunction(() => window.stepback);
      const style = await page.evaluate(() => {
        const { backgroundColor, colorScheme } = getComputedStyle(document.body);
        return [backgroundColor, colorScheme];
      });
      assert.deepEqual(style, [colour, colorScheme]);
      await page.close();
    }
  });
}
