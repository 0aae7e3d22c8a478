// Uses the page before all of the app has come. There is no window.stepback until then, so it reads
// the elements that a screen reader would.
import { eventually } from "../desktop/screen.js";

export class EarlyVisitor {
  constructor(page) {
    this.page = page;
  }

  /** Null until there is such a control. */
  #control(name) {
    return this.page.evaluate((wanted) => {
      const control = document.querySelector(`[data-name="${wanted}"]`);
      if (!control) return null;
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x, y, width, height, value: control.getAttribute("aria-valuetext") };
    }, name);
  }

  async click(name, across = 0.5, down = 0.5) {
    await eventually(() => this.#control(name));
    const { x, y, width, height } = await this.#control(name);
    await this.page.mouse.click(x + width * across, y + height * down);
  }

  async step() {
    const value = (await this.#control("timeline"))?.value ?? "";
    return Number(/\d[\d,]*/.exec(value)?.[0].replaceAll(",", ""));
  }

  untilStep(step) {
    return eventually(async () => (await this.step()) === step);
  }

  untilTold(words) {
    return eventually(async () =>
      words.test(
        await this.page.evaluate(() => document.getElementById("rest")?.textContent ?? ""),
      ),
    );
  }
}
