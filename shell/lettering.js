// Draws the text that the app's own fonts lack. src/platform/web/browser_typesetter.cpp calls it.

/** @type {CanvasRenderingContext2D | null} */
let paper = null;

function blankPaper() {
  paper ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!paper) throw new Error("this browser cannot draw text on a canvas");
  return paper;
}

/**
 * A Mac may write Hangul as jamo, and many fonts have only the whole syllables.
 * @param {string} text
 */
const composed = (text) => text.normalize("NFC");

export const lettering = {
  /** @param {Uint8Array<ArrayBuffer>} bytes of the app's regular font, which the dialog uses */
  addFont(bytes) {
    // A browser that is set to refuse a page's fonts uses its own.
    new FontFace("Plex", bytes).load().then(
      (font) => document.fonts.add(font),
      () => {},
    );
  },

  /**
   * @param {string} text
   * @param {string} font
   */
  widthOf(text, font) {
    return Object.assign(blankPaper(), { font }).measureText(composed(text)).width;
  },

  /**
   * @param {string} text
   * @param {string} font
   * @param {Record<"rgb" | "rightToLeft" | "left" | "baseline" | "width" | "height", number>} line
   * @returns {Uint8ClampedArray} its pixels
   */
  print(text, font, { rgb, rightToLeft, left, baseline, width, height }) {
    const context = blankPaper();
    // Setting the size also wipes it.
    Object.assign(context.canvas, { width, height });
    context.font = font;
    context.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
    context.direction = rightToLeft ? "rtl" : "ltr";
    context.textAlign = "left";
    context.fillText(composed(text), left, baseline);
    return context.getImageData(0, 0, width, height).data;
  },
};
