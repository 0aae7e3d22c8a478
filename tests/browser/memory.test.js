// History, saved work and Undo, with the browser's own buttons and storage.
import assert from "node:assert/strict";
import { CLASSIC, stepback } from "../cli/program.js";
import { PHONE, server, visit } from "./site.js";
import { Visitor } from "./visitor.js";

const TUNED = "#queens?n=8&algorithm=annealing&changes=100:decay:0.99&step=300";
const OWN = CLASSIC.replace("5", ".");

async function newTab(page, link = "") {
  const tab = new Visitor(await page.context().newPage());
  await tab.page.goto(server.address + link);
  await tab.ready();
  await tab.settle();
  return tab;
}

const lesson = (name) =>
  JSON.stringify({
    "stepback-lesson": 1,
    name,
    title: name,
    cards: [{ link: "#queens?n=5", text: "Step.", do: "step", until: 1 }],
  });

visit("Back and Forward land on the step that was left", "#queens?n=9", {}, async (app, page) => {
  const entries = () => page.evaluate(() => history.length);
  const first = await entries();
  await app.press("ArrowRight", "ArrowRight", "ArrowRight");
  await app.click("screen:sudoku");
  const { step } = await app.drag("timeline", 0.1, 0.5);
  await page.evaluate(() => (location.hash = "#lesson?name=backtracking"));
  await app.until((state) => state.lesson);
  await app.click("lesson:next");
  assert.equal(await entries(), first + 3);
  await app.reload();
  for (const [go, expected] of [
    ["goBack", { screen: "queens", lesson: { card: 1 } }],
    ["goBack", { screen: "sudoku", step }],
    ["goBack", { screen: "queens", n: 9, step: 3 }],
    ["goForward", { screen: "sudoku", step }],
  ]) {
    await page[go]();
    await app.ready();
    const state = await app.settle();
    assert.partialDeepStrictEqual(state, expected);
    await page.waitForURL(server.address + state.address);
  }
  assert.equal(await entries(), first + 3);
});

visit("an embedded app adds nothing to its host's history", "", {}, async (app, page) => {
  await page.route("**/course.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<iframe src="./#lesson?name=queens&embed=1" width="760" height="460"></iframe><iframe src="./"></iframe>',
    }),
  );
  await page.goto(`${server.address}course.html`);
  const before = await page.evaluate(() => history.length);
  for (const frame of page.frames().slice(1)) {
    await frame.waitForFunction(() => window.stepback);
    const screen = await frame.evaluate(() => {
      for (const link of ["#count", "#sudoku"]) window.stepback.open(link);
      return window.stepback.state().screen;
    });
    assert.equal(screen, "sudoku");
  }
  assert.equal(await page.evaluate(() => history.length), before);
});

visit(
  "a reload in mid-play keeps the step, the speed and the tab",
  TUNED,
  PHONE,
  async (app, page) => {
    await app.tap("tab:setup");
    await app.tap("speed", 0.5);
    await app.tap("play");
    const { step, speed } = await app.until((state) => state.step > 340);
    await page.reload();
    const after = await app.ready();
    assert.ok(after.step >= step, `${after.step} is before ${step}`);
    assert.equal(after.speed, speed);
    assert.ok("decay" in (await app.settle()).labels);
  },
);

visit("a long trace and a typed puzzle outlive their tab", "#grade?n=12", {}, async (app, page) => {
  // More than localStorage could hold.
  const trace = stepback("queens 12 --trace").stdout + "# padding\n".repeat(600_000);
  await page.locator("#file").setInputFiles({
    name: "trace.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(trace),
  });
  await app.until((state) => state.grade?.matches);
  await app.open("#sudoku?edit=1");
  await app.click("clear");
  await app.click("board", 0.05, 0.05);
  const { address } = await app.press("7");

  const tab = await newTab(page);
  assert.equal((await tab.click("screen:sudoku")).address, address);
  await tab.click("screen:grade");
  await tab.until((state) => state.grade?.matches);
  assert.deepEqual(tab.errors, []);
});

