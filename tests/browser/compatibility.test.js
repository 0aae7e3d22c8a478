import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./site.js";

const saved = (name) => readFileSync(`tests/compatibility/v1/${name}`, "utf8");
const before = `localStorage.setItem("stepback", ${JSON.stringify(saved("settings.json"))})`;

visit(
  "version 1 settings, progress, links and quizzes open as they were",
  "",
  { before },
  async (app) => {
    assert.equal((await app.picture()).hex(5, 100), "12161d");
    assert.equal((await app.state()).widgets.welcome, undefined);
    await app.click("menu");
    assert.match((await app.click("lessons")).labels["lesson:open:queens"], /Done/);
    assert.partialDeepStrictEqual((await app.click("lesson:open:saved")).lesson, {
      name: "saved",
      card: 3,
    });

    for (const { args, objects } of saved("results.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))) {
      if (args[0] === "replay" && objects[0].hash)
        assert.equal((await app.open(objects[0].link)).hash, objects[0].hash, args[1]);
    }
    for (const { link, step, asking } of JSON.parse(saved("quizzes.json"))) {
      await app.open(link);
      assert.partialDeepStrictEqual(await app.until((state) => state.quiz.asking), {
        step,
        quiz: { asking },
      });
    }
  },
);
