// Keeps the address bar and the browser's history in step with the app, both ways. Each entry holds
// the id of one of the app's visits, which knows more than an address can say.
import { framed } from "./dom.js";
import { EffectKind, Input } from "./protocol.js";

// Browsers silently drop faster updates, and Safari throws.
const BUSY_INTERVAL_MS = 1000;
const QUIET_INTERVAL_MS = 350;
const LEAVING_MS = 10_000;
// Writing an address longer than this takes several frames, so a new step waits for a rest.
const LONG_ADDRESS = 65_536;
const REST_MS = 1000;

/** @param {string} address */
const withoutStep = (address) => address.replace(/&step=\d+/, "");

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string} visit
 * @param {string} [address]
 * @returns {boolean} false if the browser would not
 */
function record(how, visit, address) {
  try {
    history[how]({ visit }, "", address);
    return true;
  } catch {
    // The next write puts the address right, and Undo still leads back.
    return false;
  }
}

/** What goes before the # in a link for others; empty for a page on a disk. */
export function siteAddress() {
  const { protocol, origin, pathname, search } = location;
  if (!protocol.startsWith("http")) return "";
  // A query may hold a session's key, so it is kept only where it seems to pick the file.
  return origin + pathname + (/(\/|\.html?)$/.test(pathname) ? "" : search);
}

/** @param {import("./engine.js").Engine} engine */
export function followAddress(engine) {
  // What the bar was last given, in its brief form.
  let written = "";
  let long = false;
  let lastWrite = -Infinity;
  let heldUntil = 0;
  let timer = 0;

  /**
   * An entry that the browser is at, and the app has yet to reach. Nothing is written over it.
   * @type {{ visit: string } | undefined}
   */
  let awaited;

  const arrive = () => {
    const visit = history.state?.visit ?? "";
    const entry = (awaited = { visit });
    engine.send(Input.arrive, `${visit} ${location.hash}`);
    engine.inTurn(() => {
      if (awaited !== entry) return;
      const broken = engine.json(engine.module._app_state()).error !== null;
      // A broken link stays in the bar to be corrected, until the run moves on.
      written = visit ? "" : engine.address(true);
      long = location.hash.length > LONG_ADDRESS;
      if (!broken) record("replaceState", engine.visit());
      awaited = undefined;
    });
  };
  /** @param {"pushState" | "replaceState"} how */
  const show = (how) => {
    const address = engine.address();
    written = engine.address(true);
    long = address.length > LONG_ADDRESS;
    if (
      how === "replaceState" &&
      address === location.hash &&
      history.state?.visit === engine.visit()
    )
      return;
    lastWrite = performance.now();
    // The address of an earlier model must not stay in place of one that is too long.
    if (!record(how, engine.visit(), address) && long) record(how, engine.visit(), written);
  };
  const write = () =>
    engine.inTurn(() => {
      clearTimeout(timer);
      timer = 0;
      if (awaited || performance.now() < heldUntil) return;
      const same = engine.address(true) === written;
      if (!same || (history.state?.visit ?? engine.visit()) !== engine.visit())
        show("replaceState");
    });

  engine.afterFrame.push(({ rest, effects }) => {
    for (const { kind, text: address, name: visit } of effects) {
      // A frame's entries would go into the history of the page around it.
      if (kind !== EffectKind.end_visit || framed || awaited) continue;
      record("replaceState", visit, address);
      show("pushState");
    }
    const busy = rest !== null && rest < 0.1;
    if (long) {
      if (timer && withoutStep(engine.address(true)) !== withoutStep(written)) return;
      clearTimeout(timer);
      timer = window.setTimeout(write, REST_MS);
      return;
    }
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
