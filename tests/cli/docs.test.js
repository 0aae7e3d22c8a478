import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { PROGRAM, scratch } from "./program.js";

const SLURM_STAND_IN =
  'sbatch() { for i in 1 2 3 4 5 6 7 8; do SLURM_ARRAY_TASK_ID=$i SLURM_CPUS_PER_TASK=2 sh "${@:2}"; done; }';

test("every shell example in the manual runs", (context) => {
  const manual = readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => readFileSync(`docs/${name}`, "utf8"));
  const examples = [...manual.join("\n").matchAll(/```sh\n(.*?)```/gs)];
  assert.ok(examples.length >= 9);
  for (const [, example] of examples) {
    const { status, stderr } = spawnSync(
      "bash",
      ["-eo", "pipefail", "-c", `${SLURM_STAND_IN}\n${example}`],
      {
        cwd: scratch(context),
        env: { ...process.env, PATH: `${dirname(PROGRAM)}:${process.env.PATH}` },
        encoding: "utf8",
      },
    );
    assert.equal(status, 0, example + stderr);
  }
});
