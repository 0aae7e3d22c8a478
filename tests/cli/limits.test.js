import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { CLASSIC, PROGRAM, scratch, stepback } from "./program.js";

const MIB = 2 ** 20;

const linux = process.platform === "linux";
const CAP = linux ? "ulimit -v 400000;" : "";

/** Runs a line of shell in which `stepback` has 400 MB of address space. macOS sets no such limit. */
const capped = (line, input = "") =>
  spawnSync(
    "bash",
    ["-c", `set -o pipefail; stepback() (${CAP} exec "$0" "$@"); ${line}`, PROGRAM],
    { input, encoding: "utf8", maxBuffer: 2 ** 28, env: { ...process.env, MALLOC_ARENA_MAX: "1" } },
  );

test("each limit works at its value, and is refused by name just over and far over", () => {
  for (const [line, most, ...over] of [
    ["queens @ --algorithm arc-consistency --max-steps 999", "64", "65"],
    ["queens @ --algorithm bitmask", "21", "22"],
    ["count @ --shard 1000000/1000000 --task-queens 4 --threads 1", "27", "28"],
    ["queens @ --algorithm min-conflicts --seed 1", "10,000,000", "10000001"],
    ["queens @ --algorithm min-conflicts --start random --max-steps 99", "100,000", "100001"],
    ["queens @ --algorithm annealing", "1,000", "1001"],
    ["queens @ --algorithm first-choice --max-steps 99", "1,000", "1001"],
    ["queens @ --algorithm hill-climbing", "200", "201"],
    ["queens @ --algorithm beam --generations 2", "64", "65"],
    ["queens @ --algorithm genetic --generations 2", "64", "65"],
    ["queens 64 --algorithm beam --generations 2 --population @", "1,000", "1001"],
    ["queens 64 --algorithm genetic --generations 2 --population @", "1,000", "1001"],
    ["check a1 --n @", "1,000", "1001"],
    ["grade --algorithm min-conflicts --n @ <<<'place 0 0'", "1,000,000", "1000001"],
    ["worksheet '#queens?n=4&quiz=1' --variants @", "100", "101"],
    ["queens 8 --algorithm annealing --temperature @", "1000000000", "1.1e9", "0.9e-9"],
    ["queens 8 --algorithm annealing --threshold @", "1e-9", "0.9e-9", "0"],
    ["queens 8 --algorithm annealing --max-steps 9 --decay @", "0.999999", "0.9999991", "0"],
    ["experiment --algorithm hill-climbing --n 1 --threads 1 --runs @", "1,000,000", "1000001"],
  ]) {
    const attempt = (value) => capped(`stepback ${line.replace("@", value)}`);
    const within = attempt(most.replaceAll(",", ""));
    assert.ok(within.status === 0 || within.status === 1, `${line}: ${within.stderr}`);
    for (const value of [...over, "1e300"]) {
      const { status, stderr } = attempt(value);
      assert.equal(status, 2, `${line} ${value}`);
      assert.match(stderr, /from .* to|at most/);
    }
  }
});

test("long lines, links and inputs", () => {
  const padded = (length) => `${CLASSIC} #`.padEnd(length, "x");
  assert.equal(capped("stepback sudoku", padded(MIB)).status, 0);
  assert.match(capped("stepback sudoku", padded(MIB + 1)).stderr, /limit of 1 MiB/);
  assert.match(
    capped("head -c 500000000 /dev/zero | tr '\\0' 7 | stepback sudoku").stderr,
    /limit of 1 MiB/,
  );
  assert.match(capped("yes 1 | stepback check").stderr, /limit of 16 MiB/);
  assert.equal(stepback(["replay", "#queens?".padEnd(64 * 1024, "&")]).status, 0);
  assert.match(stepback(["replay", "#queens?".padEnd(100_000, "&")]).stderr, /limit of 64 KiB/);
  assert.equal(
    capped(`stepback sudoku --json | wc -l`, `${CLASSIC}\n`.repeat(210_000)).stdout.trim(),
    "210000",
  );
});

test("a count takes 1,024 threads, and an experiment 1,000 settings", () => {
  assert.equal(stepback("count 8 --threads 1024").status, 0);
  assert.match(stepback("count 8 --threads 1025").stderr, /from 1 to 1,024/);
  const settings = "experiment --algorithm annealing --runs 1 --max-steps 1 --n 1..500 --decay";
  assert.equal(stepback(`${settings} 0.5,0.6`).status, 0);
  assert.match(stepback(`${settings} 0.5,0.6,0.7`).stderr, /limit of 1,000 settings/);
});

