import assert from "node:assert/strict";
import { test } from "node:test";
import { isRed } from "../browser/picture.js";
import { CLASSIC } from "../cli/program.js";
import { eventually, openWindow } from "./screen.js";

test("the native window draws a link's run, and obeys keys, clicks and paste", async (context) => {
  const window = await openWindow(context, [
    "https://example.org/#queens?algorithm=forward-checking&step=91",
  ]);
  const picture = window.picture();
  assert.equal(picture.hex(5, 100), "f4f2ed");
  // Rows 5 to 7 are nearly all forbidden, and the rows above them are not.
  assert.ok(picture.share(isRed, [380, 470, 440, 150]) > 0.5);
  assert.ok(picture.share(isRed, [380, 120, 440, 250]) < 0.01);

  window.xdotool("key", "Right", "Right", "Prior");
  await window.link(/step=92$/);
  window.xdotool("mousemove", 360, 788, "click", 1);
  await window.link(/step=168$/);
  await eventually(() => window.picture().share(isRed, [380, 470, 440, 150]) < 0.01);
  await window.copy(CLASSIC);
  window.xdotool("key", "ctrl+v");
  await window.link(/^#sudoku\?v=1&puzzle=53\.\.7/);
});
