// What must hold in every engine. Each takes a test's context, and a Visitor with nothing stored.
import assert from "node:assert/strict";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CLASSIC } from "../cli/program.js";
import { eventually } from "../desktop/screen.js";
import { driveFromCoursePage, stepThroughDeck } from "./course-site.js";
import { EarlyVisitor } from "./early-visitor.js";
import { fileOf, nameIn, nextRelease, POLICY, SITE, startHost, untilKept } from "./host.js";
import { doMainJob } from "./main-job.js";
import { checkGif, checkPng, saveInPage, THREE_STEPS } from "./media.js";
import { isRed } from "./picture.js";

async function typeInto(app, control, text) {
  await app.click(control);
  await app.page.keyboard.type(text);
  await app.page.click("#prompt-ok");
}

async function useEachScreen(context, app) {
  const { page } = app;
  const host = await startHost(context, POLICY);
  await page.goto(`${host.address}#queens?algorithm=forward-checking&step=91`);
  const { widgets } = await app.ready();
  assert.ok((await app.picture()).share(isRed, widgets.board) > 0.1);
  assert.equal((await app.press("ArrowRight", "PageDown", "PageUp")).step, 92);
  assert.equal((await app.click("back")).step, 91);
  await app.click("play");
  await app.until((state) => state.step > 92);
  const { step } = await app.drag("timeline", 0.5, 0.999);
  assert.equal((await app.state()).status, "solved");

  await app.click("screen:sudoku");
  await page.evaluate(() => history.back());
  assert.equal((await app.until((state) => state.screen === "queens" && !state.busy)).step, step);
  await page.evaluate(() => history.forward());
  await app.until((state) => state.screen === "sudoku");
  await app.settle();

  // One given more than the built-in puzzle, so that only storage can bring it back.
  const puzzle = CLASSIC.replace(".", "4");
  await typeInto(app, "paste", puzzle);
  const { verdict } = await app.until((state) => state.puzzle === puzzle && !state.busy);
  assert.equal(verdict.unique, true);
  await app.click("finish");
  await app.until((state) => state.status === "solved");
  await page.waitForFunction(() => location.hash.includes("534.7"));
  assert.equal((await app.reload()).puzzle, puzzle);

  await page.evaluate(() => (location.hash = "#lesson?name=queens"));
  await app.until((state) => state.lesson);
  await app.settle();
  assert.equal((await app.click("board", 0.9, 0.4)).lesson.done, true);
  await app.open("#grade?n=1");
  await typeInto(app, "paste", "place 0 0");
  assert.equal((await app.until((state) => state.grade)).grade.matches, true);

  await page.goto(`${host.address}?again`);
  await app.ready();
  assert.equal((await app.click("screen:sudoku")).puzzle, puzzle);
  assert.deepEqual(app.errors, []);
}

async function pasteAndLeave(context, app) {
  const { page } = app;
  const host = await startHost(context);
  await page.goto(`${host.address}#grade?n=1`);
  await app.ready();
  // The app takes it in as the page ends, which leaves the database no time.
  await page.evaluate(() => {
    const paste = Object.assign(new Event("paste"), {
      clipboardData: { files: [], getData: () => "# Zoë’s solver\nplace 0 0" },
    });
    const take = () => {
      dispatchEvent(paste);
      dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
      dispatchEvent(new Event("pagehide"));
    };
    addEventListener("pagehide", take, { once: true });
  });
  for (const visit of ["?next", "?later"]) {
    await page.goto(host.address + visit);
    await app.ready();
    await app.click("screen:grade");
    assert.equal((await app.until((state) => state.grade)).grade.matches, true);
    await page.waitForFunction(() => !Object.keys(localStorage).join().includes("spare"));
  }
}

/** No worker has run before the host goes, so none of their files can be in another cache. */
async function workOffline(context, app) {
  const host = await startHost(context, POLICY);
  await app.page.goto(host.address);
  await untilKept(app.page);
  host.goOffline();
  await app.page.goto(`${host.address}index.html?from=course#sudoku`);
  await app.ready();
  await app.page.evaluate(() => {
    window.replies = 0;
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => (window.replies += data.text ? 1 : 0));
      }
    };
  });
  await app.open("#experiment?runs=2");
  await app.until((state) => state.status === "done");
  assert.ok((await app.page.evaluate(() => window.replies)) > 0);
  await doMainJob(app);
}

async function waitForTheRest(context, app) {
  const { page } = app;
  const host = await startHost(context, POLICY);
  const rest = join(host.folder, nameIn(SITE, "rest.wasm"));
  writeFileSync(rest, fileOf(SITE, "rest.wasm").subarray(0, 9000));
  await page.goto(`${host.address}#queens?algorithm=forward-checking&step=90`);
  const early = new EarlyVisitor(page);
  await early.untilStep(90);
  await early.untilTold(/could not be loaded/);
  await early.click("step");
  await early.untilStep(91);

  await early.click("screen:model");
  await eventually(() => page.evaluate(() => document.querySelector("#rest.awaited") !== null));
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.evaluate(() => window.stepback), undefined);
  writeFileSync(rest, fileOf(SITE, "rest.wasm"));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  assert.partialDeepStrictEqual(await app.ready(), { screen: "model", step: 0 });
  await early.untilTold(/^$/);

  await page.evaluate(() => history.back());
  assert.equal((await app.until(({ screen, busy }) => screen === "queens" && !busy)).step, 91);
  const { widgets } = await app.settle();
  assert.ok((await app.picture()).share(isRed, widgets.board) > 0.1);
  assert.deepEqual(app.errors, []);
}

