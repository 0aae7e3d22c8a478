// Installs the service worker, and moves to a new release without mixing its files with the old.
import { hasBeenUsed } from "./dom.js";

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {() => boolean} mustWait
 */
function changeOverWhenReady(registration, mustWait) {
  const changeOver = () => mustWait() || registration.waiting?.postMessage("change over");
  const watch = () => registration.installing?.addEventListener("statechange", changeOver);
  registration.addEventListener("updatefound", watch);
  watch();
  changeOver();
}

export function isKeptOffline() {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    // Plain http has no service worker, and a sandboxed frame may not ask.
    return false;
  }
}

/** A kept release that cannot start would otherwise be served again at every reload. */
export async function replaceFailedRelease() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.getRegistration();
  if (!registration) return;
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  changeOverWhenReady(registration, () => false);
  await registration.update();
}

/** @param {import("./engine.js").Engine} engine */
export async function keepOffline(engine) {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  let outdated = false;

  // Work is saved, so a reload loses nothing once the app is at rest, with no count paused.
  engine.afterFrame.push(({ rest, prompt, counting }) => {
    if (!outdated || rest !== null || prompt || counting) return;
    outdated = false;
    location.reload();
  });
  serviceWorker.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    engine.wake();
  });

  const registration = await serviceWorker.register("service-worker.js");
  // Someone who has begun keeps this release until their next visit.
  changeOverWhenReady(registration, hasBeenUsed);
  if (controlled) await registration.update();
}
