// A first visit: how much it fetches, what works before all of it has come, and what works offline.
import assert from "node:assert/strict";
import { test } from "node:test";
import { firstVisit } from "../../bench/load.js";
import { CLASSIC, replay } from "../cli/program.js";
import { eventually } from "../desktop/screen.js";
import { EarlyVisitor } from "./early-visitor.js";
import { startHost, untilKept } from "./host.js";
import { isRed } from "./picture.js";
import { browser, PHONE, server } from "./site.js";
import { Visitor } from "./visitor.js";

async function newVisitor(context, options) {
  const profile = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  context.after(() => profile.close());
  return new Visitor(await profile.newPage());
}

/** The rest of the module does not come until `release` is called. */
async function slowVisit(context, link, { before, ...options } = {}) {
  const app = await newVisitor(context, { serviceWorkers: "block", ...options });
  const { page } = app;
  const gate = Promise.withResolvers();
  await page.route("**/rest.*.wasm.xz", (route) =>
    // A page that has been left has no request to go on with.
    gate.promise.then(() => route.continue()).catch(() => {}),
  );
  if (before) await page.addInitScript(before);
  await page.goto(server.address + link);
  const release = () => {
    gate.resolve();
    return app.ready();
  };
  return { app, page, early: new EarlyVisitor(page), release };
}

const workKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("stepback/work-")));

test("a first visit is at most 800 KB gzipped, and 600 KB before its first frame", async () => {
  const { before, all } = await firstVisit(browser);
  assert.ok(before > 200 && before <= 600, `${before} KB before the first frame`);
  assert.ok(all > before && all <= 800, `${all} KB in all`);
});

// If one of these fails, scripts/tour.js no longer goes where a first visit does.
for (const [what, link, options] of [
  ["annealing", "#queens?v=1&n=10&algorithm=annealing&seed=7&step=30", { colorScheme: "dark" }],
  ["an embedded run", "#queens?v=1&n=6&step=30&embed=1", { viewport: { width: 700, height: 460 } }],
  ["Sudoku on a phone", `#sudoku?v=1&puzzle=${CLASSIC}&step=30`, PHONE],
]) {
  test(`${what} plays before the rest comes, and goes on after`, async (context) => {
    const { app, page, early, release } = await slowVisit(context, link, options);
    await early.untilStep(30);
    await early.click("back");
    await early.untilStep(29);
    await page.keyboard.press(" ");
    await eventually(async () => (await early.step()) > 29);
    await release();
    await app.press("End");
    const run = await app.until((state) => !state.busy);
    assert.deepEqual([run.status, run.hash], ["solved", replay(run.link).hash]);
    assert.deepEqual(app.errors, []);
  });
}

test("a link that needs the rest waits for it, and the page says so", async (context) => {
  const { app, page, early, release } = await slowVisit(context, "#count?n=9");
  await early.untilTold(/^Loading the rest/);
  assert.ok(await page.getByRole("progressbar", { name: "Loading" }).isVisible());
  assert.partialDeepStrictEqual(await release(), { screen: "count", n: 9, error: null });
  assert.ok(await page.locator("#cover").isHidden());
  assert.deepEqual(app.errors, []);
});

test("work that is made before the rest comes is saved, and leaving asks first", async (context) => {
  const { app, page, early, release } = await slowVisit(context, "#queens?n=5&edit=1");
  await early.click("board");
  await page.waitForFunction(() => location.hash.includes("position=2:2"));
  await early.click("screen:count");
  await early.untilTold(/^Waiting for the rest/);
  const dialogs = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.type()) && dialog.accept());
  await page.goto(`${server.address}?later`);
  assert.deepEqual(dialogs, ["beforeunload"]);
  await page.locator("#cover").waitFor({ state: "hidden" });
  assert.match((await release()).address, /n=5.*position=2:2/);
  assert.deepEqual(app.errors, []);
});

