// A lesson for each script, and what a picture of it must show. The desktop's tests share them.
import assert from "node:assert/strict";

export const lessonFile = (texts, title = "T") =>
  JSON.stringify({
    "stepback-lesson": 1,
    name: "scripts",
    title,
    cards: texts.map((text) => ({ link: "#queens?v=1&n=6", text, do: "finish" })),
  });

/** Two different letters of each script, and two beyond U+FFFF. */
export const LETTERS = [..."ŁőệữαΩЖя汉字のカ한글𝔸𝔹"];
/** No font has these, so they show what a missing letter looks like. */
export const MISSING = ["\u0378", "\uFFFD"];

/** The part of a rectangle that is not its background, as rows of "#" and " ". */
export function inkIn(picture, [left, top, width, height]) {
  const paper = picture.at(left + width - 1, top + 1)[1];
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      Math.abs(picture.at(left + x, top + y)[1] - paper) > 70 ? "#" : " ",
    ).join(""),
  );
  const inked = (row) => row.includes("#");
  const kept = rows.slice(rows.findIndex(inked), rows.findLastIndex(inked) + 1);
  const indent = Math.min(...kept.filter(inked).map((row) => row.indexOf("#")));
  return kept.map((row) => row.slice(indent).trimEnd()).join("\n");
}

/** Whether ink has a line along each of its edges, as a box for a missing letter has. */
function isBoxed(ink) {
  const rows = ink.split("\n");
  const width = Math.max(...rows.map((row) => row.length));
  const full = "#".repeat(width);
  return (
    [rows[0], rows.at(-1)].every((row) => row === full) &&
    rows.every((row) => row[0] === "#" && row.length === width)
  );
}

/** `inkOf` shows a text, and returns its ink. */
export async function checkLetters(inkOf) {
  const seen = new Map();
  for (const letter of [...MISSING, ...LETTERS]) {
    const ink = await inkOf(letter);
    if (LETTERS.includes(letter)) {
      assert.ok(ink.split("#").length > 12, `${letter} is blank`);
      assert.ok(!isBoxed(ink), `${letter} is a box:\n${ink}`);
      assert.ok(!seen.has(ink), `${letter} looks like ${seen.get(ink)}:\n${ink}`);
    }
    seen.set(ink, letter);
  }
  const composed = "ệй한が";
  assert.equal(await inkOf(composed.normalize("NFD")), await inkOf(composed));
  // Lamed rises above the other letters, and comes first, so it must be on the right.
  const [topRow, ...rest] = (await inkOf("לססס")).split("\n");
  assert.ok(topRow.indexOf("#") > 0.6 * Math.max(...rest.map((row) => row.length)));
}

/** A short check, for each way of hosting the page. */
export async function checkLettersDiffer(app) {
  const inks = new Set();
  for (const text of ["汉", "한"]) {
    await app.page.locator("#file").setInputFiles({
      name: "lesson.json",
      mimeType: "application/json",
      buffer: Buffer.from(lessonFile([text])),
    });
    await app.until((state) => state.labels["lesson:text"] === text);
    const rect = (await app.settle()).widgets["lesson:text"].map(Math.round);
    inks.add(inkIn(await app.picture(), rect));
  }
  assert.equal(inks.size, 2);
  assert.deepEqual(app.errors, []);
}
