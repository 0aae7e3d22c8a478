import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkGif, checkPng, THREE_STEPS } from "../browser/media.js";
import { isExactly } from "../browser/picture.js";
import { scratch } from "../cli/program.js";
import { eventually, openWindow } from "./screen.js";

const ACCENT = "1f5fbf";
const CHOSEN = "e3ecfb";
const TABS = { link: 360, figure: 522, animation: 683 };

const click = (window, x, y) => window.xdotool("mousemove", x, y, "click", 1, "mousemove", 5, 5);

/** The middle of the first control of a colour, down a column of the screen. */
function heightOf(window, colour, x) {
  const picture = window.picture();
  for (let y = 150; y < 640; y += 1) if (picture.hex(x, y) === colour) return y + 15;
  return 0;
}

/** Opens a part of the Share sheet, and gives the height on the screen of its blue button. */
async function openPart(window, part, tabsHeight) {
  click(window, TABS[part], tabsHeight);
  await eventually(() => window.picture().hex(TABS[part] - 70, tabsHeight) === CHOSEN);
  return eventually(() => heightOf(window, ACCENT, 790));
}

/** A file may be read while it is being written. */
const saved = (window, name, ending) =>
  eventually(() => {
    const path = join(window.home, name);
    const bytes = existsSync(path) && readFileSync(path);
    return bytes && bytes.toString("latin1").endsWith(ending) && bytes;
  });

test("a figure is saved and copied as a PNG, and its steps are saved as a GIF", async (context) => {
  // It is tried first, and fails without reading what it is sent.
  const tools = join(scratch(context), "bin");
  mkdirSync(tools);
  writeFileSync(join(tools, "xclip"), '#!/bin/sh\nrm "$0"; exit 1\n', { mode: 0o755 });
  const env = { PATH: `${tools}:/usr/bin:/bin` };
  const window = await openWindow(context, [THREE_STEPS], { env });
  click(window, 1150, 28);
  const tabs = await eventually(() => heightOf(window, CHOSEN, TABS.link - 60));

  const y = await openPart(window, "figure", tabs);
  click(window, 1008, y);
  const png = await saved(window, "queens-8-forward-checking-step-3-board.png", "IEND\xaeB`\x82");
  checkPng(png);

  click(window, 930, y + 42);
  await eventually(() => window.picture().share(isExactly("fdecea")) > 0.002);
  const paste = () =>
    spawnSync("/usr/bin/xclip", "-selection clipboard -target image/png -out".split(" "), {
      env: window.env,
    }).stdout;
  assert.equal(paste().length, 0);
  click(window, 930, y + 42);
  await eventually(() => paste().equals(png));

  click(window, 930, await openPart(window, "animation", tabs));
  checkGif(await saved(window, "queens-8-forward-checking-steps-0-3-board.gif", "\0;"));
});