visit(
  "a link sets saved work aside, and Undo or the list brings it back",
  "",
  {},
  async (app, page) => {
    await app.paste(OWN);
    await app.until((state) => state.puzzle === OWN && !state.busy);
    const tab = await newTab(page, "#sudoku?step=4");
    assert.match((await tab.state()).notice, /Set aside: your 9×9 Sudoku with 29 givens/);
    assert.equal((await tab.click("remedy")).puzzle, OWN);
    assert.notEqual((await tab.click("redo")).puzzle, OWN);
    await tab.click("screen:count");
    await tab.click("saved");
    assert.equal((await tab.click("saved:1")).puzzle, OWN);
  },
);

visit("one drag of any slider is one Undo", TUNED, {}, async (app) => {
  for (const [link, slider] of [
    [TUNED, "temperature"],
    ["#queens?n=8&position=0:3,1:6,7:5&edit=1", "n"],
    ["#count?n=9", "n"],
    ["#grade?n=9", "n"],
  ]) {
    const { address } = await app.open(link);
    assert.notEqual((await app.drag(slider, 0.3, 0.05)).address, address);
    await app.press("Control+z");
    assert.equal((await app.ready()).address, address);
  }
});

visit("two tabs merge their lessons and settings", "", {}, async (app, page) => {
  const other = await newTab(page);
  await other.paste(lesson("second"));
  await other.press("ArrowRight");
  await other.until((state) => state.lesson.done);
  await page.bringToFront();
  await app.paste(lesson("first"));
  await app.click("display");
  await app.click("theme:dark");
  await app.press("Escape");
  await app.click("lessons");
  await app.until((state) => /Done/.test(state.labels["lesson:open:second"]));

  await other.page.bringToFront();
  await other.reload();
  assert.equal((await other.picture()).hex(5, 400), "12161d");
  assert.ok("lesson:open:first" in (await other.click("lessons")).labels);
  assert.ok(!("lesson:open:first" in (await other.click("lesson:remove:first")).labels));
  assert.ok("lesson:open:first" in (await other.click("remedy")).labels);
});

visit(
  "text in a dialog that is closed by a slip is there again",
  "#grade",
  {},
  async (app, page) => {
    await app.click("paste");
    await page.locator("#prompt-text").fill("place 0 0");
    await app.press("Escape");
    await app.click("paste");
    assert.equal(await page.locator("#prompt-text").inputValue(), "place 0 0");
    await app.press("Escape");
  },
);

function fillStorage() {
  let filler = "";
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      continue;
    }
  }
}

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  }
}

for (const [before, cause] of [
  [fillStorage, /storage is full/],
  [blockStorage, /blocked storage/],
]) {
  visit(
    `with ${before.name}, the app says so and works on`,
    TUNED,
    { before },
    async (app, page) => {
      await app.until((state) => cause.test(state.notice));
      const { address } = await app.state();
      await app.click("restart");
      await app.click("screen:count");
      await page.goBack();
      await app.until((state) => state.screen === "queens");
      await app.click("undo");
      assert.equal((await app.ready()).address, address);
      await page.waitForURL(server.address + address);
      assert.equal((await app.reload()).address, address);
    },
  );
}

visit("damaged storage gives a notice, and is kept", TUNED, {}, async (app, page) => {
  await app.until((state) => !state.busy);
  const count = await page.evaluate(() => {
    const keys = [...Object.keys(localStorage), "stepback"];
    for (const key of keys) localStorage.setItem(key, `{broken ${key}`);
    return keys.length;
  });
  const tab = await newTab(page, "#queens?n=5");
  await tab.until((state) => /could not be read/.test(state.notice));
  assert.equal((await tab.click("step")).step, 1);
  const kept = await tab.page.evaluate(() =>
    Object.values(localStorage).filter((value) => value.startsWith("{broken")),
  );
  assert.equal(new Set(kept).size, count);
  await tab.page.close();
});

visit(
  "a copied score holds the whole address",
  "#queens?n=4&quiz=1&ask=next",
  {},
  async (app, page) => {
    await app.click("board", 0.1, 0.1);
    for (let press = 0; press < 3; press += 1) await app.click("play");
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      `Stepback quiz: 1 of 1 right. ${server.address}${(await app.state()).address}`,
    );
  },
);
