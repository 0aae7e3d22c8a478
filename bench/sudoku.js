import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { measure } from "./command.js";
import { medianOver } from "./page.js";
import { otherBuild } from "./rivals.js";

const OURS = "build/native/stepback sudoku --json";

/** @type {<Round>(count: number, play: () => Round) => (figure: (round: Round) => number) => number} */
const overRounds = (count, play) => medianOver(Array.from({ length: count }, play));

/**
 * From a file and to nowhere, so that the pace of a pipe plays no part.
 * @param {string} command
 * @param {string} file
 */
const solve = (command, file) =>
  measure([
    "sh",
    "-c",
    `exec ${command.includes("{file}") ? command.replaceAll("{file}", file) : `${command} <${file}`} >/dev/null`,
  ]);

/**
 * @param {string[]} puzzles
 * @param {number} times
 */
function fileOf(puzzles, times) {
  const file = `build/puzzles-${times}.txt`;
  writeFileSync(file, `${puzzles.join("\n")}\n`.repeat(times));
  return file;
}

/** @param {string[]} puzzles */
function againstQqwing(puzzles) {
  const file = fileOf(puzzles, 1);
  const median = overRounds(7, () => ({
    theirs: solve("qqwing --solve --one-line", file).seconds,
    ours: solve(OURS, file).seconds,
  }));
  console.log(
    `  qqwing ${median((r) => puzzles.length / r.theirs)} a second, ours ${median((r) => puzzles.length / r.ours)} ` +
      `with uniqueness: ${median((r) => r.theirs / r.ours)}x (target 50x)`,
  );
}

/** @param {string[]} puzzles */
function onLargeFiles(puzzles) {
  const [tenfold, hundredfold] = [10, 100].map((times) => fileOf(puzzles, times));
  const median = overRounds(15, () => ({
    ten: solve(OURS, tenfold),
    hundred: solve(OURS, hundredfold),
    tenOnTwo: solve(`${OURS} --threads 2`, tenfold),
    hundredOnTwo: solve(`${OURS} --threads 2`, hundredfold),
  }));
  console.log(
    `  the file 100 times, against 10: ${median((r) => r.hundred.seconds / r.ten.seconds)}x the time, ` +
      `${median((r) => r.hundred.megabytes)} MB against ${median((r) => r.ten.megabytes)}`,
  );
  console.log(
    `  two threads: ${median((r) => r.hundred.seconds / r.hundredOnTwo.seconds)}x one (target 1.8x), ` +
      `${median((r) => r.hundredOnTwo.megabytes)} MB against ${median((r) => r.tenOnTwo.megabytes)}`,
  );
}

/**
 * The file is repeated until it takes about a fifth of a second, so that starting up is small.
 * @param {string[]} puzzles
 * @param {import("./rivals.js").Rival} rival
 */
function against(puzzles, { name, command }) {
  const times = Math.ceil(0.2 / solve(OURS, fileOf(puzzles, 1)).seconds);
  const file = fileOf(puzzles, times);
  const median = overRounds(11, () => ({
    theirs: solve(command, file).seconds,
    ours: solve(OURS, file).seconds,
  }));
  const microseconds = 1e6 / (times * puzzles.length);
  console.log(
    `  ${name} ${median((r) => r.theirs * microseconds)} µs a puzzle, ours ${median((r) => r.ours * microseconds)}: ` +
      `${median((r) => r.ours / r.theirs)} of its time`,
  );
}

/**
 * Times whole commands. The first file is also used against qqwing, and for size and threads.
 * @param {string[]} files one puzzle a line; top1465 is the usual choice
 * @param {import("./rivals.js").Rival[]} peers each reads standard input, or else {file}
 * @param {string} [other]
 */
export function sudoku(files, peers, other) {
  for (const file of files) {
    if (!existsSync(file)) {
      console.log(`  skipped: ${file} is absent; name a file of puzzles with --puzzles`);
      continue;
    }
    const puzzles = readFileSync(file, "utf8")
      .split(/\r?\n/)
      .filter((line) => line.length >= 81 && line[0] !== "#");
    console.log(` ${basename(file)}, ${puzzles.length} puzzles`);
    if (file === files[0]) {
      againstQqwing(puzzles);
      onLargeFiles(puzzles);
    }
    for (const rival of [...peers, ...otherBuild(other, "sudoku --json")]) against(puzzles, rival);
  }
}
