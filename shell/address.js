// Keeps the address bar and the browser's history in step with the app, both ways. Each entry holds
// the id of one of the app's visits, which knows more than an address can say.
import { EffectKind, Input } from "./protocol.js";

// Browsers silently drop faster updates, and Safari throws.
const BUSY_INTERVAL_MS = 1000;
const QUIET_INTERVAL_MS = 350;
const LEAVING_MS = 10_000;

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string} visit
 * @param {string} [address]
 */
function record(how, visit, address) {
  try {
    history[how]({ visit }, "", address);
  } catch {
    // The next write puts the address right, and Undo still leads back.
  }
}

/** @param {import("./engine.js").Engine} engine */
export function followAddress(engine) {
  // A frame's entries would go into the history of the page around it.
  const framed = window.parent !== window;
  let written = "";
  let lastWrite = -Infinity;
  let heldUntil = 0;
  let timer = 0;

  const arrive = () => {
    const visit = history.state?.visit ?? "";
    engine.send(Input.arrive, `${visit} ${location.hash}`);
    const broken = engine.json(engine.module._app_state()).error !== null;
    // A broken link stays in the bar to be corrected, until the run moves on.
    written = visit ? location.hash : engine.address();
    if (!broken) record("replaceState", engine.visit());
  };
  const write = () => {
    clearTimeout(timer);
    timer = 0;
    if (performance.now() < heldUntil) return;
    const address = engine.address();
    if (address === written && (history.state?.visit ?? engine.visit()) === engine.visit()) return;
    written = address;
    lastWrite = performance.now();
    record("replaceState", engine.visit(), address);
  };

  engine.afterFrame.push(({ rest, effects }) => {
    for (const { kind, text: address, name: visit } of effects) {
      if (kind !== EffectKind.end_visit || framed) continue;
      record("replaceState", visit, address);
      written = engine.address();
      record("pushState", engine.visit(), written);
    }
    const busy = rest !== null && rest < 0.1;
    if (busy && timer) return;
    clearTimeout(timer);
    const wait = lastWrite + (busy ? BUSY_INTERVAL_MS : QUIET_INTERVAL_MS) - performance.now();
    if (!busy && wait <= 0) write();
    else timer = window.setTimeout(write, Math.max(wait, 100));
  });
  // It fires for Back and Forward, and for a new fragment too.
  addEventListener("popstate", arrive);
  // A write during a reload would cost the entry its id, and the visit knows the step already.
  addEventListener("beforeunload", () => {
    heldUntil = performance.now() + LEAVING_MS;
  });
  arrive();
}
