// Adds to the app's module what only Share needs, which fills its own places in the table.
import { loadSharingModule } from "./assets.js";
import { EffectKind, Input } from "./protocol.js";

/**
 * @param {import("./engine.js").Engine} engine
 * @param {WebAssembly.Instance} primary
 */
export function loadSharingWhenAsked(engine, primary) {
  engine.afterFrame.push(({ effects }) => {
    if (!effects.some(({ kind }) => kind === EffectKind.load_sharing)) return;
    loadSharingModule()
      .then((code) => WebAssembly.instantiate(code, { primary: primary.exports }))
      .then(
        () => engine.send(Input.sharing_loaded),
        () => engine.send(Input.sharing_failed),
      );
  });
}
