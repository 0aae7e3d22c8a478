// Hands the frames of an animation to the worker in shell/gif/, which is fetched when first needed.
import { startGifWorker } from "./assets.js";
import { download } from "./effects.js";
import { bytesAt } from "./memory.js";
import { Input } from "./protocol.js";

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
      if (!data) return (wanted += 1);
      download(data.name, data.bytes);
      engine.send(Input.animation_ended);
    };
    worker.postMessage(compiled);
  }

  engine.afterFrame.push(({ animation }) => {
    if (animation !== serial) {
      worker?.terminate();
      [serial, worker, wanted] = [animation, undefined, 0];
      if (serial) start(serial);
    }
  });

  // Reading pixels waits for all that is being painted, which afterwards would be the screen too.
  engine.beforeFrame.push(() => {
    /** @type {import("./protocol.js").Still | null} */
    const still = wanted ? engine.json(engine.module._app_still()) : null;
    if (!still) return;
    wanted -= 1;
    const rgba = bytesAt(engine.module, still.rgba);
    worker?.postMessage({ ...still, rgba }, [rgba.buffer]);
  });
}
