// What is shown in place of the app, while that loads or cannot run.
import { element, setText } from "./dom.js";

let loading = true;

/**
 * @param {string} text empty to show the app
 * @param {boolean} withBar
 */
function show(text, withBar) {
  element("cover", HTMLElement).hidden = !text;
  element("loading", HTMLProgressElement).hidden = !withBar;
  setText(element("cover-text", HTMLElement), text);
}

/** @param {string} text */
export function cover(text) {
  loading = false;
  show(text, false);
}

export const uncover = () => cover("");

/**
 * Does nothing once the app, or a message, has been shown.
 * @param {number} bytes
 */
export function showProgress(bytes) {
  if (loading) show(bytes ? `Loading… ${Math.round(bytes / 1000)} kB` : "Loading…", true);
}
