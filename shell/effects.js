// What the app asks of the browser: the clipboard, downloads and the file dialog.
import { siteAddress } from "./address.js";
import { element } from "./dom.js";
import { openFiles } from "./input.js";
import { bytesAt } from "./memory.js";
import { EffectKind, Input } from "./protocol.js";

/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {import("./protocol.js").Effect} Effect */

/**
 * By a file's extension. Any other is plain bytes, since a phone adds ".txt" to plain text.
 * @type {Record<string, string>}
 */
const MEDIA_TYPES = {
  csv: "text/csv",
  gif: "image/gif",
  html: "text/html",
  json: "application/json",
  png: "image/png",
  py: "text/x-python",
  svg: "image/svg+xml",
  txt: "text/plain",
};

/**
 * @param {Engine} engine
 * @param {string} text
 */
async function copy(engine, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A plain-http host or an iframe has no clipboard API, but the older way still works there.
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      className: "unseen",
    });
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (!copied)
      engine.send(
        Input.complain,
        `The browser would not copy it. Here it is: ${text.slice(0, 400)}`,
      );
  }
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const type = MEDIA_TYPES[name.replace(/.*\./, "")] ?? "application/octet-stream";
  const address = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * @param {Engine} engine
 * @param {Effect} effect
 * @returns {Promise<Blob>}
 */
const asPng = (engine, { bytes, width }) =>
  new Promise((resolve, reject) => {
    const pixels = new ImageData(
      new Uint8ClampedArray(bytesAt(engine.module, bytes).buffer),
      width,
    );
    const canvas = Object.assign(document.createElement("canvas"), {
      width,
      height: pixels.height,
    });
    const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    if (!context) return reject();
    context.putImageData(pixels, 0, 0);
    canvas.toBlob((png) => {
      // Safari counts a canvas against the page's allowance until it is emptied.
      canvas.width = 0;
      if (png) resolve(png);
      else reject();
    });
  });

/**
 * @param {Engine} engine
 * @param {Effect} effect
 */
const savePicture = (engine, effect) =>
  asPng(engine, effect).then(
    (png) => download(effect.name, png),
    () => engine.send(Input.complain, "The browser would not make the picture."),
  );

/**
 * @param {Engine} engine
 * @param {Effect} effect
 */
async function copyPicture(engine, effect) {
  try {
    // Safari wants the item during the gesture, and so before the PNG is made.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": asPng(engine, effect) })]);
    engine.send(Input.tell, "Picture copied.");
  } catch {
    let why = "This browser would not copy the picture";
    if (parent !== window) why = "The page around this app does not let it copy a picture";
    if (!window.ClipboardItem) why = "This browser cannot copy a picture";
    if (!isSecureContext) why = "A picture can be copied only on an https page";
    engine.send(Input.complain, `${why}. Save it as a PNG instead.`);
  }
}

/** @param {Engine} engine */
export function carryOutEffects(engine) {
  const picker = element("file", HTMLInputElement);
  picker.addEventListener("change", async () => {
    await openFiles(engine, [...(picker.files ?? [])]);
    picker.value = "";
  });
  engine.afterFrame.push(({ effects, dark }) => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    for (const effect of effects) {
      const { kind, text, name, bytes } = effect;
      if (kind === EffectKind.copy_link)
        copy(
          engine,
          text.replace("#", () => `${siteAddress() || location.href.split("#")[0]}#`),
        );
      if (kind === EffectKind.copy_text) copy(engine, text);
      if (kind === EffectKind.download) download(name, bytesAt(engine.module, bytes));
      if (kind === EffectKind.save_picture) savePicture(engine, effect);
      if (kind === EffectKind.copy_picture) copyPicture(engine, effect);
      if (kind === EffectKind.pick_file) picker.click();
    }
  });
}
