// What a saved picture and a saved animation must be like, on the page and on the desktop.
import assert from "node:assert/strict";
import { readGif } from "./gif.js";
import { isDark, isExactly, isRed, Picture } from "./picture.js";

/** Its queens forbid more squares at each step. */
export const THREE_STEPS = "#queens?n=8&algorithm=forward-checking&step=3";

const isLightSquare = isExactly("f3ead8");

/** Catches a download inside the page, which can be done in any engine. */
export async function saveInPage(app, button, type) {
  await app.page.evaluate(() => {
    window.saved = null;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => {
      const reader = new FileReader();
      reader.onload = () => (window.saved = reader.result);
      reader.readAsDataURL(blob);
      return "blob:caught";
    };
  });
  await app.click(button);
  await app.page.waitForFunction(() => window.saved);
  const [start, bytes] = (await app.page.evaluate(() => window.saved)).split(",");
  assert.equal(start, `data:${type};base64`);
  return Buffer.from(bytes, "base64");
}

export function checkPng(bytes) {
  const picture = Picture.fromPng(bytes);
  assert.equal(picture.width, 2000);
  let alpha = 255;
  for (let at = 3; at < picture.data.length; at += 4) alpha &= picture.data[at];
  assert.equal(alpha, 255);
  assert.equal(picture.hex(0, 0), "ffffff");
  assert.ok(picture.share(isRed) > 0.1 && picture.share(isLightSquare) > 0.05);
  return picture;
}

export function checkGif(bytes) {
  const { frames, delays, loops } = readGif(bytes);
  assert.deepEqual([delays, loops], [[50, 50, 50, 250], true]);
  const red = frames.map((frame) => frame.share(isRed));
  assert.ok(red[0] < 0.001 && red[0] < red[1] && red[1] < red[2] && red[2] < red[3], String(red));
  const { width, height } = frames[0];
  const captions = frames.map(({ data }) => data.subarray(4 * width * Math.round(0.85 * height)));
  assert.equal(new Set(captions.map((pixels) => pixels.toString("latin1"))).size, 4);
  for (const frame of frames) {
    assert.ok(frame.share(isLightSquare) > 0.03);
    assert.ok(frame.share(isDark, [0, 0.85 * height, width, 0.14 * height]) > 0.002);
    // Nothing reaches the foot, and the background is exact.
    const foot = [0, height - 8, width, 8];
    assert.equal(frame.share(isExactly("ffffff"), foot), 1);
  }
}
