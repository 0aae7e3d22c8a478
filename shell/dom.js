/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Leaves equal text alone, or a live region would say it again.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export const framed = window.parent !== window;

let used = false;
// A screen reader gives only a click, and a file may be dropped with no press at all.
for (const type of ["pointerdown", "keydown", "click", "paste", "drop"])
  addEventListener(type, () => (used = true), { capture: true, once: true });

/** Whether the user has done anything in this page. */
export const hasBeenUsed = () => used;
