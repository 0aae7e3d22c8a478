import { spawnSync } from "node:child_process";

/**
 * Runs a program to its end, under GNU time for its peak memory.
 * @param {string[]} command
 * @returns {{ output: string, seconds: number, megabytes: number }}
 */
export function measure(command) {
  // The shell holds the clock, since starting a child from Node takes longer than some of these runs.
  const timed = 'start=$EPOCHREALTIME; "$@" || exit; echo "$start $EPOCHREALTIME" >&2';
  const run = spawnSync("/usr/bin/time", ["--format=%M", "bash", "-c", timed, "bash", ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 29,
    env: { ...process.env, LC_ALL: "C" },
  });
  if (run.status !== 0) throw new Error(`${command.join(" ")} failed: ${run.stderr ?? run.error}`);
  const [start, end, kilobytes] = run.stderr.trim().split(/\s/).slice(-3).map(Number);
  return {
    output: run.stdout,
    seconds: end - start,
    megabytes: (kilobytes * 1024) / 1e6,
  };
}
