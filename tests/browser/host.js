// A static host whose files a test can change, and which it can take offline.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/static-server.js";
import { scratch } from "../cli/program.js";
import { eventually } from "../desktop/screen.js";

export const SITE = "build/web/site";
export const POLICY = {
  "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/** The name that a release gives to a file, such as "main.js". */
export const nameIn = (site, name) =>
  readdirSync(site).find(
    (each) => each.replace(/\.[0-9a-f]{12}\./, ".").replace(/\.xz$/, "") === name,
  );

export const fileOf = (site, name) => readFileSync(join(site, nameIn(site, name)));

/** The editor's and Python's files, with their folders. */
export const lazyNamesIn = (site) =>
  readdirSync(site, { recursive: true })
    .filter((name) => /^(editor|python)\//.test(name))
    .sort();

/** Builds a site whose script sets `window.isNext`, and whose modules differ too. */
export function nextRelease(context, label = "") {
  const [parts, site] = [scratch(context), scratch(context)];
  cpSync("build/web/parts", parts, { recursive: true });
  appendFileSync(
    join(parts, "main.js"),
    `window.isNext = true; window.label = ${JSON.stringify(label)};`,
  );
  const customSection = Uint8Array.of(0, 2, 1, 120);
  for (const name of ["stepback.wasm", "jobs.wasm", "tutor.wasm"])
    appendFileSync(join(parts, name), customSection);
  execFileSync(process.execPath, ["scripts/release.js", parts, site, "0"]);
  return site;
}

export async function startHost(context, headers = {}) {
  const root = scratch(context);
  const folder = join(root, "ai 101/week 3");
  const sent = [];
  const options = { headers, onSend: (path) => sent.push(path.split("/").at(-1)) };
  let server = await serve(root, options);
  context.after(() => server.close());
  const port = Number(new URL(server.address).port);
  const host = {
    folder,
    sent,
    address: `${server.address}ai%20101/week%203/`,
    /** Takes every other file away. */
    publish(site) {
      rmSync(folder, { recursive: true, force: true });
      cpSync(site, folder, { recursive: true });
    },
    goOffline: () => server.close(),
    async comeBack() {
      server = await serve(root, { ...options, port });
    },
  };
  host.publish(SITE);
  return host;
}

/** Until one release is kept, and is in use. */
export const untilKept = (page) =>
  eventually(() =>
    page.evaluate(async () => {
      const releases = (await caches.keys()).filter((name) => !name.startsWith("stepback-lazy"));
      return navigator.serviceWorker.controller !== null && releases.length === 1;
    }),
  );
