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

/** The faults of a lesson of one card, on which backtracking places 31 queens. */
function faultsOf(text) {
  const cards = [{ link: "#queens?v=1&n=6&algorithm=backtracking", text, do: "finish" }];
  const file = JSON.stringify({ "stepback-lesson": 1, name: "x", title: "T", cards });
  return stepback("lesson - --json", file).json.faults.join("\n");
}

test("a set of values is text, and a mistyped claim is still caught", () => {
  for (const set of [
    "{1, 2, 3}",
    "{1,2,3}",
    "{1, ..., n}",
    "{}",
    "{(0, 1), (2, 3)}",
    "{x | x > n}",
  ])
    assert.equal(faultsOf(`Take ${set}, and place {31|placements}.`), "", set);
  for (const claim of [
    "{6|placements",
    "{6,placements}",
    "{6 placements}",
    "{6|place ments}",
    "{6|placements|n=6|more}",
    "{solved|sta tus}",
  ])
    assert.match(faultsOf(claim), /a claim is \{shown\|path\}/, claim);
  for (const claim of ["{31}", "{1,024}", "{31%}", "31|placements}", "{1, 2} then 31", "{row 31}"])
    assert.match(faultsOf(claim), /nothing checks the number (31|1024)/, claim);
  assert.match(faultsOf("{31|placement}"), /has no "placement"/);
  assert.match(faultsOf("{{32|placements}, 6}"), /it says "32"/);
});

test("a lesson's line breaks and escapes do not reach the terminal", () => {
  assert.equal(
    faultsOf("{3\n\u001b[2J|placements}"),
    String.raw`card 1: it says "3\x0a\x1b[2J", but placements is 31`,
  );
});
