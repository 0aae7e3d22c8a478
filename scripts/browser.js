// Starts the installed Chromium, for the tests, the benchmark and the README's pictures.
import { chromium } from "playwright-core";

// With no graphics card, Mesa draws in half the time that Chromium's own SwiftShader takes.
const WITH_MESA = [
  "--enable-gpu",
  "--ignore-gpu-blocklist",
  "--use-gl=angle",
  "--use-angle=gl-egl",
];

/**
 * @param {{ withMesa?: boolean }} options
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launchChromium({ withMesa = process.platform === "linux" } = {}) {
  return chromium.launch({
    executablePath: process.env.STEPBACK_CHROMIUM,
    args: [
      ...(withMesa ? WITH_MESA : []),
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--disable-component-update",
    ],
  });
}