async function runPythonOffline(context, app) {
  const host = await startHost(context, POLICY);
  async function run() {
    await app.click("run");
    const { verdict, results } = await app.until(({ status }) => /done|refused/.test(status), 120);
    assert.equal(results[0]?.matches, true, verdict);
  }
  await app.page.goto(`${host.address}#code?v=1&example=queens`);
  await app.ready();
  await run();
  await untilKept(app.page);
  host.goOffline();
  await app.reload();
  await run();
}

async function saveMedia(context, app) {
  const host = await startHost(context, POLICY);
  const [sharing, encoder] = ["share", "gif"].map((folder) =>
    join(folder, readdirSync(join(SITE, folder))[0]),
  );
  await app.page.goto(host.address + THREE_STEPS);
  await untilKept(app.page);
  await app.ready();
  assert.ok(!host.sent.includes(basename(sharing)));

  rmSync(join(host.folder, sharing));
  await app.click("share");
  const without = await app.until(({ widgets }) => widgets["share:retry"]);
  assert.match(without.labels["share:loading"], /could not be downloaded/);
  assert.ok(without.widgets["copy-embed-code"] && !without.widgets["share-part:figure"]);
  host.publish(SITE);
  await app.click("share:retry");
  await app.click("share-part:figure");
  checkPng(await saveInPage(app, "save-png", "image/png"));
  assert.ok(!host.sent.includes(basename(encoder)));

  await app.click("share-part:animation");
  rmSync(join(host.folder, encoder));
  await app.click("save-gif");
  await app.until(({ error, busy }) => /encoder could not be downloaded/.test(error) && !busy);
  host.publish(SITE);
  const gif = await saveInPage(app, "save-gif", "image/gif");
  checkGif(gif);
  host.goOffline();
  await app.until(({ busy }) => !busy);
  assert.ok(gif.equals(await saveInPage(app, "save-gif", "image/gif")));
}

/** Looks for a release, waits until its install has ended, and counts the releases kept. */
const lookForRelease = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
    return { waiting: registration.waiting !== null, kept: (await caches.keys()).length };
  });

async function updateWholeOrNotAtAll(context, app) {
  const { page } = app;
  // Even where the host says that its files never change.
  const host = await startHost(context, { "Cache-Control": "max-age=86400" });
  await page.goto(`${host.address}#queens?n=6&step=9`);
  await untilKept(page);

  for (const [fault, name, spoil] of [
    ["the last release's page", "index.html", () => fileOf(SITE, "index.html")],
    ["a page cut short", "index.html", (body) => body.subarray(0, body.lastIndexOf("</script>"))],
    ["the last release's module", "jobs.wasm", () => fileOf(SITE, "jobs.wasm")],
    ["a module cut short", "rest.wasm", (body) => body.subarray(0, -1)],
    ["a file not there yet", "style.css", null],
  ]) {
    // A release each, or an install that spans two faults could find every file whole.
    const next = nextRelease(context, fault);
    const file = join(next, nameIn(next, name));
    if (spoil) writeFileSync(file, spoil(fileOf(next, name)));
    else rmSync(file);
    host.publish(next);
    // The first look may join one that began before this release.
    await lookForRelease(page);
    await lookForRelease(page);
    await eventually(() => host.sent.includes(nameIn(next, "main.js")));
    assert.deepEqual(await lookForRelease(page), { waiting: false, kept: 1 }, fault);
  }
  host.goOffline();
  assert.partialDeepStrictEqual(await app.reload(), { n: 6, step: 9 });
  assert.equal(await page.evaluate(() => window.isNext), undefined);

  // The last of them, now whole.
  host.publish(nextRelease(context, "a file not there yet"));
  await host.comeBack();
  await page.reload();
  await page.waitForFunction(() => window.isNext);
  assert.partialDeepStrictEqual(await app.ready(), { n: 6, step: 9 });
  await untilKept(page);
  host.goOffline();
  await app.reload();
  assert.equal(await page.evaluate(() => window.isNext), true);
}

async function leaveFirstRelease(context, app) {
  const { page } = app;
  const host = await startHost(context);
  host.publish("tests/compatibility/v1/site");
  await page.goto(`${host.address}#queens?n=6&step=9`);
  await untilKept(page);
  host.publish(SITE);
  await page.reload();
  assert.partialDeepStrictEqual(await app.ready(), { n: 6, step: 9 });
  await untilKept(page);
  host.goOffline();
  assert.partialDeepStrictEqual(await app.reload(), { n: 6, step: 9 });
}

export const FLOWS = {
  "each screen works, with links, Back and saved work": useEachScreen,
  "text pasted just before leaving is kept": pasteAndLeave,
  "the manual's course page drives the app from another origin": driveFromCoursePage,
  "a reveal.js deck goes on from the end of a run": stepThroughDeck,
  "counts and experiments run on workers offline": workOffline,
  "a run is watched though the rest fails to come, and what needs that follows it": waitForTheRest,
  "Python runs, and then runs offline": runPythonOffline,
  "a PNG and a GIF are saved, and the encoder comes when needed and then stays": saveMedia,
  "a release is installed whole or not at all": updateWholeOrNotAtAll,
  "a visitor who has the first release moves to this one": leaveFirstRelease,
};
