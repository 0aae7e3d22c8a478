import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch, stepback } from "./program.js";

const QUIZ = "#queens?v=1&n=6&algorithm=mrv&quiz=3";
const worksheet = (...words) => stepback(["worksheet", ...words]);

test("a sheet is the same from any form of its link, and wherever it is written", (context) => {
  const { status, stdout, stderr } = worksheet(QUIZ, "--variants", "2");
  assert.deepEqual([status, stderr], [0, ""]);
  assert.equal(stdout.match(/<article>/g).length, 2);
  const file = join(scratch(context), "sheet.html");
  worksheet(`https://example.org/stepback/${QUIZ}&embed=1`, "--variants", "2", "--output", file);
  assert.equal(readFileSync(file, "utf8"), stdout);
  assert.equal(stepback("worksheet - --variants 2 --json", QUIZ).json.html, stdout);
  assert.match(worksheet("#lesson?v=1&name=forward-checking&card=1").stdout, /crossed out/);
});

test("a short sheet is made, and the lecturer is told", () => {
  const { status, stderr } = worksheet("#queens?n=1&quiz=3", "--variants", "2");
  assert.equal(status, 0);
  assert.match(stderr, /1 of the 3 questions asked for.*variant 2 repeats an earlier one/);
});

test("bad input is named, and no file is written", (context) => {
  const file = join(scratch(context), "sheet.html");
  for (const [words, cause] of [
    [[QUIZ, "--variants", "101"], /variants.*100/],
    [[QUIZ, "--variants", "0"], /variants/],
    [["#count?n=8"], /a link to a run starts with/],
    [["#queens?n=8&quiz=51"], /quiz.*50/],
    [[`${QUIZ}&ask=arc`], /no question of the kind ask=arc/],
  ]) {
    const { status, stderr } = worksheet(...words, "--output", file);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
  assert.ok(!existsSync(file));
});
