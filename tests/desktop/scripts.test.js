import { test } from "node:test";
import { checkLetters, inkIn, lessonFile } from "../browser/scripts.js";
import { eventually, openWindow } from "./screen.js";

// The first line of a card, in a window of the usual size.
const CARD = [10, 68, 960, 27];

test("the native window draws every script with the system's fonts", async (context) => {
  const window = await openWindow(context, []);
  const ink = () => inkIn(window.picture(), CARD);
  async function show(text) {
    const before = ink();
    await window.copy(lessonFile([text]));
    window.xdotool("key", "ctrl+v");
    // The same picture twice is not one that was caught half drawn.
    let last = before;
    await eventually(() => last === (last = ink()) && last !== before);
    return last;
  }
  // Two texts may rightly look the same, so something else is shown between them.
  await checkLetters(async (text) => {
    await show("between");
    return show(text);
  });
});
