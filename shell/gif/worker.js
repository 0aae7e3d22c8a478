// Inside a Web Worker: makes one GIF. It is sent the app's module, and then a frame for each null
// that it sends. That module picks each frame's colours, as on the desktop, and gifenc packs them.
import { GIFEncoder } from "gifenc";
import { startInWorker } from "../instance.js";
import { bytesAt, withBytes } from "../memory.js";
import createApp from "../stepback.js";

/** Frames that may be on their way, so that the next is drawn while this one is packed. */
const AHEAD = 2;
const KEEP_FRAME_BELOW = 1;

const gif = GIFEncoder();
let isFirst = true;

/**
 * @param {import("../stepback.js").Module} app
 * @param {Omit<import("../protocol.js").Still, "rgba"> & { rgba: Uint8Array }} still
 */
function add(app, { rgba, width, hundredths, name }) {
  /** @type {import("../protocol.js").Reduced} */
  const reduced = JSON.parse(
    app.UTF8ToString(withBytes(app, rgba, (bytes, size) => app._gif_reduce(bytes, size, width))),
  );
  const channels = bytesAt(app, reduced.palette);
  const palette = Array.from({ length: channels.length / 3 }, (_, index) => [
    ...channels.subarray(3 * index, 3 * index + 3),
  ]);
  gif.writeFrame(bytesAt(app, reduced.indices), width, rgba.length / 4 / width, {
    palette,
    colorDepth: Math.max(2, Math.ceil(Math.log2(palette.length))),
    delay: 10 * hundredths,
    transparent: !isFirst,
    transparentIndex: reduced.unchanged,
    dispose: KEEP_FRAME_BELOW,
  });
  isFirst = false;
  if (!name) return postMessage(null);
  gif.finish();
  const bytes = gif.bytes();
  postMessage({ name, bytes }, { transfer: [bytes.buffer] });
}

onmessage = ({ data: code }) =>
  startInWorker(createApp, code).then(
    (app) => {
      onmessage = ({ data }) => add(app, data);
      for (let i = 0; i < AHEAD; i += 1) postMessage(null);
    },
    // The page hears of an error, but not of a rejection.
    reportError,
  );
