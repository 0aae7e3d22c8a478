// A course's own site, on another origin than the app's.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/static-server.js";
import { scratch } from "../cli/program.js";
import { eventually } from "../desktop/screen.js";
import { POLICY, startHost } from "./host.js";

/** Every message that the page gets goes into `heard`. */
const RECORDER = `<link rel="icon" href="data:,"><script>
  window.heard = [];
  addEventListener("message", ({ data }) => heard.push(data));
</script>`;

/** `name` is the course's host. With the app's own, the frame shares the storage of its tabs. */
export async function startCourse(context, name = "localhost") {
  const { address: site } = await startHost(context, POLICY);
  const folder = scratch(context);
  const server = await serve(folder);
  context.after(() => server.close());
  let pages = 0;
  return {
    site,
    /** The manual's block of code that holds these words, with only the app's address changed. */
    example: (words) =>
      readFileSync("docs/links.md", "utf8")
        .split(/```\w*/)
        .find((block, index) => index % 2 === 1 && block.includes(words))
        .replace("https://example.edu/stepback/", site)
        .replace("https://example.edu", new URL(site).origin),
    frame: (link, source = "src") =>
      `<iframe ${source}="${site}${link}" width="760" height="460" style="border: 0"></iframe>`,
    /** Returns its address. */
    publish(html) {
      pages += 1;
      const body = html.replace(/^\s*<!doctype html>/, "");
      writeFileSync(join(folder, `${pages}.html`), `<!doctype html>${RECORDER}${body}`);
      return `${server.address.replace("127.0.0.1", name)}${pages}.html`;
    },
    publishDeck(slides, script = "") {
      for (const file of ["reveal.js", "reveal.css"])
        cpSync(join("node_modules/reveal.js/dist", file), join(folder, file));
      return this.publish(`<link rel="stylesheet" href="reveal.css">
        <div class="reveal"><div class="slides">
          ${slides.map((slide) => `<section>${slide}</section>`).join("")}
        </div></div>
        <script src="reveal.js"></script>
        <script>Reveal.initialize({ transition: "none" }); ${script}</script>`);
    },
  };
}

export const heardBy = (page) => page.evaluate(() => window.heard);

/** Waits for such a message, and returns it. */
export async function hear(page, wanted) {
  let found;
  await eventually(
    async () => (found = (await heardBy(page)).find((each) => each && wanted(each))),
  );
  return found;
}

export const untilReady = (page) => hear(page, ({ type }) => type === "ready");

let requests = 0;

/** Asks the page's first frame, and returns its reply. */
export async function ask(page, request) {
  const id = (requests += 1);
  await page.evaluate((sent) => frames[0].postMessage(sent, "*"), { stepback: 1, id, ...request });
  return hear(page, (message) => message.id === id);
}

/** Where a point of the first frame that is shown lies on the page, however that is scaled. */
export const inFrame = (page, [x, y]) =>
  page.evaluate(
    ([across, down]) => {
      const frame = document.querySelector(".present iframe") ?? document.querySelector("iframe");
      const { left, top, width } = frame.getBoundingClientRect();
      const scale = width / frame.offsetWidth;
      return [left + (frame.clientLeft + across) * scale, top + (frame.clientTop + down) * scale];
    },
    [x, y],
  );

/** Once a frame loads or its slide comes up, reveal.js takes the focus from it for 11 such ticks. */
export const outlastFocusGuard = (page) =>
  page.evaluate(async () => {
    for (let tick = 0; tick < 13; tick += 1) await new Promise((done) => setTimeout(done, 100));
  });

/** A flow: the manual's page, as it is written. */
export async function driveFromCoursePage(context, { page }) {
  const course = await startCourse(context);
  const news = (words) =>
    eventually(
      async () => (await page.evaluate(() => document.querySelector("#news").value)) === words,
    );
  await page.goto(course.publish(course.example("<title>Week 3")));
  await news("Step 0");
  for (const [button, step] of [
    ["#step", 1],
    ["#step", 2],
    ["#back", 1],
  ]) {
    await page.click(button);
    await news(`Step ${step}`);
  }

  await page.mouse.click(...(await inFrame(page, [750, 5])));
  await page.keyboard.press("PageDown");
  await news("Step 2");
  await page.keyboard.press("Escape");
  assert.equal((await hear(page, ({ type }) => type === "leave")).way, "escape");
  await page.evaluate(() => addEventListener("keydown", ({ key }) => window.heard.push({ key })));
  await page.keyboard.press("ArrowRight");
  await hear(page, ({ key }) => key === "ArrowRight");

  await ask(page, { type: "seek", step: 1e9 });
  assert.equal((await hear(page, ({ run }) => run?.ended)).run.status, "solved");
  await page.click("#quiz");
  await hear(page, ({ quiz }) => quiz?.questions === 2);
}

/** A flow: a deck with no script, and a run of one step; then a frame that loads hidden. */
export async function stepThroughDeck(context, { page }) {
  const course = await startCourse(context);
  const lazy = course.frame("#queens?n=1&embed=1", "data-src");
  const slide = (index) =>
    eventually(async () => (await page.evaluate(() => window.Reveal.getIndices().h)) === index);
  await page.goto(course.publishDeck(["One", lazy, "Three", "Four"]));
  await page.waitForFunction(() => window.Reveal.isReady());
  await page.mouse.click(20, 20);
  await page.keyboard.press("PageDown");
  await untilReady(page);
  await outlastFocusGuard(page);
  await page.mouse.click(...(await inFrame(page, [750, 5])));
  await page.keyboard.press("ArrowRight");
  await slide(1);
  assert.deepEqual(await heardBy(page), [{ stepback: 1, type: "ready" }]);
  await page.keyboard.press("ArrowRight");
  await slide(2);
  await page.keyboard.press("ArrowRight");
  await slide(3);

  await page.goto(course.publish(`<div hidden>${course.frame("#queens?embed=1")}</div>`));
  await untilReady(page);
}
