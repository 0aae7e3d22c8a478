// A real dialog for typing and pasting: a canvas brings up no keyboard on a phone.
import { element, setText } from "./dom.js";
import { Input } from "./protocol.js";

/** @param {import("./engine.js").Engine} engine */
export function showPrompts(engine) {
  const dialog = element("prompt", HTMLDialogElement);
  const field = element("prompt-text", HTMLTextAreaElement);
  let multiline = false;
  /** What was typed in a long field and never sent, in case it was closed by a slip. */
  let unsent = { title: "", text: "" };
  let title = "";
  field.addEventListener("input", () => {
    if (multiline) unsent = { title, text: field.value };
  });
  const answer = () => {
    unsent = { title: "", text: "" };
    engine.send(Input.answer, field.value);
  };

  dialog.addEventListener("submit", (event) => {
    // The app closes it, and only when the text was good.
    event.preventDefault();
    answer();
  });
  dialog.addEventListener("cancel", () => engine.send(Input.cancel));
  element("prompt-cancel", HTMLElement).addEventListener("click", () => engine.send(Input.cancel));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || (multiline && !event.ctrlKey && !event.metaKey)) return;
    event.preventDefault();
    answer();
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
    title = prompt.title;
    field.value = unsent.title === title ? unsent.text : prompt.text;
    dialog.showModal();
    field.select();
  });
}
