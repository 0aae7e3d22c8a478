import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { Picture } from "../browser/picture.js";
import { PROGRAM, scratch, stepback } from "./program.js";

const figure = (link, ...flags) => stepback(["figure", link, ...flags]);
const modelLink = (text, rest) => `#model?text=${encodeURIComponent(text)}&${rest}`;
const rendered = (svg) =>
  Picture.fromPng(execFileSync("rsvg-convert", { input: svg, maxBuffer: 2 ** 26 }));

function make(folder, ...words) {
  const env = { ...process.env, PATH: `${dirname(PROGRAM)}:${process.env.PATH}` };
  execFileSync("make", ["-s", ...words], { cwd: folder, env });
}

test("librsvg draws each kind of figure, in each theme", () => {
  const grounds = { light: "ffffff", dark: "1b212b", print: "ffffff" };
  for (const [link, show] of [
    ["#queens?n=6&step=9", "board"],
    ["#queens?algorithm=annealing&step=300", "charts"],
    ["#sudoku?step=3", "code"],
    ["#model?name=australia&step=2", "graph"],
    ["#model?name=australia&step=2", "table"],
    ["#model?name=australia&algorithm=ac-3&step=2", "queue"],
  ]) {
    for (const [theme, ground] of Object.entries(grounds)) {
      const picture = rendered(figure(link, "--show", show, "--theme", theme).stdout);
      assert.equal(picture.hex(2, 2), ground);
      assert.ok(!picture.isBlank(), `${show} in ${theme}`);
    }
  }
});

test("print colours take far less ink", () => {
  const inked = (theme) =>
    rendered(figure("#queens?algorithm=mrv&step=3", "--theme", theme).stdout).share(
      (red, green, blue) => red + green + blue < 3 * 210,
    );
  assert.ok(inked("print") < inked("light") / 4);
});

test("a model's names stay text, and leave the file well formed", () => {
  const text = '# </title><script>&\u0007\n北京, مصر: "<b", "a&b"\n北京 != مصر\n';
  for (const show of ["board", "table"]) {
    const { stdout, stderr } = figure(modelLink(text, "step=1"), "--show", show, "--caption");
    assert.match(stdout, />&lt;b</, stderr);
    assert.doesNotMatch(stdout, /<script|<b/);
    assert.ok(!rendered(stdout).isBlank());
  }
});

test("an address, a lesson's card and standard input give the figure of their link", () => {
  const { stdout } = figure("#queens?n=5&step=4");
  assert.equal(figure("https://example.org/app/#queens?n=5&step=4&embed=1").stdout, stdout);
  assert.equal(stepback("figure -", "queens?n=5&step=4\n").stdout, stdout);
  const { json } = figure("#lesson?name=backtracking&card=2", "--json");
  assert.equal(figure(json.link).stdout, json.svg);
  assert.match(figure("#queens?n=5", "--json").json.name, /^queens-5-backtracking-step-0-board$/);
});

test("a link may come from a file that Windows saved", () => {
  const input = Buffer.from("\uFEFF#queens?n=5&step=2\r\n", "utf16le");
  assert.equal(stepback(["figure", "-"], input).stdout, figure("#queens?n=5&step=2").stdout);
});

test("a refusal names its cause, and leaves the output as it was", (context) => {
  const folder = scratch(context);
  const output = join(folder, "old.svg");
  writeFileSync(output, "old");
  for (const [words, cause] of [
    [["#queens?n=5", "--show", "table"], /no table; --show may be board, .*charts or code/],
    [["#queens?n=5&quiz=1", "--show", "charts"], /no charts; --show may be board or code/],
    [["#queens", "--show", "photo"], /--show must be board, .* not "photo"/],
    [["#queens", "--theme", "pink"], /--theme must be light, dark or print/],
    [["#queens?n=0"], /from 1 to 64/],
    [["#queens?stpe=3"], /unknown parameter, "stpe"/],
    [[""], /the link is empty/],
    [['"#model?text=A:red,blue"'], /the link alone/],
    [['<iframe src="#queens?n=5"></iframe>'], /the link alone/],
    [["#queens?n=5&amp;step=2"], /put & for each &amp;/],
  ]) {
    const { status, stderr } = figure(...words, "--output", output);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
  for (const [path, cause] of [
    [join(folder, "absent", "a.svg"), /cannot write .*a\.svg: No such file/],
    [folder, /cannot write .*: Is a directory/],
    [join(folder, "a.png"), /writes SVG, not PNG/],
  ]) {
    const { status, stderr } = figure("#queens", "--output", path);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
  const sheet = stepback(["worksheet", "#queens", "--output", join(folder, "a.pdf")]);
  assert.match(sheet.stderr, /writes HTML, not PDF/);
  assert.deepEqual(readdirSync(folder), ["old.svg"]);
  assert.equal(readFileSync(output, "utf8"), "old");

  const alias = join(folder, "alias.svg");
  symlinkSync(output, alias);
  assert.equal(figure("#queens", "--output", alias).stdout, "");
  assert.ok(lstatSync(alias).isSymbolicLink());
  assert.equal(readFileSync(output, "utf8"), figure("#queens").stdout);
});

test("the manual's Makefile builds its figures", (context) => {
  const folder = scratch(context);
  const [, recipe] = /```make\n(.*?)```/s.exec(readFileSync("docs/figures.md", "utf8"));
  writeFileSync(join(folder, "Makefile"), recipe);
  make(folder);
  assert.match(readFileSync(join(folder, "week3-board.svg"), "utf8"), /<title>8 queens/);
  assert.match(readFileSync(join(folder, "week3-domains.pdf"), "latin1"), /^%PDF/);
});

test("the manual's pictures are current", (context) => {
  const folder = scratch(context);
  make(folder, "-f", resolve("docs/figures/Makefile"));
  const pictures = readdirSync("docs/figures").filter((name) => name.endsWith(".svg"));
  assert.deepEqual(readdirSync(folder), pictures);
  for (const name of pictures) {
    const same = readFileSync(join(folder, name)).equals(readFileSync(`docs/figures/${name}`));
    assert.ok(same, `${name} is out of date: run ./dev figures`);
  }
});
