// Starts the app, or says why it could not.
import { followAddress, siteAddress } from "./address.js";
import { saveAnimations } from "./animation.js";
import { hosted, loadFirstPart, loadWholeApp } from "./assets.js";
import { runCode } from "./code.js";
import { serveCoursePage } from "./course-page.js";
import { cover, showProgress, uncover } from "./cover.js";
import { element } from "./dom.js";
import { carryOutEffects } from "./effects.js";
import { Engine } from "./engine.js";
import { listen } from "./input.js";
import { lettering } from "./lettering.js";
import { withBytes } from "./memory.js";
import { mirrorControls } from "./mirror.js";
import { isKeptOffline, keepOffline, replaceFailedRelease } from "./offline.js";
import { askToPersist } from "./persistence.js";
import { printFigures } from "./print.js";
import { showPrompts } from "./prompt.js";
import { loadRest } from "./rest.js";
import { Runtime } from "./runtime.js";
import { loadSharingWhenAsked } from "./sharing.js";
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
  canvas.addEventListener("webglcontextrestored", () =>
    engine.inTurn(() => {
      engine.module._app_rebuild_renderer();
      engine.suspended = false;
      engine.frame();
      uncover();
    }),
  );
}

/**
 * @param {WebAssembly.Module} compiled
 * @param {HTMLCanvasElement} canvas
 * @param {Store} store
 */
async function startApp(compiled, canvas, store) {
  const runtime = new Runtime(store);
  const module = await runtime.start(compiled, { canvas, lettering });
  await store.serve(module);
  const title = document.title;
  const failure = module.UTF8ToString(
    store.allOrNothing(() =>
      withBytes(module, siteAddress(), (site) =>
        module._app_start(
          navigator.hardwareConcurrency ?? 2,
          Math.random() * 2 ** 31,
          hosted,
          site,
        ),
      ),
    ),
  );
  if (failure) throw new Error(failure);
  document.title = title;
  return runtime;
}

/**
 * @param {Runtime} runtime
 * @param {HTMLCanvasElement} canvas
 * @param {Store} store
 */
function showApp(runtime, canvas, store) {
  const engine = new Engine(runtime);
  followDisplay(engine, canvas);
  listen(engine);
  showPrompts(engine);
  mirrorControls(engine);
  carryOutEffects(engine);
  loadSharingWhenAsked(engine, runtime);
  printFigures(engine);
  runCode(engine);
  followAddress(engine);
  store.keepInStep(engine);
  askToPersist(engine, store);
  engine.frame();
  engine.inTurn(() => {
    uncover();
    performance.mark("first-frame");
  });
  return engine;
}

/**
 * Programs expect their answers at once, so they are not served until the module is whole.
 * @param {Engine} engine
 */
function servePrograms(engine) {
  const stepback = {
    state: () => engine.json(engine.module._app_state()),
    /** @param {string} link */
    open(link) {
      engine.send(Input.open, String(link));
      engine.frame();
    },
  };
  Object.assign(window, { stepback });
  dispatchEvent(new Event("stepback-ready"));
  serveCoursePage(engine);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Store} store
 */
async function startEarly(canvas, store) {
  const compiled = await WebAssembly.compile(await loadFirstPart(showProgress));
  try {
    const runtime = await startApp(compiled, canvas, store);
    runtime.bewareOfAbsent();
    return { runtime, engine: showApp(runtime, canvas, store) };
  } catch (error) {
    // Something that is stored needs the rest. The glue cannot go back, so it starts afresh.
    if (error instanceof WebAssembly.RuntimeError) return undefined;
    throw error;
  }
}

async function start() {
  // See check.js.
  if (document.body.dataset.stage === "refused") return;
  document.body.dataset.stage = "started";
  // In Firefox, a frame that is hidden, as on a later slide, has no style at all.
  const style = getComputedStyle(document.body);
  if (style.length > 0 && !style.getPropertyValue("--page"))
    throw new Error("its style sheet could not be loaded");
  showProgress(0);
  const canvas = element("canvas", HTMLCanvasElement);
  const store = new Store();
  // Where all of it is on the device already, there is nothing to gain by starting with a part.
  const inParts = hosted && !isKeptOffline();
  const early = inParts ? await startEarly(canvas, store) : undefined;

  const code = await (inParts ? loadRest(early?.runtime) : loadWholeApp(showProgress));
  compileJobs();
  const compiled = await WebAssembly.compile(code);
  const runtime = early?.runtime ?? (await startApp(compiled, canvas, store));
  await runtime.complete(early && compiled);
  const engine = early?.engine ?? showApp(runtime, canvas, store);
  runWorkers(engine, compiled);
  saveAnimations(engine, compiled);
  engine.frame();
  servePrograms(engine);
  // With no network, no https or no storage, the app works all the same.
  if (hosted) keepOffline(engine).catch(() => {});
}

start().catch((error) => {
  const why = String(error instanceof Error ? error.message : error).replace(/\.$/, "");
  cover(`Stepback could not start: ${why}. Reload the page in a minute.`);
  if (hosted) replaceFailedRelease().catch(() => {});
});
