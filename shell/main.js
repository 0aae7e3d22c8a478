// Starts the app, or says why it could not.
import { followAddress, siteAddress } from "./address.js";
import { saveAnimations } from "./animation.js";
import { hosted, loadModule } from "./assets.js";
import { runCode } from "./code.js";
import { serveCoursePage } from "./course-page.js";
import { cover, element } from "./dom.js";
import { carryOutEffects } from "./effects.js";
import { Engine } from "./engine.js";
import { listen } from "./input.js";
import { withPlaceholders } from "./instance.js";
import { lettering } from "./lettering.js";
import { withBytes } from "./memory.js";
import { mirrorControls } from "./mirror.js";
import { keepOffline, replaceFailedRelease } from "./offline.js";
import { askToPersist } from "./persistence.js";
import { printFigures } from "./print.js";
import { showPrompts } from "./prompt.js";
import { loadSharingWhenAsked } from "./sharing.js";
import createModule from "./stepback.js";
import { Store } from "./store.js";
import { compileJobs, runWorkers } from "./workers.js";
import { Input } from "./protocol.js";

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} canvas
 */
function followDisplay(engine, canvas) {
  // SDL has resized the canvas by now, which blanks it.
  addEventListener("resize", () => engine.wake());
  const watchRatio = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        // Moving to another monitor changes the ratio with no resize, and SDL listens only for that.
        dispatchEvent(new Event("resize"));
        watchRatio();
      },
      { once: true },
    );
  watchRatio();

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    engine.suspended = true;
    cover(
      "The browser took the graphics away. Your run is safe, and will be back in a moment; or reload the page.",
    );
  });
  canvas.addEventListener("webglcontextrestored", () => {
    engine.module._app_rebuild_renderer();
    engine.suspended = false;
    engine.frame();
    cover(null);
  });
}

/**
 * @param {WebAssembly.Module} compiled
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<[import("./stepback.js").Module, WebAssembly.Instance]>}
 */
const startModule = (compiled, canvas) =>
  new Promise((resolve, reject) => {
    /** @type {WebAssembly.Instance} */
    let instance;
    /** @type {(imports: WebAssembly.Imports, receive: (made: WebAssembly.Instance) => object) => object} */
    const instantiateWasm = (imports, receive) =>
      WebAssembly.instantiate(compiled, withPlaceholders(imports))
        .then((made) => receive((instance = made)))
        .catch(reject);
    createModule({ canvas, lettering, instantiateWasm, locateFile: String }).then(
      (module) => resolve([module, instance]),
      reject,
    );
  });

async function start() {
  // See check.js.
  if (document.body.dataset.stage === "refused") return;
  document.body.dataset.stage = "started";
  // In Firefox, a frame that is hidden, as on a later slide, has no style at all.
  const style = getComputedStyle(document.body);
  if (style.length > 0 && !style.getPropertyValue("--page"))
    throw new Error("its style sheet could not be loaded");
  cover("Loading…");
  const canvas = element("canvas", HTMLCanvasElement);
  const bar = element("loading", HTMLProgressElement);
  bar.hidden = false;
  const store = new Store();
  const code = await loadModule("stepback", (bytes) =>
    cover(`Loading… ${Math.round(bytes / 1000)} kB`),
  ).finally(() => (bar.hidden = true));
  compileJobs();
  const compiled = await WebAssembly.compile(code);
  const [module, instance] = await startModule(compiled, canvas);
  const engine = new Engine(module);
  await store.serve(engine);
  const title = document.title;
  const failure = module.UTF8ToString(
    withBytes(module, siteAddress(), (site) =>
      module._app_start(navigator.hardwareConcurrency ?? 2, Math.random() * 2 ** 31, hosted, site),
    ),
  );
  if (failure) throw new Error(failure);
  document.title = title;

  followDisplay(engine, canvas);
  listen(engine);
  showPrompts(engine);
  mirrorControls(engine);
  carryOutEffects(engine);
  loadSharingWhenAsked(engine, instance);
  printFigures(engine);
  runWorkers(engine, compiled);
  saveAnimations(engine, compiled);
  runCode(engine);
  followAddress(engine);
  store.keepInStep(engine);
  askToPersist(engine, store);
  engine.frame();
  cover(null);

  const stepback = {
    state: () => engine.json(module._app_state()),
    /** @param {string} link */
    open(link) {
      engine.send(Input.open, String(link));
      engine.frame();
    },
  };
  Object.assign(window, { stepback });
  dispatchEvent(new Event("stepback-ready"));
  serveCoursePage(engine);
  // With no network, no https or no storage, the app works all the same.
  if (hosted) keepOffline(engine).catch(() => {});
}

start().catch((error) => {
  const why = String(error instanceof Error ? error.message : error).replace(/\.$/, "");
  cover(`Stepback could not start: ${why}. Reload the page in a minute.`);
  if (hosted) replaceFailedRelease().catch(() => {});
});
