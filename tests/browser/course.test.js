// Course pages, slide decks and printing. flows.js has what is tried in every engine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { eventually } from "../desktop/screen.js";
import {
  ask,
  hear,
  heardBy,
  inFrame,
  outlastFocusGuard,
  startCourse,
  untilReady,
} from "./course-site.js";
import { POLICY, startHost } from "./host.js";
import { isDark, Picture } from "./picture.js";
import { browser } from "./site.js";
import { Visitor } from "./visitor.js";

const RUN = "#queens?n=6&embed=1";
const READY = { stepback: 1, type: "ready" };

async function newPage(context, options) {
  const profile = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.after(() => profile.close());
  return profile.newPage();
}

/** The app in one of the page's frames, for looking at. */
async function appIn(page, index = 0) {
  const frame = await (await page.locator("iframe").nth(index).elementHandle()).contentFrame();
  const app = Object.assign(new Visitor(page), { page: frame });
  await app.ready();
  return app;
}

async function clickIn(page, app, ...where) {
  await page.mouse.click(...(await inFrame(page, await app.point(...where))));
  return app.settle();
}

/** A message that a window posts after this one's is handled after it too. */
const untilDelivered = (app) =>
  app.page.evaluate(async () => {
    postMessage("last", "*");
    await new Promise((resolve) =>
      addEventListener("message", ({ data }) => data === "last" && resolve()),
    );
  });

test("a page opens, plays and hears a quiz, and its mistakes change nothing", async (context) => {
  const course = await startCourse(context);
  const page = await newPage(context);
  const frame = course.frame("#model?edit=1&embed=1");
  await page.goto(course.publish(`<input autofocus><div style="height: 2000px"></div>${frame}`));
  await untilReady(page);
  const app = await appIn(page);
  assert.deepEqual(await heardBy(page), [READY]);
  assert.equal((await ask(page, { type: "play" })).error, "no-run");

  // Out of sight, where the frame is given no turn to draw.
  await ask(page, { type: "open", link: `${course.site}#queens?n=20&step=300000&embed=0` });
  await hear(page, ({ run }) => run?.step === 300_000 && !run.seeking);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.tagName, scrollY]), [
    "INPUT",
    0,
  ]);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  const { address } = await app.settle();
  assert.match(address, /embed=1$/);
  await page.evaluate(() => {
    for (const other of [null, 7, "{}", { type: "step" }]) frames[0].postMessage(other, "*");
    window.heard.length = 0;
  });
  for (const [request, error] of [
    [{ stepback: 2, type: "step" }, "version"],
    [{ type: "constructor" }, "type"],
    [{ type: "open", link: "#queens?n=0" }, "link"],
    [{ type: "open", link: {} }, "link"],
    [{ type: "seek", step: "3" }, "step"],
    [{ type: "seek", step: -1 }, "step"],
  ])
    assert.partialDeepStrictEqual(await ask(page, request), { type: "error", error });
  assert.equal((await heardBy(page)).length, 6);
  assert.partialDeepStrictEqual(await app.settle(), { address, error: null });

  await ask(page, { type: "open", link: "#queens?n=6" });
  await page.mouse.click(...(await inFrame(page, [750, 5])));
  for (let i = 0; i < 6; i += 1) await page.keyboard.press("+");
  await page.evaluate(() => (window.heard.length = 0));
  const began = Date.now();
  await ask(page, { type: "play" });
  const { run } = await hear(page, (message) => message.run?.ended);
  assert.partialDeepStrictEqual(run, { status: "solved", playing: false, step: run.steps });
  const whilePlaying = (await heardBy(page)).filter((each) => !each.id && each.run?.playing);
  assert.ok(whilePlaying.length <= 1 + (Date.now() - began) / 200);

  await ask(page, { type: "open", link: "#queens?n=4&quiz=2&ask=next" });
  for (let question = 0; question < 2; question += 1) {
    await app.until(({ quiz }) => quiz.asking);
    await app.settle();
    for (const control of ["board", "play", "play"]) {
      await clickIn(page, app, control, 0.4, 0.4);
      // Or the second would be taken for half of a double click.
      await page.mouse.move(0, 0);
    }
  }
  const { right } = (await app.state()).quiz;
  const score = await hear(page, ({ type }) => type === "score");
  assert.deepEqual(score, { stepback: 1, type: "score", right, questions: 2, assigned: true });
  const answers = (await heardBy(page)).filter(({ type }) => type === "answer");
  assert.deepEqual(
    answers.map(({ question }) => question),
    [1, 2],
  );
  assert.equal(answers.filter(({ correct }) => correct).length, right);

  await ask(page, { type: "open", link: "#lesson?name=queens" });
  await app.settle();
  await clickIn(page, app, "board", 0.9, 0.4);
  assert.equal((await hear(page, ({ type, done }) => type === "card" && done)).card, 1);
  assert.deepEqual(app.errors, []);
});

