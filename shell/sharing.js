// Adds to the app's module what only Share needs, which fills its own places in the table.
import { loadSharingModule } from "./assets.js";
import { EffectKind, Input } from "./protocol.js";

/**
 * @param {import("./engine.js").Engine} engine
 * @param {import("./runtime.js").Runtime} runtime
 */
export function loadSharingWhenAsked(engine, runtime) {
  engine.afterFrame.push(({ effects }) => {
    if (!effects.some(({ kind }) => kind === EffectKind.load_sharing)) return;
    Promise.all([loadSharingModule(), runtime.wholeExports])
      .then(([code, primary]) => WebAssembly.instantiate(code, { primary }))
      .then(
        () => engine.send(Input.sharing_loaded),
        () => engine.send(Input.sharing_failed),
      );
  });
}
