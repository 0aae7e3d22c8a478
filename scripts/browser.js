// Starts the installed Chromium, for the tests, the benchmark and the README's pictures.
import { chromium } from "playwright-core";

/** @returns {Promise<import("playwright-core").Browser>} */
export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.STEPBACK_CHROMIUM,
    // WebGL in software, where there is no graphics card.
    args: ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-component-update"],
  });
}
