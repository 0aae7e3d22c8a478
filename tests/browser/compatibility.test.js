import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { ask, hear, inFrame, startCourse, untilReady } from "./course-site.js";
import { server, visit } from "./site.js";
import { Visitor } from "./visitor.js";

const sample = (name) => readFileSync(`tests/compatibility/${name}`, "utf8");
const saved = (name) => sample(`v1/${name}`);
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
    for (const { link, step, asking } of ["v1", "runs-v1"].flatMap((folder) =>
      JSON.parse(sample(`${folder}/quizzes.json`)),
    )) {
      await app.open(link);
      assert.partialDeepStrictEqual(await app.until((state) => state.quiz.asking), {
        step,
        quiz: { asking },
      });
    }
  },
);

const stored = JSON.parse(sample("v2/storage.json"));

async function openSaved(app, title) {
  const { labels } = await app.click("saved");
  await app.click(
    Object.keys(labels).find((name) => /^saved:\d/.test(name) && labels[name].startsWith(title)),
  );
  return app.until(({ busy }) => !busy);
}

async function fillStorageFrom({ localStorage: records, texts }) {
  localStorage.clear();
  sessionStorage.clear();
  Object.assign(localStorage, records);
  const request = indexedDB.open("stepback");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const change = request.result.transaction("texts", "readwrite");
  for (const [digest, text] of Object.entries(texts))
    change.objectStore("texts").put(new TextEncoder().encode(text), digest);
  await new Promise((resolve) => (change.oncomplete = resolve));
}

visit("version 2 records open as they were", "", { serviceWorkers: "block" }, async (app, page) => {
  await page.route("**/blank.html", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="icon.svg" />' }),
  );
  await page.goto(`${server.address}blank.html`);
  await page.evaluate(fillStorageFrom, stored);
  await page.goto(server.address);
  await app.ready();
  assert.equal((await app.settle()).notice, null);
  assert.equal((await app.picture()).hex(5, 100), "12161d");
  assert.match((await app.click("undo")).address, /position=0:1,1:1&edit=1/);
  const { labels: lessons } = await app.click("lessons");
  assert.match(lessons["lesson:open:queens"], /1 of 5/);
  assert.match(lessons["lesson:open:sudoku.own"], /Kept, 1 of 2/);
  await app.press("Escape");

  const opened = {};
  for (const { title, address } of stored.saved) {
    const state = await openSaved(app, title);
    assert.equal(state.address, address);
    opened[title.split(" ")[0]] = state;
  }
  assert.equal(opened.Quiz.quiz.right, 1);
  assert.equal(opened["Solver's"].grade.matches, true);
  assert.match(opened.Count.narration, /92 solutions/);
  await app.click("screen:sudoku");
  assert.match((await app.state()).labels.puzzles, /2 puzzles/);
});

visit("a version 1 bundle of files opens as it was", "#grade?n=1", {}, async (app) => {
  await app.paste(sample("v2/files.txt"));
  assert.partialDeepStrictEqual((await app.until((state) => state.grades)).grades, [
    { file: "one.txt", matches: true },
    { file: "two.txt", matches: false },
  ]);
});

visit("stored models open as they were, short or long, drafts and all", "", {}, async (app) => {
  await app.paste(sample("model-links-v1/backup.json"));
  assert.match((await app.until(({ notice }) => notice)).notice, /^Imported 3 saved items/);
  const long = `# Long\nA, B: 1..3\nA < B\n${"#\n".repeat(3500)}`;
  assert.equal((await app.click("screen:model")).model.text, `${long}A >`);
  assert.equal((await app.click("cancel-edit")).model.text, long);
  const { labels } = await app.click("saved");
  const short = Object.keys(labels).find((name) => /^Model “Café”/.test(labels[name]));
  assert.partialDeepStrictEqual(await app.click(short), {
    step: 1,
    model: {
      text: "# Café\nA, B, C: 1..3\nA < B\n",
      assign: "C=2",
      picks: "1:B>A",
      layout: "A:5:-6",
    },
  });
});

visit(
  "stored code opens as it was, short or long, with its own assignment",
  "",
  {},
  async (app) => {
    await app.paste(sample("v2/code-backup.json"));
    assert.match((await app.until(({ notice }) => notice)).notice, /^Imported \d saved items/);
    const long = await app.open("#code");
    assert.equal(long.files["long.py"], "import os\n".repeat(2500));
    const short = await app.open("#code?assignment=week-3");
    assert.deepEqual(short.files, {
      "week3.py": "def safe(queens):\n    return 'é'\n",
      "grid.txt": "1\n",
    });
    assert.equal(short.labels["assignment:title"], "Week 3");
  },
);

visit("stored work on newer screens, and saved figures, open as they were", "", {}, async (app) => {
  await app.paste(sample("records-v2/backup.json"));
  await app.until(({ notice }) => /^Imported 4 saved items/.test(notice));
  for (const { title, state } of JSON.parse(sample("records-v2/saved.json")))
    assert.partialDeepStrictEqual(await openSaved(app, title), state);

  for (const { file, link, hash } of JSON.parse(sample("figures-v1/links.json"))) {
    await app.paste(sample(`figures-v1/${file}`));
    const state = await app.until(({ address, seeking }) => address === link && !seeking);
    assert.equal(state.hash, hash);
  }
  await app.click("share");
  assert.equal((await app.until(({ sharing }) => sharing)).sharing.colours, "print");
});

function fits(message, saved) {
  try {
    assert.partialDeepStrictEqual(message, saved);
    return true;
  } catch {
    return false;
  }
}

visit("a version 1 course page is answered as it was", "", {}, async (_, page, context) => {
  const { link, turns, ...news } = JSON.parse(sample("messages-v1/conversation.json"));
  const course = await startCourse(context);
  await page.goto(course.publish(course.frame(link)));
  await untilReady(page);
  async function expect(messages, act) {
    await page.evaluate(() => (window.heard.length = 0));
    await act();
    for (const saved of messages) await hear(page, (message) => fits(message, saved));
  }
  for (const { request, reply, hears } of turns)
    await expect(hears, async () => assert.partialDeepStrictEqual(await ask(page, request), reply));

  const app = Object.assign(new Visitor(page), { page: page.frames()[1] });
  await expect(news.after_first_option, async () => {
    for (const control of ["option:0", "play"]) {
      await page.mouse.click(...(await inFrame(page, await app.point(control))));
      await app.settle();
    }
  });
  await expect(news.after_escape, () => page.keyboard.press("Escape"));
});