test("each kind of file is taken at its limit, and refused with the cause just over", (context) => {
  const cwd = scratch(context);
  const card = { link: "#queens?n=4", text: "Go", do: "finish" };
  const lesson = (cards) =>
    JSON.stringify({
      "stepback-lesson": 1,
      name: "own",
      title: "Own",
      cards: Array(cards).fill(card),
    });
  const assignment = readFileSync("assignments/counting.json", "utf8");
  const padded = (start, padding) => (size) =>
    start + padding.repeat(size - Buffer.byteLength(start));
  const model = (size) => `${padded("A: 1 #", ".")(size - 1)}\n`;
  writeFileSync(join(cwd, "trace"), "place A 1\n");
  for (const [line, most, cause, make] of [
    ["check file", 4 * MIB, /limit of 4 MiB/, padded("[1, 3, 0, 2]", "\n")],
    ["check file", 200_000, /limit of 200,000 lines/, (n) => `${"no\n".repeat(n - 1)}[1, 3, 0, 2]`],
    ["model file", MIB, /limit of 1 MiB/, model],
    ["experiment --model file", MIB, /limit of 1 MiB/, model],
    ["grade trace --algorithm auto --model file", MIB, /limit of 1 MiB/, model],
    ["replay -", 8 * MIB, /limit of 8 MiB/, padded("#model?text=A:1", "&")],
    ["lesson file", 64 * 1024, /limit of 64 KiB/, padded(lesson(1), " ")],
    ["lesson file", 50, /1 to 50/, lesson],
    ["starter file made", 256 * 1024, /limit of 256 KiB/, padded(assignment, " ")],
  ]) {
    const attempt = (size) => {
      writeFileSync(join(cwd, "file"), make(size));
      return stepback(line, line.endsWith("-") ? make(size) : "", cwd);
    };
    const [within, over] = [attempt(most), attempt(most + 1)];
    assert.equal(within.status, 0, `${line}: ${within.stderr}`);
    assert.equal(over.status, 2, line);
    assert.match(over.stdout + over.stderr, cause);
  }
});

test("a program of too many files or bytes is refused before it is run", (context) => {
  const cwd = scratch(context);
  const run = (files, bytes) => {
    const names = Array.from({ length: files }, (_, file) => `file${file}.py`);
    for (const name of names) writeFileSync(join(cwd, name), "#".repeat(bytes));
    return stepback(["run", ...names], "", cwd);
  };
  assert.match(run(21, 1).stderr, /a program may have 20/);
  assert.match(run(2, MIB / 2 + 1).stderr, /limit of 1 MiB/);
});

test("running out of memory is said, not crashed on", { skip: !linux && "needs ulimit -v" }, () => {
  const { status, stderr } = capped(
    'ulimit -v 100000; "$0" queens 10000000 --algorithm min-conflicts',
  );
  assert.deepEqual([status, stderr], [3, "stepback: there is not enough memory\n"]);
});

test("a user's text cannot work the terminal", () => {
  const hostile = "\x1b]0;title\x07\x1b[2J\u009b";
  for (const { stdout, stderr } of [
    stepback(["replay", `#queens?${hostile}=1`]),
    stepback(["queens", "8", `--${hostile}`]),
    stepback(["sudoku", `no-such-${hostile}.txt`]),
    stepback("sudoku", `${hostile}\n${CLASSIC}\n${CLASSIC.replace("5", "\x1b")}`),
    stepback("check", `[1, ${hostile}]`),
    stepback(["experiment", "--csv", "--algorithm", `=cmd${hostile}`]),
    stepback(
      "lesson -",
      JSON.stringify({
        "stepback-lesson": 1,
        name: "a",
        title: "",
        cards: [{ link: "#queens", do: "finish", text: `{${hostile}|n}` }],
      }),
    ),
  ]) {
    assert.ok((stdout + stderr).length > 0);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /\p{Cc}/u);
  }
});

const ENDLESS = ["queens 40 --trace", "count 20 --list", "generate --seed 1 --count 1000000000"];

test("a closed pipe ends it quietly", () => {
  for (const line of ENDLESS)
    assert.partialDeepStrictEqual(capped(`stepback ${line} | head -n 1`), {
      status: 0,
      stderr: "",
    });
});

test("a full disk ends it with a message", { skip: !linux && "needs /dev/full" }, () => {
  for (const line of [...ENDLESS, "queens 8", "experiment --runs 2 --csv", "--help"]) {
    assert.partialDeepStrictEqual(
      capped(`stepback ${line} >/dev/full`),
      { status: 3, stderr: "stepback: cannot write the output: No space left on device\n" },
      line,
    );
  }
});

test("Ctrl-C ends any long job with status 130", async () => {
  for (const line of [
    "queens 40",
    "count 24",
    "experiment --n 1000 --decay 0.999999",
    "sudoku",
    "grade --n 8 --algorithm mrv",
    ...ENDLESS,
  ]) {
    const child = spawn(PROGRAM, line.split(" "), { stdio: ["pipe", "ignore", "inherit"] });
    await sleep(400);
    child.kill("SIGINT");
    const [status, signal] = await once(child, "exit");
    // A signal that comes before the program has started kills it, which a shell also reports as 130.
    assert.ok(status === 130 || signal === "SIGINT", line);
  }
});

test("a command has its own help, and words after -- are never run as commands", () => {
  assert.match(stepback("count --help").stdout, /--shard I\/K/);
  assert.partialDeepStrictEqual(stepback("-- queens 4 generate"), { status: 2, stdout: "" });
});
