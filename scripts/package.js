// Usage: node package.js TOOLS. Run it through ./dev package, which builds first.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { machine } from "node:os";
import { join } from "node:path";
import { codeLicences, licences } from "./licences.js";
import { singleFile } from "./single-file.js";

const SITE = "build/web/site";
const PACKAGES = "build/packages";
// SDL2 loads SDL3 by name, and that loads the system's own X11 or Wayland.
const LIBRARIES = [
  "libSDL2-2.0.so.0",
  "libSDL3.so.0",
  "libgif.so.7",
  "libiconv.so.2",
  "libpng16.so.16",
  "libz.so.1",
];

const [tools] = process.argv.slice(2);
const version = execFileSync("build/native/stepback", ["--version"], { encoding: "utf8" })
  .trim()
  .replace(" ", "-");

/**
 * @param {string} name of the one folder in the archive
 * @param {".zip" | ".tar.gz"} extension
 * @param {(folder: string) => void} fill
 */
function archive(name, extension, fill) {
  fill(join(PACKAGES, name));
  const how =
    extension === ".zip" ? ["cf", name + extension, "--format=zip"] : ["czf", name + extension];
  execFileSync("cmake", ["-E", "tar", ...how, name], { cwd: PACKAGES });
  rmSync(join(PACKAGES, name), { recursive: true });
  console.log(join(PACKAGES, name + extension));
}

rmSync(PACKAGES, { recursive: true, force: true });
mkdirSync(PACKAGES, { recursive: true });

const webLicences = licences(tools, "web");
archive(`${version}-site`, ".zip", (folder) => {
  cpSync(SITE, folder, { recursive: true });
  writeFileSync(join(folder, "licences.txt"), `${webLicences}\n${codeLicences(tools)}`);
});
writeFileSync(join(PACKAGES, `${version}.html`), singleFile("build/web/parts", webLicences));
console.log(join(PACKAGES, `${version}.html`));

if (process.platform === "linux") {
  archive(`${version}-linux-${machine()}`, ".tar.gz", (folder) => {
    execFileSync("cmake", ["--install", "build/native", "--strip", "--prefix", folder]);
    for (const library of LIBRARIES)
      cpSync(realpathSync(join(tools, "lib", library)), join(folder, "lib/stepback", library));
    writeFileSync(join(folder, "share/doc/stepback/licences.txt"), licences(tools, "native"));
  });
} else {
  console.log("The native archive is made only on Linux.");
}