test("only the parent of an embedded app is heard, and it gets no saved work", async (context) => {
  const course = await startCourse(context, "127.0.0.1");
  const own = new Visitor(await newPage(context));
  await own.page.goto(`${course.site}#code?assignment=constraints`);
  await own.ready();
  await own.paste("def is_valid(secret):\n    return 'Secret'\n");
  await own.open("#model");
  await own.paste("Secret, B: 1..3\nSecret < B");
  const stored = () => own.page.evaluate(() => ({ ...localStorage }));
  await own.until(({ busy }) => !busy);
  const before = await stored();

  const page = await own.page.context().newPage();
  const sibling = "<iframe srcdoc=''></iframe>";
  await page.goto(course.publish(course.frame(RUN) + sibling));
  const app = await appIn(page);
  const step = { stepback: 1, type: "step" };
  await page.frames()[2].evaluate((sent) => parent.frames[0].postMessage(sent, "*"), step);
  await app.page.evaluate((sent) => postMessage(sent, "*"), step);
  assert.equal((await ask(page, { type: "hello" })).run.step, 0);

  for (const link of ["#model", "#grade", "#model?text=A:1..2", "#code?assignment=constraints"])
    assert.equal((await ask(page, { type: "open", link })).type, "ok");
  assert.match(JSON.stringify((await app.state()).files), /Secret/, "the storage is shared");
  assert.equal((await ask(page, { type: "play" })).error, "no-run");
  assert.doesNotMatch(JSON.stringify(await heardBy(page)), /secret|#/i);
  assert.deepEqual(await stored(), before);

  await page.goto(course.publish(course.frame("#queens?n=6")));
  const whole = await appIn(page);
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.evaluate((link) => void (window.opened = open(link)), course.site + RUN),
  ]);
  const opened = new Visitor(tab);
  await opened.ready();
  await page.evaluate((sent) => {
    for (const target of [frames[0], window.opened]) target.postMessage(sent, "*");
  }, step);
  for (const deaf of [whole, opened]) {
    await untilDelivered(deaf);
    assert.equal((await deaf.ready()).step, 0);
  }
  assert.deepEqual(await heardBy(page), []);
});

test("in a scaled deck, the keys are the app's only from a click to its end", async (context) => {
  const course = await startCourse(context);
  const page = await newPage(context, { viewport: { width: 1400, height: 1000 } });
  const slides = ["One", "Two", "Three", "Four", course.frame(RUN), "Six"];
  await page.goto(course.publishDeck(slides, course.example("Reveal.next()")));
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  // It loads while it is hidden.
  await hear(page, ({ type }) => type === "progress");
  const app = await appIn(page);
  const clickOn = async (control) => {
    await outlastFocusGuard(page);
    return clickIn(page, app, control);
  };
  await press("ArrowRight", " ", "PageDown", "PageDown");
  assert.equal(await slide(), 4);
  await app.until(({ widgets }) => widgets.step?.[1] > 400);
  assert.equal((await clickOn("step")).step, 1);
  await press("ArrowRight", "PageDown", "ArrowDown", "PageUp");
  await app.until(({ step }) => step === 3);
  await press(" ");
  await app.until(({ playing }) => playing);
  assert.equal(await slide(), 4);

  await page.evaluate(() => window.Reveal.next());
  await app.until(({ playing }) => !playing);
  await press("PageUp");
  await eventually(async () => (await slide()) === 4);

  await clickOn("step");
  await press("End");
  await app.until(({ status }) => status === "solved");
  await press("Escape");
  await hear(page, ({ way }) => way === "escape");
  assert.equal(await page.evaluate(() => window.Reveal.isOverview()), false);
  await press("PageDown", "PageUp");
  await clickOn("back");
  await page.keyboard.down("PageDown");
  await app.until(({ status }) => status === "solved");
  // A second, with no release, is a repeat.
  await page.keyboard.down("PageDown");
  await page.keyboard.up("PageDown");
  await ask(page, { type: "hello" });
  assert.equal(await slide(), 4);
  await press("PageDown");
  await eventually(async () => (await slide()) === 5);

  await press("PageUp");
  await clickOn("back");
  await press("Home");
  await app.until(({ step }) => step === 0);
  await press("ArrowLeft");
  await eventually(async () => (await slide()) === 3);
});

