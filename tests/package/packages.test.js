import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../scripts/browser.js";
import { serve } from "../../scripts/static-server.js";
import { doMainJob } from "../browser/main-job.js";
import { checkGif, THREE_STEPS } from "../browser/media.js";
import { isRed } from "../browser/picture.js";
import { checkLettersDiffer } from "../browser/scripts.js";
import { Visitor } from "../browser/visitor.js";
import { scratch } from "../cli/program.js";
import { openWindow } from "../desktop/screen.js";
import { made, unpack } from "./archives.js";

const browser = await launchChromium();
after(() => browser.close());

async function doMainJobAt(address) {
  const app = new Visitor(await browser.newPage({ viewport: { width: 1280, height: 800 } }));
  await app.page.goto(address);
  await doMainJob(app);
  await checkLettersDiffer(app);
  await app.page.close();
}

test("the zip is a whole site", async (context) => {
  const site = unpack(context, ".zip");
  const server = await serve(site);
  context.after(server.close);
  await doMainJobAt(server.address);
  assert.match(
    readFileSync(join(site, "licences.txt"), "utf8"),
    /==== Dear ImGui.*SIL OPEN FONT LICENSE.*==== SDL.*==== gifenc.*==== @codemirror.*==== Pyodide.*PYTHON SOFTWARE FOUNDATION/is,
  );
});

test("the one HTML file works from file://, workers and all", async (context) => {
  const file = join(scratch(context), "step back.html");
  cpSync(made(".html"), file);
  await doMainJobAt(pathToFileURL(file).href);
  const app = new Visitor(await browser.newPage());
  await app.page.goto(`${pathToFileURL(file).href}#code?example=queens`);
  await app.ready();
  assert.match((await app.click("run")).verdict, /no Python.*stepback run/);
  await app.open(THREE_STEPS);
  await app.click("share");
  await app.click("share-part:animation");
  checkGif(await app.download("save-gif"));
  assert.deepEqual(app.errors, []);
  await app.page.close();
});

test(
  "the native archive runs on its own libraries",
  { skip: process.platform !== "linux" },
  async (context) => {
    const folder = unpack(context, ".tar.gz");
    assert.match(
      execFileSync(join(folder, "bin/stepback"), ["count", "10"], { env: {}, encoding: "utf8" }),
      /724 solutions/,
    );
    assert.match(
      execFileSync(join(folder, "bin/stepback"), ["run", "examples/queens.py"], {
        encoding: "utf8",
      }),
      /matches backtracking/,
    );
    const window = await openWindow(context, ["#queens?algorithm=forward-checking&step=91"], {
      program: join(folder, "bin/stepback-gui"),
    });
    assert.ok(window.picture().share(isRed, [380, 470, 440, 150]) > 0.5);
    const loaded = readFileSync(`/proc/${window.children[1].pid}/maps`, "utf8");
    assert.ok(loaded.includes(join(folder, "lib/stepback/libSDL3")));
    for (const text of [
      loaded,
      ...["stepback", "stepback-gui"].map((name) =>
        execFileSync("ldd", [join(folder, "bin", name)], { encoding: "utf8" }),
      ),
    ]) {
      assert.ok(!text.includes(process.env.STEPBACK_CACHE) && !text.includes(process.cwd()), text);
    }
    assert.ok(
      existsSync(join(folder, "share/applications/stepback.desktop")) &&
        existsSync(join(folder, "share/icons/hicolor/scalable/apps/stepback.svg")),
    );
    const titles = readFileSync(join(folder, "share/doc/stepback/licences.txt"), "utf8")
      .match(/^==== .*/gm)
      .join();
    for (const name of [
      "sdl2",
      "sdl3",
      "libiconv",
      "libpng",
      "giflib",
      "libzlib",
      "cli11",
      "ImGui",
      "plex",
    ])
      assert.ok(titles.includes(name), name);
  },
);

// Root becomes user 1000 in a namespace of its own, where it has no privileges but can still read
// the tool cache, which spares a second download.
test(
  "./dev run works in a fresh clone, in a path with spaces, for a user who is not root",
  { timeout: 900_000 },
  async (context) => {
    const clone = join(scratch(context), "my course/step back");
    execFileSync("git", ["clone", "--quiet", pathToFileURL(process.cwd()).href, clone]);
    const demote = ["unshare", "--user", "--map-user=1000", "--map-group=1000"];
    const demoted =
      process.getuid() === 0 && spawnSync(demote[0], [...demote.slice(1), "true"]).status === 0;
    if (process.getuid() === 0 && !demoted)
      context.diagnostic("this system allows no user namespaces, so it ran as root");
    const [program, ...args] = [...(demoted ? demote : []), "./dev", "run", "--port", "0"];
    // It installs the page's packages, so it keeps this machine's way to the registry.
    const kept =
      /^(PATH|STEPBACK_CACHE|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|npm_config_\w+|\w+_proxy)$/i;
    const env = {
      npm_config_userconfig: join(homedir(), ".npmrc"),
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => kept.test(name))),
      HOME: clone,
    };
    const run = spawn(program, args, { cwd: clone, env, stdio: ["ignore", "pipe", "inherit"] });
    context.after(() => run.kill() && once(run, "exit"));
    let output = "";
    const address = await new Promise((found, failed) => {
      run.stdout.on(
        "data",
        (text) => /is at (\S+) /.test((output += text)) && found(/is at (\S+) /.exec(output)[1]),
      );
      run.on("exit", () => failed(new Error(output.slice(-3000))));
    });
    await doMainJobAt(address);
  },
);
