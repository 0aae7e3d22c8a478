import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/static-server.js";
import { scratch } from "../cli/program.js";
import { doMainJob } from "./main-job.js";
import { checkLettersDiffer } from "./scripts.js";
import { browser } from "./site.js";
import { Visitor } from "./visitor.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

async function host(context, headers) {
  const root = scratch(context);
  const site = join(root, "ai 101/week 3");
  cpSync("build/web/site", site, { recursive: true });
  const server = await serve(root, { headers });
  const profile = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  context.after(() => profile.close().then(server.close));
  const app = new Visitor(await profile.newPage());
  return { site, server, profile, app, address: `${server.address}ai%20101/week%203/` };
}

const kept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("from a sub-path and under a strict policy it asks nothing of others, and then works offline", async (context) => {
  const { server, profile, app, address } = await host(context, {
    "Content-Security-Policy": POLICY,
  });
  const requests = [];
  profile.on("request", (request) => requests.push(request.url()));
  await app.page.goto(address);
  await kept(app.page);
  await doMainJob(app);
  await checkLettersDiffer(app);
  assert.ok(requests.length > 10);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(address)),
    [],
  );

  server.close();
  await app.page.goto(`${address}index.html?from=course#sudoku`);
  await doMainJob(app);
});

test("a new release replaces the cached one whole, and keeps the run", async (context) => {
  // Even where the host says that its files never change.
  const { site, app, address } = await host(context, { "Cache-Control": "max-age=86400" });
  await app.page.goto(`${address}#queens?n=6&step=9`);
  await kept(app.page);
  appendFileSync(join(site, "main.js"), "window.newScript = true;");
  writeFileSync(
    join(site, "index.html"),
    readFileSync(join(site, "index.html"), "utf8").replace("<title>", "<title>New "),
  );
  execFileSync("cmake", [
    `-DSITE=${site}`,
    "-DTEMPLATE=web/service-worker.js",
    "-P",
    "cmake/stamp-release.cmake",
  ]);
  await app.page.reload();
  await app.page.waitForFunction(() => window.newScript);
  assert.match(await app.page.title(), /^New /);
  assert.partialDeepStrictEqual(await app.ready(), { n: 6, step: 9 });
  await kept(app.page);
  assert.equal((await app.page.evaluate(() => caches.keys())).length, 1);
});

test("loading shows its progress, and a failure says what is missing", async (context) => {
  const { app, address } = await host(context);
  const asked = new Promise((resolve) => app.page.route("**/stepback.wasm", resolve));
  await app.page.goto(address, { waitUntil: "commit" });
  await app.page.getByRole("progressbar", { name: "Loading" }).waitFor();
  await (await asked).fulfill({ status: 404 });
  await app.page.getByText("stepback.wasm could not be loaded (status 404)").waitFor();
});

test("the whole site is at most 800 KB gzipped", () => {
  const sizes = readdirSync("build/web/site").map(
    (name) => gzipSync(readFileSync(join("build/web/site", name))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 800_000, `${total} bytes`);
});
