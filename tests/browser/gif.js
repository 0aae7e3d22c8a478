import { execFileSync } from "node:child_process";
import { Picture } from "./picture.js";

/** One image of `gifbuild -d`, which gives a small palette's pixels a letter each, and else hex. */
function paint(dump, data) {
  const [, hex, rows] = /^image bits \d+ by \d+( hex)?\n([^]*?)\n\n/m.exec(dump);
  const clear = Number(/transparent index (-?\d+)/.exec(dump)[1]);
  const map = /^image map$/m.test(dump) ? dump.split(/^image map$/m)[1] : dump;
  const entries = [...map.matchAll(/^\trgb (\d+) (\d+) (\d+)(?: is (.))?/gm)];
  const colours = entries.map((entry) => Buffer.from([...entry.slice(1, 4), 255]).readUInt32LE());
  const letters = entries.map((entry) => entry[4]).join("");
  const pixels = rows.replaceAll("\n", "");
  const indices = hex ? Buffer.from(pixels, "hex") : [...pixels].map((c) => letters.indexOf(c));
  indices.forEach((index, at) => index === clear || data.writeUInt32LE(colours[index], 4 * at));
}

/** Decodes a GIF with giflib's own tool. Each frame is all that is then to be seen. */
export function readGif(bytes) {
  const dump = execFileSync("gifbuild", ["-d"], {
    input: bytes,
    encoding: "latin1",
    maxBuffer: Infinity,
  });
  const [width, height] = ["width", "height"].map((side) =>
    Number(new RegExp(`screen ${side} (\\d+)`).exec(dump)[1]),
  );
  const [head, ...images] = dump.split(/^graphics control$/m);
  const data = Buffer.alloc(4 * width * height);
  const frames = images.map((image) => {
    paint(/^image map$/m.test(image) ? image : head + image, data);
    return new Picture({ width, height, data: Buffer.from(data) });
  });
  const delays = images.map((image) => Number(/delay (\d+)/.exec(image)[1]));
  return { frames, delays, loops: /^netscape loop 0$/m.test(head) };
}
