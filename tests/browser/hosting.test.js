import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { eventually } from "../desktop/screen.js";
import { FLOWS } from "./flows.js";
import { fileOf, nameIn, nextRelease, POLICY, SITE, startHost, untilKept } from "./host.js";
import { doMainJob } from "./main-job.js";
import { checkLettersDiffer } from "./scripts.js";
import { browser } from "./site.js";
import { Visitor } from "./visitor.js";

async function newVisitor(context, options) {
  const profile = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.after(() => profile.close());
  return new Visitor(await profile.newPage());
}

for (const [title, flow] of Object.entries(FLOWS))
  test(title, async (context) => flow(context, await newVisitor(context)));

test("from a sub-path and under a strict policy it asks nothing of others", async (context) => {
  const { address } = await startHost(context, POLICY);
  const app = await newVisitor(context);
  const requests = [];
  app.page.context().on("request", (request) => requests.push(request.url()));
  await app.page.goto(address);
  await untilKept(app.page);
  await doMainJob(app);
  await checkLettersDiffer(app);
  assert.ok(requests.length > 10);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(address)),
    [],
  );
});

test("a first visit to a host that holds two releases loads only its page's", async (context) => {
  const host = await startHost(context);
  const next = nextRelease(context);
  cpSync(next, host.folder, { recursive: true });
  writeFileSync(join(host.folder, "index.html"), fileOf(SITE, "index.html"));
  const app = await newVisitor(context, { serviceWorkers: "block" });
  await app.page.goto(`${host.address}#experiment?runs=2`);
  await app.ready();
  await app.until((state) => state.status === "done");
  const code = host.sent.filter((name) => /\.(js|css|wasm\.xz)$/.test(name));
  assert.equal(new Set(code).size, 6);
  assert.deepEqual(
    code.filter((name) => readdirSync(next).includes(name)),
    [],
  );
});

test("a first visit says so if a file is missing or cut short, and a reload recovers", async (context) => {
  const host = await startHost(context);
  const app = await newVisitor(context, { serviceWorkers: "block" });
  for (const [name, body, message] of [
    ["main.js", null, "its script did not arrive whole"],
    ["main.js", fileOf(SITE, "main.js").subarray(0, 9000), "its script did not arrive whole"],
    ["style.css", null, "its style sheet could not be loaded"],
    ["stepback.wasm", null, "wasm.xz could not be loaded (status 404)"],
    ["stepback.wasm", fileOf(SITE, "stepback.wasm").subarray(0, 9000), "did not arrive whole"],
  ]) {
    host.publish(SITE);
    const file = join(host.folder, nameIn(SITE, name));
    if (body === null) rmSync(file);
    else writeFileSync(file, body);
    await app.page.goto(host.address);
    await app.page.getByText(message).waitFor();
  }
  // Such as a page from the browser's cache, whose release has gone.
  host.publish(nextRelease(context));
  writeFileSync(join(host.folder, "index.html"), fileOf(SITE, "index.html"));
  await app.page.reload();
  await app.page.getByText("If nothing appears, reload the page").waitFor();
  host.publish(SITE);
  await app.reload();
});

test("a kept release that cannot start gives way to the next", async (context) => {
  const host = await startHost(context);
  const app = await newVisitor(context);
  await app.page.goto(host.address);
  await untilKept(app.page);
  await app.page.addInitScript(() => {
    const style = window.getComputedStyle;
    window.getComputedStyle = (element) => {
      if (document.querySelector(`script[src*="${sessionStorage.broken}"]`))
        throw new Error("it is broken");
      return style(element);
    };
  });
  await app.page.evaluate((name) => (sessionStorage.broken = name), nameIn(SITE, "main.js"));
  await app.page.reload();
  await app.page.getByText("could not start: it is broken").waitFor();
  host.publish(nextRelease(context));
  await app.page.reload();
  await app.page.waitForFunction(() => window.isNext && window.stepback);
});

