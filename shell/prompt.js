// A real dialog for typing and pasting: a canvas brings up no keyboard on a phone.
import { element, setText } from "./dom.js";
import { Input } from "./protocol.js";

/** @param {import("./engine.js").Engine} engine */
export function showPrompts(engine) {
  const dialog = element("prompt", HTMLDialogElement);
  const field = element("prompt-text", HTMLTextAreaElement);
  let multiline = false;

  dialog.addEventListener("submit", (event) => {
    // The app closes it, and only when the text was good.
    event.preventDefault();
    engine.send(Input.answer, field.value);
  });
  dialog.addEventListener("cancel", () => engine.send(Input.cancel));
  element("prompt-cancel", HTMLElement).addEventListener("click", () => engine.send(Input.cancel));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || (multiline && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    engine.send(Input.answer, field.value);
  });

  engine.afterFrame.push(({ prompt }) => {
    if (!prompt) {
      if (dialog.open) dialog.close();
      return;
    }
    setText(element("prompt-title", HTMLElement), prompt.title);
    setText(element("prompt-help", HTMLElement), prompt.help);
    setText(element("prompt-error", HTMLElement), prompt.error);
    if (dialog.open) return;
    multiline = prompt.multiline;
    field.rows = multiline ? 11 : 1;
    field.value = prompt.text;
    dialog.showModal();
    field.select();
  });
}
