// Keeps a real, focusable element over each drawn control, and reads each sentence out.
import { loadCodeEditor } from "./code.js";
import { element, framed, setText } from "./dom.js";
import { EditorHost } from "./editor-host.js";
import { ModelField } from "./model-field.js";
import { Input, Role } from "./protocol.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {import("./protocol.js").Control} Control
 */

const TAGS = {
  [Role.button]: "button",
  [Role.toggle]: "button",
  [Role.slider]: "input",
  [Role.picture]: "div",
  [Role.text]: "p",
  [Role.editor]: "div",
};
const BUSY_INTERVAL_MS = 250;

/**
 * @param {Engine} engine
 * @param {HTMLElement} target
 * @param {Pick<Control, "name" | "role">} control
 */
function enrol(engine, target, { name, role }) {
  target.dataset.name = name;
  target.dataset.role = Object.keys(Role)[role];
  target.addEventListener("focusin", () => engine.send(Input.focus, name));
  target.addEventListener("focusout", () => target.isConnected && engine.send(Input.focus, ""));
}

/**
 * @param {Engine} engine
 * @param {Control} control
 * @returns {HTMLElement}
 */
function create(engine, { name, role }) {
  const made = document.createElement(TAGS[role]);
  enrol(engine, made, { name, role });
  made.addEventListener("click", () => {
    engine.send(Input.activate, name);
    engine.frame();
  });
  if (role === Role.picture) {
    // This role makes a screen reader pass the arrow keys on.
    made.setAttribute("role", "application");
    made.tabIndex = 0;
  }
  if (made instanceof HTMLInputElement) {
    made.type = "range";
    // A screen reader's swipe changes the value with no key press.
    made.addEventListener("input", () => {
      engine.send(Input.focus, name);
      engine.send(
        Input.key,
        made.valueAsNumber > Number(made.dataset.value) ? "ArrowRight" : "ArrowLeft",
      );
    });
  }
  return made;
}

/**
 * @param {HTMLElement} target
 * @param {Control} control
 */
function update(target, control) {
  const [left, top, width, height] = control.rect ?? [0, 0, 1, 1];
  Object.assign(target.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  if (control.role === Role.editor) return;
  if (control.role === Role.slider || control.role === Role.picture)
    target.setAttribute("aria-label", control.label);
  else setText(target, control.label);
  if (control.role === Role.toggle) target.setAttribute("aria-pressed", String(control.selected));
  if (target instanceof HTMLButtonElement)
    target.setAttribute("aria-disabled", String(!control.enabled));
  if (target instanceof HTMLInputElement) {
    // Never at an end unless it really is, or the next swipe would change nothing.
    const inner = control.fraction > 0 && control.fraction < 1;
    const percent = Math.round(100 * control.fraction);
    target.value = target.dataset.value = String(
      inner ? Math.min(99, Math.max(1, percent)) : percent,
    );
    target.setAttribute("aria-valuetext", control.value);
  }
}

/** @param {Engine} engine */
export function mirrorControls(engine) {
  const container = element("controls", HTMLElement);
  /** @type {Map<string, { target: HTMLElement, shown: string }>} */
  let known = new Map();
  let lastSync = 0;
  const editors = [
    new EditorHost(engine, "editor", loadCodeEditor),
    new EditorHost(
      engine,
      "model-text",
      async (place, listener) => new ModelField(place, listener),
    ),
  ];
  for (const { element: place } of editors)
    enrol(engine, place, { name: place.id, role: Role.editor });
  /** @param {string | undefined} name */
  const editorNamed = (name) => editors.find((editor) => editor.element.id === name);

  /** @param {Control[]} controls */
  const sync = (controls) => {
    const previous = known;
    known = new Map();
    for (const control of controls) {
      const key = `${control.role} ${control.name}`;
      const entry = previous.get(key) ?? {
        target: editorNamed(control.name)?.element ?? create(engine, control),
        shown: "",
      };
      previous.delete(key);
      known.set(key, entry);
      const shown = JSON.stringify(control);
      if (shown !== entry.shown) update(entry.target, control);
      entry.shown = shown;
    }
    for (const { target } of previous.values()) {
      editorNamed(target.dataset.name)?.beforeLeaving();
      target.remove();
    }
    let next = container.firstChild;
    for (const { target } of known.values()) {
      if (target === next) next = next.nextSibling;
      else container.insertBefore(target, next);
    }
  };

  engine.afterFrame.push((frame) => {
    if (frame.fast && performance.now() - lastSync < BUSY_INTERVAL_MS) return;
    lastSync = performance.now();
    /** @type {import("./protocol.js").Mirror} */
    const { controls, focus, narration, tooltip, notice } = engine.json(
      engine.module._app_controls(),
    );
    // Behind the dialog they stay as they are, so that the focus has somewhere to return to.
    if (frame.prompt) return;
    sync(controls);
    const active = document.activeElement;
    const wanted = [...known.values()].find(({ target }) => target.dataset.name === focus);
    // A frame must not take the keyboard from the page around it.
    if (wanted && !wanted.target.contains(active) && (!framed || document.hasFocus()))
      (editorNamed(focus) ?? wanted.target).focus({ preventScroll: true });
    if (!focus && active instanceof HTMLElement && container.contains(active)) active.blur();
    if (!frame.fast) setText(element("narration", HTMLElement), (focus && tooltip) || narration);
    setText(element("notice", HTMLElement), notice);
  });
  engine.afterFrame.push((frame) => editors.forEach((editor) => editor.follow(frame)));
}