test("while the page waits, Back is kept, and presses and pastes are refused", async (context) => {
  const { app, page, early, release } = await slowVisit(context, "#queens?n=5&step=2");
  await early.click("screen:sudoku");
  await page.waitForFunction(() => location.hash.startsWith("#sudoku"));
  await early.click("screen:count");
  await early.untilTold(/^Waiting for the rest/);
  await page.goBack();
  await early.click("screen:model");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, CLASSIC);
  assert.partialDeepStrictEqual(await release(), { screen: "queens", step: 2 });
  await page.goForward();
  assert.equal((await app.until(({ screen }) => screen !== "queens")).screen, "sudoku");
  assert.deepEqual(app.errors, []);
});

/** As if a function were absent in the middle of drawing the frame that first saves some work. */
function trapAfterSaving() {
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (mask) {
    if (window.trapped || !Object.keys(localStorage).join().includes("stepback/work-"))
      return clear.call(this, mask);
    window.trapped = true;
    // The module will not know that this has been changed.
    this.useProgram(null);
    throw new WebAssembly.RuntimeError("unreachable");
  };
}

test("a frame that is taken back leaves nothing stored, and is drawn later", async (context) => {
  const { app, page, early, release } = await slowVisit(context, "#queens?n=5&edit=1", {
    before: trapAfterSaving,
  });
  await early.click("board");
  await page.waitForFunction(() => window.trapped);
  assert.deepEqual(await workKeys(page), []);
  await page.setViewportSize({ width: 1000, height: 700 });
  assert.match((await release()).address, /position=2:2/);
  await eventually(async () => (await workKeys(page)).length === 1);
  const { widgets } = await app.open("#queens?algorithm=forward-checking&step=91");
  assert.equal(await page.evaluate(() => document.querySelector("canvas").width), 1000);
  assert.ok((await app.picture()).share(isRed, widgets.board) > 0.1);
  assert.deepEqual(app.errors, []);
});

/** As if a function were absent while the app opens its window. */
function trapAtStart() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...given) {
    if (window.trapped || !this.isConnected) return getContext.apply(this, given);
    window.trapped = true;
    throw new WebAssembly.RuntimeError("unreachable");
  };
}

test("an app that cannot start from its first part starts from the whole", async (context) => {
  const { app, page, release } = await slowVisit(context, "#queens?step=5", {
    before: trapAtStart,
  });
  await page.waitForFunction(() => window.trapped);
  assert.equal((await release()).step, 5);
  await page.setViewportSize({ width: 1000, height: 700 });
  assert.equal((await app.press("ArrowRight")).step, 6);
  assert.ok(!(await app.picture()).isBlank());
  assert.deepEqual(app.errors, []);
});

test("after one visit, every screen but Code works offline", async (context) => {
  const host = await startHost(context);
  const app = await newVisitor(context);
  await app.page.goto(host.address);
  await untilKept(app.page);
  assert.deepEqual(
    host.sent.filter((name) => /^(sharing|worker|tutor|pyodide|python)/.test(name)),
    [],
  );
  host.goOffline();
  await app.page.goto(`${host.address}?offline#model?step=9999`);
  assert.equal((await app.ready()).status, "solved");
  for (const link of ["#queens?step=9999", "#sudoku?step=9999"])
    assert.equal((await app.open(link)).status, "solved");

  await app.open("#count?n=8&threads=1");
  await app.click("play");
  assert.partialDeepStrictEqual(await app.until(({ status }) => status === "done"), {
    count: 92,
    kernel: "WebAssembly SIMD",
  });
  await app.open("#experiment?name=australia&runs=1");
  await app.until(({ status }) => status === "done");
  assert.equal((await app.open("#textbook")).screen, "textbook");
  await app.open("#grade?n=1");
  await app.answer("paste", "place 0 0");
  assert.equal((await app.until(({ grade }) => grade)).grade.matches, true);
  assert.ok((await app.open("#queens?quiz=2")).quiz);
  await app.open("#lesson?name=queens");
  assert.equal((await app.click("board", 0.9, 0.4)).lesson.done, true);
  assert.deepEqual(app.errors, []);
});
