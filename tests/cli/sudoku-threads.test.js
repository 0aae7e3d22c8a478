import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { CLASSIC, PROGRAM, stepback } from "./program.js";

const ENDLESS = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/** Standard output and error in one stream, as a terminal shows them. */
function merged(words, input) {
  const { status, stdout } = spawnSync("sh", ["-c", `"$0" sudoku ${words} 2>&1`, PROGRAM], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  return { status, stdout };
}

function start(context, words, threads = "3") {
  const child = spawn(PROGRAM, ["sudoku", "--json", "--threads", threads, ...words]);
  context.after(() => child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  return { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
}

test("any number of threads prints the same, in the same order, with the same status", () => {
  const kinds = [
    ...stepback("generate --level hard --seed 1 --count 7").lines,
    CLASSIC.replace("7", "."),
    CLASSIC.replace("53.", "531"),
    "1.....12.1.....1",
  ];
  const lines = Array.from({ length: 5000 }, (_, i) => kinds[i % 997 === 0 ? 9 : i % 9]);
  lines[300] = CLASSIC.replace("53", "55");
  lines[4000] = "\n1 2 3 4 5 6 7\n";
  for (const [words, input] of [
    ["--json", lines],
    ["", lines],
    ["--json --algorithm mrv", lines.slice(250, 350)],
  ]) {
    const alone = merged(words, input.join("\n"));
    assert.equal(alone.status, 2);
    assert.match(alone.stdout, /\nstepback: line \d+: the givens clash/);
    for (const threads of [2, 5])
      assert.deepEqual(merged(`${words} --threads ${threads}`, input.join("\n")), alone);
  }
});

test("threads answer each puzzle before the next is typed", async (context) => {
  const { child, lines } = start(context, []);
  for (const line of [1, 2, 3]) {
    child.stdin.write(`${CLASSIC}\n`);
    assert.partialDeepStrictEqual(JSON.parse((await lines.next()).value), { line, unique: true });
  }
  child.stdin.end();
  assert.deepEqual(await once(child, "exit"), [0, null]);
});

test("a slow file's results come out as they are found", async (context) => {
  for (const threads of ["1", "3"]) {
    const { child, lines } = start(context, ["--algorithm", "backtracking"], threads);
    // All their results together would not fill the output's buffer.
    child.stdin.end(`${CLASSIC}\n${`${ENDLESS}\n`.repeat(100)}`);
    assert.equal(JSON.parse((await lines.next()).value).line, 1);
    child.kill("SIGKILL");
    let later = 0;
    while (!(await lines.next()).done) later += 1;
    assert.ok(later < 50, `${later} results came at once`);
  }
});

test("Ctrl-C stops every thread", async (context) => {
  const { child, lines } = start(context, ["--algorithm", "backtracking"]);
  child.stdin.write(`${CLASSIC}\n`);
  await lines.next();
  child.stdin.end(`${ENDLESS}\n`.repeat(500));
  await once(child.stdin, "close");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [130, null]);
});

test("threads are refused where a puzzle's output has no bound", () => {
  for (const words of ["--trace", "--animate"]) {
    const { status, stderr } = stepback(`sudoku ${CLASSIC} --threads 2 ${words}`);
    assert.equal(status, 2);
    assert.match(stderr, /--threads .* cannot go with/);
  }
  assert.match(stepback(`sudoku ${CLASSIC} --threads 0`).stderr, /threads must be/);
});
