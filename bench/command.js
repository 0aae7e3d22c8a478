import { spawnSync } from "node:child_process";

/**
 * Runs a program to its end, under GNU time for its peak memory.
 * @param {string[]} command
 * @returns {{ output: string, seconds: number, megabytes: number }}
 */
export function measure(command, input = "") {
  const start = performance.now();
  const run = spawnSync("/usr/bin/time", ["--format=%M", ...command], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== 0) throw new Error(`${command.join(" ")} failed: ${run.stderr ?? run.error}`);
  return {
    output: run.stdout,
    seconds,
    megabytes: (Number(run.stderr.trim().split("\n").at(-1)) * 1024) / 1e6,
  };
}
