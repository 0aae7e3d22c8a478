import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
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

const MODEL = "A, B, C: 1..3\nA < B\nB < C\n";
const SOLUTION = { A: 1, B: 2, C: 3 };
const SCRIPT = readFileSync("examples/queens.py", "utf8").replace("N = 6", "N = 5");
const PRINTED = "[0, 2, 4, 1, 3]\n";

/** The main job, and a pasted model. It returns the app with a pasted script ready to run. */
async function useAppAt(context, address) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  context.after(() => page.close());
  const app = new Visitor(page);
  await page.goto(address);
  await doMainJob(app);
  await checkLettersDiffer(app);

  await app.open("#model");
  await app.paste(MODEL);
  await app.until(({ model }) => model?.text === MODEL);
  await app.click("finish");
  assert.deepEqual((await app.until(({ status }) => status === "solved")).solution, SOLUTION);

  await app.paste(SCRIPT);
  await app.until(({ files }) => Object.values(files ?? {}).includes(SCRIPT));
  return app;
}

async function useSiteAt(context, address) {
  const app = await useAppAt(context, address);
  await app.click("run");
  assert.partialDeepStrictEqual(await app.until(({ status }) => /done|refused/.test(status), 120), {
    output: PRINTED,
    results: [{ matches: true, algorithm: "backtracking" }],
  });
  assert.deepEqual(app.errors, []);
}

test("the zip is a whole site", async (context) => {
  const site = unpack(context, ".zip");
  const server = await serve(site);
  context.after(server.close);
  await useSiteAt(context, server.address);
  assert.match(
    readFileSync(join(site, "licences.txt"), "utf8"),
    /==== Dear ImGui.*SIL OPEN FONT LICENSE.*==== SDL.*==== gifenc.*==== @codemirror.*==== Pyodide.*PYTHON SOFTWARE FOUNDATION/is,
  );
});

test("the one HTML file works from file://, workers and all", async (context) => {
  const file = join(scratch(context), "step back.html");
  cpSync(made(".html"), file);
  const app = await useAppAt(context, pathToFileURL(file).href);
  assert.match((await app.click("run")).verdict, /no Python.*stepback run/);
  await app.open(THREE_STEPS);
  await app.click("share");
  await app.click("share-part:animation");
  checkGif(await app.download("save-gif"));
  assert.deepEqual(app.errors, []);
});

test(
  "the archive's command line counts, solves a model, and runs and marks a script",
  { skip: process.platform !== "linux" },
  (context) => {
    const program = join(unpack(context, ".tar.gz"), "bin/stepback");
    const cwd = scratch(context);
    writeFileSync(join(cwd, "own.csp"), MODEL);
    writeFileSync(join(cwd, "own.py"), SCRIPT);
    cpSync("tests/python/samples/counting/right.py", join(cwd, "class/first.py"));
    const result = (line, env = {}) =>
      JSON.parse(
        execFileSync(program, [...line.split(" "), "--json"], { cwd, env, stdio: "pipe" }),
      );
    assert.equal(result("count 10").count, 724);
    assert.deepEqual(result("model own.csp").solution, SOLUTION);
    const findsPython = { PATH: process.env.PATH };
    assert.partialDeepStrictEqual(result("run own.py", findsPython), {
      matches: true,
      algorithm: "backtracking",
    });
    const { points, out_of } = result("mark class --assignment counting", findsPython);
    assert.ok(out_of > 0 && points >= out_of, `${points} of ${out_of}`);
  },
);

test(
  "the native archive runs on its own libraries",
  { skip: process.platform !== "linux" },
  async (context) => {
    const folder = unpack(context, ".tar.gz");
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
    await useSiteAt(context, address);
  },
);
