// Keeps the address bar and the app in step, both ways.
import { Input } from "./protocol.js";

// Browsers silently drop faster updates, and Safari throws.
const BUSY_INTERVAL_MS = 1000;
const QUIET_INTERVAL_MS = 350;

/** @param {import("./engine.js").Engine} engine */
export function followAddress(engine) {
  let written = "";
  let lastWrite = -Infinity;
  let timer = 0;

  const load = () => {
    engine.send(Input.open, location.hash);
    // A broken link stays in the bar to be corrected, until the run moves on.
    written = engine.address();
  };
  const write = () => {
    clearTimeout(timer);
    timer = 0;
    const address = engine.address();
    if (address === written) return;
    written = address;
    lastWrite = performance.now();
    history.replaceState(null, "", address);
  };

  engine.afterFrame.push(({ rest }) => {
    const busy = rest !== null && rest < 0.1;
    if (busy && timer) return;
    clearTimeout(timer);
    const wait = lastWrite + (busy ? BUSY_INTERVAL_MS : QUIET_INTERVAL_MS) - performance.now();
    if (!busy && wait <= 0) write();
    else timer = window.setTimeout(write, Math.max(wait, 100));
  });
  addEventListener("hashchange", load);
  addEventListener("beforeunload", write);
  load();
}
