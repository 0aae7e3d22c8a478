// The ways of fetching that need the open internet, tried against stand-ins on disk.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "../cli/program.js";

const run = (program, args, env) =>
  spawnSync(program, args, { env: { ...process.env, ...env }, encoding: "utf8" });

test("a library's pinned commit is fetched with git, and a failure leaves nothing behind", (context) => {
  const folder = scratch(context);
  const git = (...args) =>
    execFileSync(
      "git",
      ["-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org", ...args],
      { encoding: "utf8" },
    );
  git("init", "--quiet");
  const commits = ["pinned", "later"].map((text) => {
    writeFileSync(join(folder, "imgui.h"), text);
    git("add", "imgui.h");
    git("commit", "--quiet", "--message", text);
    return git("rev-parse", "HEAD").trim();
  });
  const env = {
    STEPBACK_CACHE: join(folder, "cache"),
    STEPBACK_SOURCES: "git",
    STEPBACK_IMGUI_REPOSITORY: `file://${folder}`,
  };

  const failed = run("scripts/fetch-source.sh", ["imgui"], {
    ...env,
    STEPBACK_IMGUI_COMMIT: "0".repeat(39) + "1",
  });
  assert.equal(failed.status, 1);
  assert.match(failed.stderr, /could not fetch imgui/);
  const fetched = run("scripts/fetch-source.sh", ["imgui"], {
    ...env,
    STEPBACK_IMGUI_COMMIT: commits[0],
  });
  assert.equal(readFileSync(join(fetched.stdout.trim(), "imgui.h"), "utf8"), "pinned");
});

test("with no conda of any kind, micromamba is downloaded and used", (context) => {
  const folder = scratch(context);
  mkdirSync(join(folder, "bin"));
  for (const name of "bash chmod cksum curl cut dirname mkdir mv rm touch true uname".split(" ")) {
    symlinkSync(
      execFileSync("which", [name], { encoding: "utf8" }).trim(),
      join(folder, "bin", name),
    );
  }
  const env = {
    PATH: join(folder, "bin"),
    STEPBACK_CACHE: join(folder, "cache"),
    STEPBACK_MICROMAMBA_RELEASES: `file://${folder}`,
  };
  assert.match(
    run("./dev", ["exec", "true"], env).stderr,
    /could not download .*; install micromamba/,
  );

  const [, version] = readFileSync("scripts/tools.sh", "utf8").match(/MICROMAMBA_VERSION=(.*)/);
  mkdirSync(join(folder, version));
  for (const platform of ["linux-64", "linux-aarch64", "osx-64", "osx-arm64"]) {
    writeFileSync(
      join(folder, version, `micromamba-${platform}`),
      `#!/bin/sh\nmkdir -p "$5" && touch "${folder}/used"\n`,
    );
  }
  assert.equal(run("./dev", ["exec", "true"], env).status, 0);
  assert.ok(existsSync(join(folder, "used")));
});
