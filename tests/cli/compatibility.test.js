// What version 1 gave must be given for ever. Keys may be added; wording and timings are not held.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { scratch, stepback } from "./program.js";

const SAVED = "tests/compatibility/v1";

const sample = (name) => readFileSync(`tests/compatibility/${name}`, "utf8");

for (const [folder, what] of [
  ["v1", "links, journals, lessons and commands"],
  ["runs-v1", "searches, models, experiments and traces"],
  ["assignment-v1", "assignments, when marked,"],
]) {
  test(`version 1 ${what} give their saved results`, (context) => {
    const cwd = scratch(context);
    cpSync(`tests/compatibility/${folder}`, cwd, { recursive: true });
    for (const line of sample(`${folder}/results.jsonl`).trim().split("\n")) {
      const { args, status, objects } = JSON.parse(line);
      const now = stepback([...args, "--json"], "", cwd);
      const held = now.objects.map((object, i) =>
        Object.fromEntries(Object.keys(objects[i]).map((key) => [key, object[key]])),
      );
      assert.deepEqual({ args, status: now.status, objects: held }, { args, status, objects });
    }
  });
}

test("version 1 shards add up with a shard counted today", () => {
  const { stdout } = stepback("count 12 --shard 3/3 --json");
  assert.equal(
    stepback(["merge", `${SAVED}/shards.jsonl`, "-", "--json"], stdout).json.count,
    14200,
  );
});

test("version 1 links to models give their saved results, in every spelling", () => {
  const cases = JSON.parse(sample("model-links-v1/links.json"));
  assert.ok(cases.length > 4);
  for (const { link, result } of cases)
    assert.partialDeepStrictEqual(stepback(["replay", link, "--json"]).json, result, link);
});

test("a version 1 figure's link is written as it was, and still makes that figure", () => {
  const linkIn = (svg) => /<metadata>.*<\/metadata>/.exec(svg)[0];
  for (const { file, show, link } of JSON.parse(sample("figures-v1/links.json"))) {
    const { json } = stepback(["figure", link, "--show", show, "--json"]);
    assert.equal(linkIn(json.svg), linkIn(sample(`figures-v1/${file}`)));
  }
});

test("a key that is made today fits a version 1 worksheet: its questions and its exam forms", () => {
  for (const { link, variants, questions, cells } of JSON.parse(
    sample("worksheets-v1/keys.json"),
  )) {
    const { stdout } = stepback(["worksheet", link, "--variants", `${variants}`, "--answers"]);
    const all = (pattern) => [...stdout.matchAll(pattern)].map(([, found]) => found);
    assert.deepEqual(
      all(/class="link">(.*?)</g).map((each) => each.replaceAll("&amp;", "&")),
      questions,
    );
    assert.equal(
      all(/<td[^>]*>(.*?)<\/td>/gs)
        .join("|")
        .replace(/<.*?>/g, ""),
      cells,
      link,
    );
  }
});
