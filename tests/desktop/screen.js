// A private X server, and the native app on it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Picture } from "../browser/picture.js";
import { scratch } from "../cli/program.js";

export async function eventually(check) {
  for (const end = Date.now() + 30_000; ; await sleep(100)) {
    const result = await check();
    if (result) return result;
    assert.ok(Date.now() < end, `never true: ${check}`);
  }
}

export async function startDisplay(context, size = "1366x820") {
  const children = [];
  context.after(async () => {
    for (const child of children.reverse()) if (child.kill()) await once(child, "exit");
  });
  const home = scratch(context);
  const server = spawn(
    "Xvfb",
    [
      "-displayfd",
      "1",
      "-nolisten",
      "tcp",
      "-dpi",
      "96",
      "-screen",
      "0",
      `${size}x24`,
      "-fbdir",
      home,
    ],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  children.push(server);
  const [display] = await once(server.stdout, "data");
  return {
    home,
    children,
    env: { PATH: "/usr/bin:/bin", HOME: home, DISPLAY: `:${String(display).trim()}` },
  };
}

export async function openWindow(
  context,
  args,
  { program = "build/native/stepback-gui", size, env: extra } = {},
) {
  const { home, children, env } = await startDisplay(context, size);
  Object.assign(env, extra);
  children.push(spawn(program, args, { env, stdio: ["ignore", "inherit", "inherit"] }));

  const window = {
    home,
    env,
    children,
    xdotool: (...words) => execFileSync("xdotool", words.map(String), { env }),

    /** Xvfb keeps its screen in an XWD file: a header, a colour map, then BGRX pixels. */
    picture() {
      const file = readFileSync(join(home, "Xvfb_screen0"));
      const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
      const data = Buffer.from(file.subarray(file.readUInt32BE(0) + 12 * file.readUInt32BE(76)));
      for (let i = 0; i < data.length; i += 4)
        [data[i], data[i + 2], data[i + 3]] = [data[i + 2], data[i], 255];
      return new Picture({ width, height, data });
    },

    /** Waits until Ctrl+C copies a link that matches. */
    link: (pattern) =>
      eventually(async () => {
        window.xdotool("key", "ctrl+c");
        await sleep(150);
        const reader = spawn("xclip", ["-selection", "clipboard", "-out"], {
          env,
          stdio: ["ignore", "pipe", "ignore"],
        });
        return pattern.test((await reader.stdout.toArray()).join(""));
      }),

    async copy(text) {
      const owner = spawn("xclip", ["-selection", "clipboard", "-quiet"], {
        env,
        stdio: ["pipe", "ignore", "ignore"],
      });
      children.push(owner);
      owner.stdin.end(text);
      await sleep(500);
    },
  };
  await eventually(() => !window.picture().isBlank());
  window.xdotool("mousemove", 700, 4, "search", "--name", "^Stepback$", "windowfocus");
  return window;
}
