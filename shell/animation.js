// Hands the frames of an animation to the worker in shell/gif/, which is fetched when first needed.
import { startGifWorker } from "./assets.js";
import { download } from "./effects.js";
import { bytesAt } from "./memory.js";
import { Input } from "./protocol.js";

const LONGEST_PATIENCE_MS = 400;

/**
 * @param {import("./engine.js").Engine} engine
 * @param {WebAssembly.Module} compiled the app's own module
 */
export function saveAnimations(engine, compiled) {
  let serial = 0;
  /** @type {Worker | undefined} */
  let worker;
  // The worker asks for each frame, so that they cannot pile up.
  let wanted = 0;
  let timer = 0;
  // Reading pixels holds up the page until they have been painted, and WebGL cannot say when that
  // is. So it learns how long to leave them, from how much longer than the quickest each read takes.
  let patience = 50;
  let quickestRead = Infinity;

  function paint() {
    if (!wanted || timer || engine.suspended) return;
    // Drawing the screen shows the progress, and makes the driver start on what it has been given.
    engine.wake();
    if (engine.module._app_paint_still()) timer = window.setTimeout(read, patience);
  }

  function read() {
    const began = performance.now();
    /** @type {import("./protocol.js").Still | null} */
    const still = engine.json(engine.module._app_still());
    const took = performance.now() - began;
    quickestRead = Math.min(quickestRead, took);
    patience = Math.min(0.97 * patience + took - quickestRead, LONGEST_PATIENCE_MS);
    timer = window.setTimeout(() => {
      timer = 0;
      paint();
    });
    if (!still) return engine.wake();
    wanted -= 1;
    const rgba = bytesAt(engine.module, still.rgba);
    worker?.postMessage({ ...still, rgba }, [rgba.buffer]);
  }

  /** @param {number} own the serial that it is for */
  async function start(own) {
    const fail = () =>
      own === serial &&
      engine.send(
        Input.animation_ended,
        worker
          ? "The browser could not make the GIF. Try fewer steps, or reload the page."
          : "The GIF encoder could not be downloaded. It needs the network the first time: check your connection and try again, or reload the page.",
      );
    const started = await startGifWorker().catch(() => undefined);
    if (!started) return fail();
    if (own !== serial) return started.terminate();
    worker = started;
    worker.onerror = worker.onmessageerror = fail;
    worker.onmessage = ({ data }) => {
      if (own !== serial) return;
      if (!data) {
        wanted += 1;
        return paint();
      }
      download(data.name, data.bytes);
      engine.send(Input.animation_ended);
    };
    worker.postMessage(compiled);
  }

  engine.afterFrame.push(({ animation }) => {
    if (animation !== serial) {
      worker?.terminate();
      clearTimeout(timer);
      [serial, worker, wanted, timer] = [animation, undefined, 0, 0];
      if (serial) start(serial);
    }
    paint();
  });
}
