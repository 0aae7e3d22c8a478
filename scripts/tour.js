// What a first visit can do before the rest of the module has come: watch queens and Sudoku. The
// functions that this tour calls are the first part. It takes algorithms and parameters from the app.

/**
 * @typedef {import("./unseen-page.js").UnseenPage} Page
 * @typedef {import("./unseen-page.js").Device} Device
 * @typedef {(device: Device, link: string, earlier?: Page, visit?: string) => Promise<Page>} Open
 *   with what an earlier page stored
 */

const LAPTOP = { width: 1280, height: 800, ratio: 1, dark: false, touch: false };
const PHONE = { width: 390, height: 664, ratio: 1.5, dark: true, touch: true };
const FRAME = { ...LAPTOP, width: 760, height: 460 };

const LINKS = [
  "#queens?v=1&n=6&all=1&by=columns&position=0:1&values=least-constraining&step=900",
  "#queens?v=1&n=40&algorithm=annealing&seed=42&decay=0.99&changes=120:decay:0.9&step=238",
  "#queens?v=1&n=1000&algorithm=min-conflicts&start=greedy&step=20",
  "#queens?v=1&n=3&algorithm=backtracking&vs.algorithm=mrv&step=99",
  "#queens?v=1&algorithm=hill-climbing&restarts=9&sideways=9&neighbours=swap&step=99",
  "#sudoku?v=1&puzzle=1.....12.1.....1&algorithm=propagation&vs.algorithm=mrv&step=3",
];
const KEYS = "End ArrowLeft Shift+S Shift+B Home B S G + - PageDown PageUp r".split(" ");
const CONTROLS =
  /^(welcome:dismiss|compare|copy-link|paste|open|display|help|algorithms?|example:.*|tab:.*)$/;

/** @type {(page: Page, ...keys: string[]) => void} */
const press = (page, ...keys) => keys.forEach((key) => page.send("key", key));

/** @type {(rect: number[], share?: number) => number[]} */
const within = ([x, y, width, height], share = 0.5) => [x + share * width, y + share * height];

/** @type {(page: Page, from: number[], to?: number[]) => void} */
function drag(page, from, to = from) {
  page.point("press", from);
  page.point("move", to);
  page.point("release", to);
}

/** @param {Page} page */
function watch(page) {
  press(page, " ");
  for (let frame = 0; frame < 4; ++frame) page.draw();
  press(page, " ", ...Array(6).fill("ArrowRight"));
  for (const name of ["timeline", "speed", "tree", "board"]) {
    const rect = page.state().widgets[name];
    if (!rect) continue;
    page.point("move", within(rect));
    drag(page, within(rect, 0.3), within(rect));
    drag(page, within(rect));
  }
  press(page, ...KEYS);
}

/** @param {Page} page */
function lookAround(page) {
  for (const [name, rect] of Object.entries(page.state().widgets)) {
    page.point("move", within(rect));
    page.point("wheel", within(rect));
    page.send("focus", name);
    press(page, "Escape");
  }
}

/** @param {Page} page */
function tryControls(page) {
  const { labels, params = {} } = page.state();
  for (const name of Object.keys(labels)) {
    if (!CONTROLS.test(name) && !(name.split(":")[0] in params)) continue;
    page.send("activate", name);
    page.draw();
    page.send("answer", "5");
    page.send("cancel");
    press(page, "Escape");
  }
  press(page, "Ctrl+z", "Ctrl+y");
}

/**
 * Work of one's own, which must be saved however soon the page is left, and is there next time.
 * @param {Open} open
 * @param {string} screen
 */
async function editAndComeBack(open, screen) {
  const page = await open(LAPTOP, `#${screen}?edit=1`);
  for (const share of [0.3, 0.55]) {
    drag(page, within(page.state().widgets.board, share));
    press(page, "1");
    page.send("save");
  }
  await open(LAPTOP, `#${screen}?v=1&step=2`, page);
  const later = await open(LAPTOP, "", page);
  later.send("activate", `screen:${screen}`);
  later.draw();
  later.send("stored_elsewhere");
  const visit = later.module.UTF8ToString(later.module._app_visit());
  await open(LAPTOP, later.state().address, later, visit);
}

/** @param {Open} open */
export async function tour(open) {
  for (const screen of ["queens", "sudoku"]) {
    const page = await open(LAPTOP, "");
    page.send("activate", `screen:${screen}`);
    page.draw();
    const algorithms = Object.keys(page.state().labels).filter((name) => /^algorithm:/.test(name));
    if (algorithms.length === 0) throw new Error(`the tour found no algorithms for ${screen}`);
    lookAround(page);
    page.resize(PHONE);
    page.draw();
    lookAround(page);
    tryControls(page);
    page.resize(LAPTOP);
    page.draw();
    tryControls(page);

    for (const algorithm of algorithms) {
      const link = `#${screen}?v=1&${algorithm.replace(":", "=")}&step=3`;
      watch(await open(LAPTOP, link));
      await open(PHONE, link);
      await open(FRAME, `${link}&embed=1`);
    }
    await editAndComeBack(open, screen);
  }
  for (const link of LINKS) {
    watch(await open(LAPTOP, link));
    await open(PHONE, `${link}&embed=1`);
  }
}
