// Asks the browser not to delete what is stored when it is short of room.
import { framed, hasBeenUsed } from "./dom.js";

/**
 * Firefox puts the question to the user, so it waits until they have made something. Work that came
 * in the page's link is not theirs, and an embedded app has no business asking.
 * @param {import("./engine.js").Engine} engine
 * @param {import("./store.js").Store} store
 */
export function askToPersist(engine, store) {
  if (framed) return;
  let asked = false;
  const ask = () => {
    if (asked || !hasBeenUsed() || /[?&]embed=1/.test(engine.address(true))) return;
    asked = true;
    // Plain http has no such thing, and a refusal leaves things as they were.
    navigator.storage?.persist().catch(() => {});
  };
  store.onNewWork = () => engine.inTurn(ask);
}
