// The mouse, the wheel and fingers. What the app has no use for is left to the browser, so that a
// course page around it still scrolls, and the whole page can still be magnified.
import { element, framed } from "./dom.js";
import { Motion, PointerKind } from "./protocol.js";
import { taps } from "./taps.js";

/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {{ clientX: number, clientY: number }} Place */

/**
 * @param {Engine} engine
 * @param {PointerKind} kind
 * @param {Place} place
 * @param {Event} event
 * @param {number} [amount]
 */
function report(engine, kind, { clientX, clientY }, event, amount = 0) {
  const touch =
    event instanceof PointerEvent ? event.pointerType !== "mouse" : !(event instanceof MouseEvent);
  engine.inTurn(() =>
    engine.module._app_point(kind, clientX, clientY, touch, amount, event.timeStamp / 1000),
  );
  engine.wake();
}

/**
 * @param {Engine} engine
 * @param {Motion} motion
 * @param {Place} place
 * @param {number} [down] how far it would scroll
 */
const takes = (engine, motion, { clientX, clientY }, down = 0) =>
  Boolean(engine.atOnce(() => engine.module._app_takes(motion, clientX, clientY, down)));

/**
 * @param {Engine} engine
 * @param {HTMLElement} surface
 */
function followPresses(engine, surface) {
  let down = false;
  /** @param {MouseEvent} event */
  const press = (event) => {
    down = true;
    report(engine, PointerKind.press, event, event, taps.count);
  };
  /** @param {PointerEvent} event */
  const cancel = (event) => {
    down = false;
    report(engine, PointerKind.cancel, event, event);
  };
  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return cancel(event);
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    if (!taps.byMouse) press(event);
  });
  // Only this event knows of a double click.
  surface.addEventListener(
    "mousedown",
    (event) => taps.byMouse && event.button === 0 && press(event),
  );
  surface.addEventListener("pointermove", (event) => {
    if (event.isPrimary && (down || event.pointerType === "mouse"))
      report(engine, PointerKind.move, event, event);
  });
  surface.addEventListener("pointerup", (event) => {
    if (!down || !event.isPrimary) return;
    down = false;
    report(engine, PointerKind.release, event, event);
    engine.frame();
  });
  surface.addEventListener("pointercancel", cancel);
  surface.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && cancel(event),
  );
}

/** @param {TouchList} touches */
function spanOf({ 0: a, 1: b }) {
  return {
    clientX: (a.clientX + b.clientX) / 2,
    clientY: (a.clientY + b.clientY) / 2,
    length: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
  };
}

/**
 * Only touch events can keep one gesture from the browser, and let it have the next.
 * @param {Engine} engine
 * @param {HTMLElement} surface
 */
function shareTouches(engine, surface) {
  /** @type {Place} */
  let start = { clientX: 0, clientY: 0 };
  /** @type {boolean | null} null until the finger has shown its direction */
  let ours = null;
  /** Between the fingers, while they pinch a board. */
  let length = 0;
  const active = { passive: false };

  surface.addEventListener(
    "touchstart",
    (event) => {
      start = event.touches[0];
      ours = null;
      length = 0;
      if (event.touches.length < 2) return;
      const span = spanOf(event.touches);
      ours = takes(engine, Motion.pinch, span);
      if (!ours) return;
      length = span.length;
      report(engine, PointerKind.pinch_start, span, event);
      if (event.cancelable) event.preventDefault();
    },
    active,
  );
  surface.addEventListener(
    "touchmove",
    (event) => {
      const browserCanScroll = framed || (visualViewport?.scale ?? 1) > 1;
      const down = start.clientY - event.touches[0].clientY;
      ours ??= !browserCanScroll || takes(engine, Motion.finger, start, down);
      if (ours && event.cancelable) event.preventDefault();
      if (length === 0 || event.touches.length < 2) return;
      const span = spanOf(event.touches);
      report(engine, PointerKind.pinch, span, event, span.length / length);
      length = span.length;
    },
    active,
  );
  // The app has had the tap. A click would come later, and land on whatever the tap has opened.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}

/**
 * @param {Engine} engine
 * @param {HTMLElement} surface
 */
function followWheel(engine, surface) {
  surface.addEventListener(
    "wheel",
    (event) => {
      // A pinch on a trackpad comes as the wheel with Ctrl.
      if (!takes(engine, event.ctrlKey ? Motion.pinch : Motion.wheel, event, event.deltaY)) return;
      event.preventDefault();
      const notches = -event.deltaY / (event.deltaMode === 0 ? 100 : 3);
      if (!event.ctrlKey) return report(engine, PointerKind.wheel, event, event, notches);
      report(engine, PointerKind.pinch_start, event, event);
      report(engine, PointerKind.pinch, event, event, Math.exp(notches));
    },
    { passive: false },
  );
}

/** @param {Engine} engine */
export function followPointer(engine) {
  const surface = element("surface", HTMLElement);
  followPresses(engine, surface);
  shareTouches(engine, surface);
  followWheel(engine, surface);
  engine.afterFrame.push((frame) => {
    surface.style.cursor = frame.pointer ? "pointer" : "";
  });
}
