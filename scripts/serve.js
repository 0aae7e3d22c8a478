// Usage: node serve.js FOLDER [--port P]
import { spawn } from "node:child_process";
import { parseArgs } from "node:util";
import { serve } from "./static-server.js";

const USUAL_PORT = 8000;

/** @param {string} address */
function openInBrowser(address) {
  const mac = process.platform === "darwin";
  if (!mac && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  spawn(mac ? "open" : "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
}

try {
  const { values, positionals } = parseArgs({
    options: { port: { type: "string" } },
    allowPositionals: true,
  });
  const [folder] = positionals;
  const { address } = values.port
    ? await serve(folder, { port: Number(values.port) })
    : await serve(folder, { port: USUAL_PORT }).catch(() => serve(folder));
  console.log(`Stepback is at ${address} (Ctrl-C stops it)`);
  openInBrowser(address);
} catch (error) {
  console.error(`dev: cannot serve the site: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
