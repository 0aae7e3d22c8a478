// A plain static host on loopback, with no special headers: what ./dev run and the tests serve from.
import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @param {{ port?: number, headers?: Record<string, string>, onSend?: (path: string, body: Buffer) => void }} options port 0 takes any free one
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function serve(folder, { port = 0, headers = {}, onSend } = {}) {
  const server = createServer(async (request, response) => {
    try {
      // Joining to "/" first resolves every ".." inside the folder.
      const path = join(
        "/",
        decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname),
      );
      const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      const tag = `"${hash("sha1", body)}"`;
      const unchanged = request.headers["if-none-match"] === tag;
      response
        .writeHead(unchanged ? 304 : 200, {
          "Content-Type": type,
          "Cache-Control": "no-cache",
          ETag: tag,
          ...headers,
        })
        .end(unchanged ? undefined : body);
      if (!unchanged) onSend?.(path, body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const { port: chosen } = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => {
        server.close();
        server.closeAllConnections();
      };
      resolve({ address: `http://127.0.0.1:${chosen}/`, close });
    });
  });
}
