import assert from "node:assert/strict";
import { CLASSIC, replay } from "../cli/program.js";
import { server, visit } from "./site.js";
import { Visitor } from "./visitor.js";

const KEYS = [
  "Space",
  "ArrowRight",
  "ArrowLeft",
  "ArrowDown",
  "Home",
  "Tab",
  "Enter",
  "Escape",
  "b",
  "s",
  "5",
  "?",
  "Control+z",
];
const TEXTS = [
  CLASSIC,
  "[1, 3, 0, 2]",
  "place 0 0\nplace 1 1\n",
  "<img src=x onerror=alert(1)>",
  "6",
  "A, B: 1..3\nA < B\n",
  "#lesson?name=sudoku",
  "import math\nprint(math.pi)\n",
];
const SIZES = [
  [360, 640],
  [844, 390],
  [1100, 620],
  [200, 150],
];
const SCREENS = [
  "#queens?n=9&all=1",
  "#sudoku",
  "#count?n=9",
  "#experiment?runs=5",
  "#grade",
  "#queens?algorithm=annealing",
  "#queens?algorithm=hill-climbing&quiz=3",
  "#queens?algorithm=genetic&population=6&step=20",
  "#model?algorithm=arc-consistency&step=20",
  "#model?edit=1",
  "#code?example=mistake",
  "#lesson?name=crossover",
  "#queens?algorithm=beam&step=2",
];
const TURNS_A_SCREEN = 25;

/** What a reload must not change: the address, but for a step that may still be moving. */
const workIn = ({ address, quiz }) => [address.replace(/&step=\d+/, ""), quiz?.answered];

/** Each leaves the page, or pauses it early, and expects to find its work again. */
const INTERRUPTIONS = [
  (app) => app.reload(),
  async (app, page) => {
    await app.open("#textbook");
    await page.goBack();
  },
  async (app, page) => {
    const other = new Visitor(await page.context().newPage());
    await other.page.goto(`${server.address}#sudoku?puzzle=1...............`);
    await other.ready();
    await other.open("#queens?n=5&position=2:2");
    app.errors.push(...other.errors);
    await other.page.close();
    await page.bringToFront();
    await app.reload();
  },
  async (app, page) => {
    await app.open("#count?n=12&threads=3");
    await app.press("Escape", "Space", "Space");
    await app.press("Space");
    await app.until((state) => state.status === "done");
    await page.goBack();
  },
];

visit(
  "random input never breaks the page or loses work, and its link reproduces its state",
  "",
  { viewport: { width: 1100, height: 620 } },
  async (app, page) => {
    let seed = Number(process.env.STEPBACK_SEED ?? 1);
    const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    const pick = (items) => items[below(items.length)];
    page.on("filechooser", () => {});
    page.on("dialog", () => app.errors.push("text was run as script"));
    let checked = 0;
    const turns = Number(process.env.STEPBACK_TURNS ?? TURNS_A_SCREEN * SCREENS.length);
    for (let turn = 0; turn < turns; turn += 1) {
      if (turn % TURNS_A_SCREEN === 0)
        await app.open(SCREENS[(turn / TURNS_A_SCREEN) % SCREENS.length]);
      if (turn % 35 === 34) {
        await app.press("Escape");
        const before = workIn(await app.until((state) => !state.seeking || state.step > 1e6));
        await INTERRUPTIONS[Math.floor(turn / 35) % INTERRUPTIONS.length](app, page);
        await app.until((state) => String(workIn(state)) === String(before));
      }
      const state = await app.state();
      const [x, y, width, height] = pick(Object.values(state.widgets)) ?? [0, 0, 1, 1];
      const point = [x + (width * below(100)) / 100, y + (height * below(100)) / 100];
      const action = below(20);
      if (await page.locator("#prompt").isVisible()) {
        await page.keyboard.insertText(pick(TEXTS));
        await app.press("Control+Enter", "Escape");
      } else if (action < 11) await page.mouse.click(...point);
      else if (action < 16) await page.keyboard.press(pick(KEYS));
      else if (action < 17) await page.mouse.wheel(0, below(800) - 400);
      else if (action < 18) await app.paste(pick(TEXTS));
      else if (action < 19) await page.mouse.move(...point);
      else
        await page.setViewportSize(
          Object.fromEntries(pick(SIZES).map((size, i) => [i ? "height" : "width", size])),
        );
      if (state.hash && state.step < 1e6 && !state.seeking) {
        assert.equal(replay(state.link).hash, state.hash, state.link);
        checked += 1;
      }
    }
    assert.ok(checked > 50);
    await page.setViewportSize({ width: 1100, height: 620 });
    await app.open("#queens");
  },
);