/** The words and the picture of a print that must be of one page. */
async function printed(page) {
  const input = await page.pdf({ format: "A4", printBackground: true });
  const pages = execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" });
  assert.equal(pages.split("\f").length, 2, "it is one page");
  const picture = Picture.fromPng(execFileSync("pdftoppm", ["-png", "-r", "40"], { input }));
  assert.ok(picture.share(isDark) < 0.1, "it is on white");
  assert.equal(picture.hex(1, picture.height - 2), "ffffff");
  return { words: pages.replace(/\s/g, "").normalize("NFKC"), picture };
}

const bare = (text) => text.replace(/\s/g, "").normalize("NFKC");

test("every screen prints its figure, sentence and link on one white page", async (context) => {
  const { address } = await startHost(context, POLICY);
  const app = new Visitor(await newPage(context, { colorScheme: "dark" }));
  await app.page.goto(`${address}?session=key`);
  await app.ready();
  for (const link of [
    "#sudoku?step=9",
    "#model?step=3",
    "#count?n=6",
    "#experiment?n=4..5&runs=2",
    "#grade",
    "#queens?quiz=2",
  ]) {
    await app.open(link);
    const state = await app.until(({ busy }) => !busy);
    const { words } = await printed(app.page);
    assert.ok(words.includes(address + state.address), `${link}: ${words}`);
    assert.ok(words.includes(bare(state.narration)), `${link}: ${words}`);
  }

  await app.open("#queens?algorithm=forward-checking&step=9");
  await app.page.locator('[data-name="step"]').focus();
  const before = await app.settle();
  assert.ok(!(await printed(app.page)).picture.isBlank());
  await app.page.emulateMedia({ media: "print" });
  await app.page.locator("#printout > svg").waitFor();
  await app.page.emulateMedia({ media: "screen" });
  await app.page.locator("#printout > svg").waitFor({ state: "detached" });
  assert.deepEqual(await app.settle(), before);
  assert.equal(await app.page.evaluate(() => document.activeElement.dataset.name), "step");
  assert.deepEqual(app.errors, []);
});

test("Share prints its preview, and its code shows the run in a page that prints", async (context) => {
  const course = await startCourse(context);
  const own = new Visitor(await newPage(context, { colorScheme: "dark" }));
  const { page } = own;
  await page.goto(`${course.site}?session=key#model`);
  await own.ready();
  await own.paste('"<img &amp;", B: 1..3\n"<img &amp;" < B');
  const { narration } = await own.press("ArrowRight");
  assert.match(narration, /<img &amp;/);
  await own.click("share");
  await own.click("copy-embed-code");
  const code = await page.evaluate(() => navigator.clipboard.readText());
  assert.doesNotMatch(code, /session/);

  assert.doesNotMatch((await printed(page)).words, /foreach/);
  await own.click("share-part:figure");
  await own.click("figure:code");
  assert.match((await printed(page)).words, /foreach/);
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await own.click("print");
  await page.waitForFunction(() => window.printed);

  await page.goto(course.publish(`<h1>Week 3</h1>${code}`));
  const app = await appIn(page);
  assert.partialDeepStrictEqual(await app.settle(), { step: 1, narration });
  const { words } = await printed(page);
  assert.ok(words.startsWith("Week3") && words.includes(bare(narration)), words);
  await page.setViewportSize({ width: 360, height: 640 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});
