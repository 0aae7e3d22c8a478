// A canvas prints badly or black, so the printer gets the figure as SVG, with its words. style.css
// shows them in place of the app.
import { element } from "./dom.js";
import { EffectKind } from "./protocol.js";

// Or a graph of two variables would be as wide as the page.
const MOST_MAGNIFIED = 1.6;
const TOO_EARLY = {
  svg: "",
  sentence: "Stepback is still loading. Print again once it has finished.",
  link: "",
  remark: "",
};

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {object} properties
 */
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {import("./engine.js").Engine} engine */
export function printFigures(engine) {
  const place = element("printout", HTMLElement);
  const fill = () => {
    /** @type {import("./protocol.js").Printout} */
    const { svg, sentence, link, remark } =
      (engine.hasDrawn && engine.atOnce(() => engine.json(engine.module._app_printout()))) ||
      TOO_EARLY;
    // The module has escaped all the text in it.
    place.innerHTML = svg;
    const figure = place.querySelector("svg");
    if (figure) figure.style.maxWidth = `${MOST_MAGNIFIED * figure.viewBox.baseVal.width}px`;
    place.append(
      made("p", { textContent: sentence }),
      made("a", { textContent: link, href: link }),
      made("small", { textContent: remark }),
    );
  };
  const empty = () => place.replaceChildren();
  addEventListener("beforeprint", fill);
  addEventListener("afterprint", empty);
  // Some browsers and tools only change the medium.
  matchMedia("print").addEventListener("change", ({ matches }) => (matches ? fill() : empty()));
  engine.afterFrame.push(({ effects }) => {
    // Later, since printing holds up the page until its dialog is closed.
    if (effects.some(({ kind }) => kind === EffectKind.print)) setTimeout(() => print());
  });
}
