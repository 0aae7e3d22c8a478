// Inside a Web Worker: does requests in order, and looks at its messages between slices.
import { startInWorker } from "./instance.js";
import createCounter from "./jobs.js";
import { withBytes } from "./memory.js";
import { OrderKind, ReplyKind } from "./protocol.js";
import createApp from "./stepback.js";

/** @typedef {import("./jobs.js").Module} Module */

/** @type {{ counter: WebAssembly.Module, app: WebAssembly.Module } | undefined} */
let compiled;
/** @type {Map<boolean, Module>} by whether it counts */
const modules = new Map();
/** @type {(import("./protocol.js").Order & { started?: boolean })[]} */
let queue = [];
let paused = false;
let scheduled = false;

// A timer would be slowed to once a second in a hidden tab.
const nextSlice = new MessageChannel();

function schedule() {
  if (scheduled || paused || !compiled || queue.length === 0) return;
  scheduled = true;
  nextSlice.port2.postMessage(null);
}

/**
 * @param {boolean} counts
 * @param {WebAssembly.Module} code
 */
async function startModule(counts, code) {
  const module = await startInWorker(counts ? createCounter : createApp, code).catch(
    () => undefined,
  );
  if (module) modules.set(counts, module);
  postMessage({ started: module !== undefined });
}

nextSlice.port1.onmessage = async () => {
  const counts = queue[0]?.counts;
  if (compiled && counts !== undefined && !modules.has(counts))
    await startModule(counts, counts ? compiled.counter : compiled.app);
  scheduled = false;
  // The queue may have changed meanwhile.
  const [job] = queue;
  const module = job && modules.get(job.counts);
  if (paused || !module) {
    if (job?.counts !== counts) schedule();
    return;
  }
  if (!job.started) withBytes(module, job.request, module._worker_start);
  job.started = true;
  if (module._worker_work()) {
    const kind = module._worker_reply_kind();
    if (kind !== ReplyKind.progress) queue.shift();
    const sent = performance.timeOrigin + performance.now();
    postMessage({
      ticket: job.ticket,
      kind,
      seconds: module._worker_reply_seconds(),
      text: module.UTF8ToString(module._worker_reply_text()),
      sent,
      memory: module.HEAPU8.length,
    });
  }
  schedule();
};

onmessageerror = () => postMessage({ started: false });

onmessage = ({ data }) => {
  if (data.kind === OrderKind.work) queue.push(data);
  if (data.kind === OrderKind.cancel) queue = [];
  if (data.kind === OrderKind.pause || data.kind === OrderKind.resume)
    paused = data.kind === OrderKind.pause;
  if (data.kind === "start") compiled = data.compiled;
  schedule();
};
