// Fetches the rest of the app's module, for as long as that takes, and says how it is going.
import { loadWholeApp } from "./assets.js";
import { showProgress } from "./cover.js";
import { element, hasBeenUsed, setText } from "./dom.js";

// A download that is quicker than this, and keeps nobody waiting, goes unmentioned.
const SLOW_MS = 3000;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 16_000;

/**
 * Ends early if the network returns.
 * @param {number} milliseconds
 */
const pause = (milliseconds) =>
  new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, { once: true });
  });

/**
 * The picture has stopped, so by its turn any more would land on a screen that nobody has seen.
 * @param {import("./runtime.js").Runtime} runtime
 * @param {() => void} onRefusal
 */
function refuseInputWhileHeld(runtime, onRefusal) {
  /** @param {Event} event */
  const refuse = (event) => {
    if (!runtime.holding) return;
    event.stopImmediatePropagation();
    // The browser would leave the page to show the file.
    if (event.type === "drop") event.preventDefault();
    onRefusal();
  };
  for (const type of ["pointerdown", "mousedown", "keydown", "paste", "drop"])
    addEventListener(type, refuse, { capture: true });
}

/** @param {import("./runtime.js").Runtime} [runtime] that of the first part, if it could start */
export async function loadRest(runtime) {
  let slow = false;
  let failed = false;
  const isAwaited = () => runtime?.holding && hasBeenUsed();
  const words = () => {
    if (failed)
      return "The rest of Stepback could not be loaded. Trying again; check your connection.";
    if (isAwaited()) return "Waiting for the rest of Stepback to load…";
    return slow ? "Loading the rest of Stepback…" : "";
  };
  const notice = element("rest", HTMLElement);
  const tell = () => {
    setText(notice, words());
    notice.classList.toggle("awaited", Boolean(isAwaited()));
  };

  const timer = setTimeout(() => {
    slow = true;
    tell();
  }, SLOW_MS);
  if (runtime) {
    runtime.onHold = tell;
    refuseInputWhileHeld(runtime, tell);
  }
  // What is held has not been saved.
  addEventListener("beforeunload", (event) => isAwaited() && event.preventDefault());

  for (let wait = FIRST_PAUSE_MS; ; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
    const code = await loadWholeApp((bytes) => {
      showProgress(bytes);
      failed = false;
      tell();
    }).catch(() => undefined);
    failed = !code;
    if (code) {
      clearTimeout(timer);
      Promise.resolve(runtime?.wholeExports).then(() => notice.remove());
      return code;
    }
    tell();
    await pause(wait);
  }
}
