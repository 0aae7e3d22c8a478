import { PNG } from "pngjs";

/** Questions about the pixels of a screenshot. */
export class Picture {
  constructor({ width, height, data }) {
    Object.assign(this, { width, height, data });
  }

  static fromPng(bytes) {
    return new Picture(PNG.sync.read(bytes));
  }

  at(x, y) {
    const start = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [this.data[start], this.data[start + 1], this.data[start + 2]];
  }

  hex(x, y) {
    return Buffer.from(this.at(x, y)).toString("hex");
  }

  /** The share of a rectangle's pixels, sampled, that `matches(red, green, blue)`. */
  share(matches, [left, top, width, height] = [0, 0, this.width, this.height]) {
    let hits = 0;
    let all = 0;
    for (let y = top; y < top + height; y += 2) {
      for (let x = left; x < left + width; x += 2, all += 1)
        hits += matches(...this.at(x, y)) ? 1 : 0;
    }
    return hits / all;
  }

  isBlank() {
    const colours = new Set();
    for (let i = 0; i < this.data.length && colours.size < 30; i += 4 * 7)
      colours.add(this.data.readUInt32BE(i));
    return colours.size < 30;
  }
}

export const isRed = (red, green, blue) => red > 200 && red - green > 60 && red - blue > 60;
export const isExactly = (hex) => {
  const wanted = parseInt(hex, 16);
  return (red, green, blue) => (red << 16) + (green << 8) + blue === wanted;
};
export const isDark = (red, green, blue) => red + green + blue < 260;
