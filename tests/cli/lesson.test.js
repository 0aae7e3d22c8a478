import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { stepback } from "./program.js";

for (const name of readdirSync("lessons")) {
  test(`${name} can be played, and its numbers are the solvers'`, () => {
    assert.deepEqual(stepback(["lesson", `lessons/${name}`, "--json"]).json.faults, []);
  });
}

test("a wrong number, an unchecked one and a broken file are each named", () => {
  const lesson = readFileSync("lessons/1-queens.json", "utf8");
  const check = (from, to) => stepback("lesson -", lesson.replace(from, to));
  assert.match(check("{113|", "{114|").stdout, /card 5: it says "114", but placements is 113/);
  assert.match(check("{113|placements}", "113").stdout, /nothing checks the number 113/);
  assert.match(check('"until": 5', '"until": 6').stdout, /card 4: its task could not be done/);
  assert.match(
    check("&edit=1&position=0:1", "").stdout,
    /card 1: to place queens, its link needs #queens and edit=1/,
  );
  assert.match(check('"do": "place"', '"do": "jump"').stderr, /card 1: "do" must be/);
  assert.match(check('"title"', ',"title"').stderr, /not valid JSON at line 4/);
  assert.match(check("n=8", "n=99").stderr, /link of card 5/);
  assert.equal(check('"stepback-lesson": 1', '"stepback-lesson": 2').status, 2);
});
