import { execFileSync } from "node:child_process";

/** What solver.py prints. `words` is its algorithm, its problem, and any traits. */
export const studentTrace = (words) =>
  execFileSync("python3", ["-S", "tests/students/solver.py", ...words.trim().split(/ +/)], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
