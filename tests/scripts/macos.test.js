// ./dev as a Mac would run it. The build tools are stand-ins that note how they were called.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkout, writeScript } from "./checkout.js";

function mac(context) {
  const machine = checkout(context, "Darwin arm64");
  const { home, project, bin } = machine;
  writeScript(join(bin, "micromamba"), 'mkdir -p "$4"');
  for (const tool of ["cmake", "ctest", "node", "npm"])
    writeScript(
      join(bin, tool),
      `printf '%s\\n' "${tool} $(printf '[%s]' "$@") $STEPBACK_CHROMIUM" >>"$HOME/calls"`,
    );
  for (const folder of ["node_modules", "build/native", "build/sanitize", "build/web"])
    mkdirSync(join(project, folder), { recursive: true });
  return { ...machine, calls: () => readFileSync(join(home, "calls"), "utf8") };
}

const summary = ({ status, stderr }) => [status, ...stderr.match(/(?<=> )(Passed|Skipped):.*/g)];

test("a part that cannot run is skipped by name, with its reason, and the rest go on", (context) => {
  const { dev, calls } = mac(context);
  const run = dev(["test", "desktop", "cli", "native", "webkit", "firefox", "arm", "scripts"]);
  assert.deepEqual(summary(run), [
    0,
    "Passed: native scripts",
    "Skipped: desktop cli webkit firefox arm",
  ]);
  assert.match(run.stderr, /needs parallel qqwing.*\n==> Skipping: cli/);
  assert.match(run.stderr, /needs Linux\n==> Skipping: webkit/);
  assert.deepEqual(calls().match(/^(cmake \[--build|ctest|node).*\]/gm), [
    "cmake [--build][--preset][native]",
    "ctest [--preset][native]",
    "node [--test][--test-concurrency=1][--test-timeout=900000][tests/scripts/*.test.js]",
  ]);
});

test("with Chrome in Applications, only the parts that need an X server are skipped", (context) => {
  const { home, bin, dev, calls } = mac(context);
  const chrome = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const programs = ["parallel", "qqwing", "make", "rsvg-convert", "pdftotext"].map((name) =>
    join(bin, name),
  );
  for (const path of [home + chrome, ...programs]) writeScript(path, "");
  assert.deepEqual(summary(dev(["test"])), [
    0,
    "Passed: native wasm cli python scripts conda browser package sanitize",
    "Skipped: desktop firefox webkit",
  ]);
  assert.ok(/^node .*tests\/browser.*/m.exec(calls())[0].endsWith(chrome));
  assert.match(calls(), /\[native\]\[--target\]\[stepback\]\[stepback-gui\]/);
});

test("a failure is not taken for a skip, nor a failed configuration for a good one", (context) => {
  const { bin, dev } = mac(context);
  writeScript(join(bin, "cmake"), 'test "$1" = --build');
  for (let attempt = 0; attempt < 2; attempt++) {
    const { status, stderr } = dev(["test", "desktop", "native"]);
    assert.equal(status, 1);
    assert.match(stderr, /the native tests failed/);
  }
});

test("the compiler is shown Apple's headers, or the user how to get them", (context) => {
  const { bin, dev } = mac(context);
  assert.equal(dev(["exec", "bash", "-c", "echo $SDKROOT"]).stdout, "/SDKs/MacOSX.sdk\n");
  writeScript(join(bin, "xcrun"), "exit 1");
  const { status, stderr } = dev(["build"]);
  assert.equal(status, 1);
  assert.match(stderr, /xcode-select --install/);
});

test("the scripts use nothing that came after Bash 3.2, and no flag that only GNU has", () => {
  const newer = [
    /\b(mapfile|readarray|coproc|globstar|lastpipe|inherit_errexit|EPOCH\w+|BASHPID)\b/,
    /\b(declare|local) -\w*[Aglnu]|\bwait -n|\[\[ -v |\|&|&>>|;&/,
    /\$\{\w+(\[[@*]\])?[,^@]|\[-\d+\]\}/,
    /\b(nproc|realpath|tac|sha256sum|timeout) |\b(sed -i|grep -\w*P|readlink -f|stat -c|date -d)/,
    /\b(xargs -\w*[dr]|find .* -printf|(mv|cp|ln) -\w*T|(mv|cp|rm|mkdir|sed|sort|head) --\w)/,
    // Under set -u, an empty array counts as unset.
    /\b(\w+)=\(\)(?![^]*(\1\+=))[^]*\$\{\1\[@\]\}/,
  ];
  const scripts = readdirSync("scripts").filter((name) => name.endsWith(".sh"));
  for (const file of ["dev", ".ci/run", ...scripts.map((name) => `scripts/${name}`)]) {
    for (const pattern of newer)
      assert.equal(pattern.exec(readFileSync(file, "utf8"))?.[0], undefined, file);
  }
});