test("a new release waits for a paused count", async (context) => {
  const host = await startHost(context);
  const app = await newVisitor(context);
  await app.page.goto(`${host.address}#count?n=19&threads=1`);
  await app.ready();
  await untilKept(app.page);
  await app.click("play");
  await app.click("play");
  await app.page.evaluate(() =>
    navigator.serviceWorker.addEventListener("controllerchange", () => (window.outdated = true)),
  );
  host.publish(nextRelease(context));
  const other = await app.page.context().newPage();
  await other.goto(host.address);
  await other.waitForFunction(() => window.isNext);
  await app.page.bringToFront();
  await app.page.waitForFunction(() => window.outdated);
  assert.equal((await app.hover("narration")).labels.play, "Resume");
  assert.equal(await app.page.evaluate(() => window.isNext), undefined);
  await app.page.mouse.click(...(await app.point("cancel")));
  await app.page.waitForFunction(() => window.isNext);
});

test("an evicted file is fetched again, or the host's newer release is", async (context) => {
  const host = await startHost(context);
  const app = await newVisitor(context);
  const { page } = app;
  const module = nameIn(SITE, "stepback.wasm");
  const evict = () =>
    page.evaluate(
      async (name) => (await caches.open((await caches.keys())[0])).delete(name),
      module,
    );
  await page.goto(host.address);
  await untilKept(page);

  assert.equal(await evict(), true);
  await app.reload();
  await eventually(() => page.evaluate(async (name) => !!(await caches.match(name)), module));
  host.goOffline();
  await app.reload();

  assert.equal(await evict(), true);
  host.publish(nextRelease(context));
  await host.comeBack();
  await page.reload();
  await page.waitForFunction(() => window.isNext && window.stepback);
});

test("a host that redirects and rewrites its pages still works offline", async (context) => {
  const origin = new URL((await startHost(context)).address);
  const proxy = createServer(async ({ url }, response) => {
    if (url.endsWith("/index.html")) return response.writeHead(308, { Location: "./" }).end();
    const answer = await fetch(new URL(url, origin));
    const body = url.endsWith("/")
      ? (await answer.text()).replace(/\s+/g, " ").replace("<title>", "<title>Hosted: ")
      : await answer.bytes();
    response.writeHead(answer.status, { "Content-Type": answer.headers.get("Content-Type") });
    response.end(body);
  }).listen(0, "127.0.0.1");
  const close = () => proxy.close().closeAllConnections();
  context.after(close);
  await once(proxy, "listening");
  const app = await newVisitor(context);
  await app.page.goto(`http://127.0.0.1:${proxy.address().port}${origin.pathname}`);
  await untilKept(app.page);
  close();
  await app.reload();
  assert.match(await app.page.title(), /^Hosted: /);
});

test("loading shows its progress", async (context) => {
  const { address } = await startHost(context);
  const { page } = await newVisitor(context);
  const asked = Promise.withResolvers();
  await page.route("**/stepback.*.wasm.xz", asked.resolve);
  await page.goto(address, { waitUntil: "commit" });
  const bar = page.getByRole("progressbar", { name: "Loading" });
  await bar.waitFor();
  await (await asked.promise).continue();
  await bar.waitFor({ state: "hidden" });
});

for (const [title, seconds, kernel] of [
  ["a slow download of the workers' module is waited for", 100, "WebAssembly SIMD"],
  ["one that never comes is done without", 130, "portable"],
]) {
  test(title, async (context) => {
    const { address } = await startHost(context);
    const app = await newVisitor(context, { serviceWorkers: "block" });
    const asked = Promise.withResolvers();
    await app.page.route("**/jobs.*.wasm.xz", asked.resolve);
    // The test turns the watchdog's clock.
    await app.page.addInitScript("window.ticks = []; setInterval = (tick) => ticks.push(tick)");
    await app.page.goto(`${address}#count?n=10&threads=2`);
    await app.ready();
    await app.click("play");
    const download = await asked.promise;
    await app.page.evaluate((count) => {
      for (let i = 0; i < count; i += 1) window.ticks.forEach((tick) => tick());
    }, seconds);
    await download.continue();
    const done = await app.until((state) => state.status === "done");
    assert.partialDeepStrictEqual(done, { count: 724, kernel });
  });
}

test("the workers' module is fetched again if it failed at the start", async (context) => {
  const { address } = await startHost(context);
  const app = await newVisitor(context, { serviceWorkers: "block" });
  await app.page.route("**/jobs.*.wasm.xz", (route) => route.abort(), { times: 1 });
  await Promise.all([app.page.waitForEvent("requestfailed"), app.page.goto(address)]);
  await app.ready();
  await app.open("#count?n=10");
  await app.click("play");
  assert.equal((await app.until((state) => state.status === "done")).kernel, "WebAssembly SIMD");
});
