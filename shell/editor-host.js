// Keeps a real field in step with the app's text, both ways.
import { withBytes } from "./memory.js";
import { Input } from "./protocol.js";

/**
 * @typedef {import("./engine.js").Engine} Engine
 * @typedef {import("./typing.js").TypingListener} TypingListener
 *
 * @typedef {object} Field
 * @property {(file: string, text: string, isPython: boolean) => void} show
 * @property {(line: number, wrong: boolean) => void} mark
 * @property {(line: number, column: number) => void} goTo
 * @property {() => () => void} keepPlace an element that leaves the page forgets its scrolling
 * @property {() => void} focus
 */

/** Lies in the place that the app leaves for it. mirror.js puts it there, among the controls. */
export class EditorHost {
  #engine;
  /** @type {((element: HTMLElement, listener: TypingListener) => Promise<Field>) | undefined} */
  #makeField;
  /** @type {Field | undefined} */
  #field;
  #generation = NaN;
  #mark = "";
  #linesSought = 0;
  /** @type {(() => void) | undefined} */
  #scrollBack;

  /**
   * @param {Engine} engine
   * @param {string} name the control's
   * @param {(element: HTMLElement, listener: TypingListener) => Promise<Field>} makeField called
   *   when it is first needed
   */
  constructor(engine, name, makeField) {
    this.element = Object.assign(document.createElement("div"), { id: name, className: "typed" });
    this.#engine = engine;
    this.#makeField = makeField;
  }

  /** @param {import("./protocol.js").Frame} frame */
  follow({ editor: wanted, seeking }) {
    if (wanted?.control !== this.element.id) return;
    this.#start(wanted.verb);
    const field = this.#field;
    if (!field) return;
    this.element.style.setProperty("--scale", String(wanted.scale));
    if (wanted.generation !== this.#generation) {
      const text = this.#engine.json(this.#engine.module._app_code());
      this.#generation = wanted.generation;
      this.#mark = "";
      this.#scrollBack = undefined;
      field.show(wanted.file, text, wanted.is_python);
    }
    if (!this.element.isConnected) return;
    this.#scrollBack?.();
    this.#scrollBack = undefined;
    const mark = `${wanted.line} ${wanted.wrong} ${wanted.scale}`;
    if (mark !== this.#mark) field.mark(wanted.line, wanted.wrong);
    this.#mark = mark;
    if (wanted.lines_sought !== this.#linesSought && wanted.line > 0 && !seeking) {
      this.#linesSought = wanted.lines_sought;
      field.goTo(wanted.line, wanted.column);
    }
  }

  beforeLeaving() {
    this.#scrollBack = this.#field?.keepPlace();
  }

  focus() {
    if (this.#field) this.#field.focus();
    else this.element.focus({ preventScroll: true });
  }

  /** @param {number} verb that of its edits */
  async #start(verb) {
    const engine = this.#engine;
    const makeField = this.#makeField;
    if (!makeField) return;
    this.#makeField = undefined;
    this.#field = await makeField(this.element, {
      onEdit: (text, burst) => {
        const generation = this.#generation;
        engine.inTurn(() =>
          withBytes(engine.module, text, (bytes, size) =>
            engine.module._app_edit(verb, generation, burst, bytes, size),
          ),
        );
        engine.wake();
      },
      onKey: (key) => {
        engine.send(Input.key, key);
        engine.frame();
      },
    });
    engine.frame();
  }
}
