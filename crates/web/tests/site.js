// Serves the built site as a plain static host would, and asks the program what to expect of it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

export const { SITE, HEDGEROW } = process.env;

// Like many hosts, it knows no media type for WebAssembly.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const FOLDER = "/class/7b/mazes/";

/** What the host has. A test may put other files in the site's place, or take the host away. */
export const host = { read: (name) => readFile(join(SITE, name)), isDown: false };
/** The folder of this build's code. */
export const [APP] = (await host.read("index.html")).toString().match(/app-\w+/);

const server = createServer(async ({ url, socket }, response) => {
  if (host.isDown) return socket.destroy();
  const name = url.slice(FOLDER.length).split("?")[0] || "index.html";
  const body = url.startsWith(FOLDER) && (await host.read(name).catch(() => null));
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
  response.end(body || "");
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const ROOT = `http://127.0.0.1:${server.address().port}${FOLDER}`;
after(() => server.close().closeAllConnections());

export function hedgerow(...args) {
  return execFileSync(HEDGEROW, args, { encoding: "utf8", stdio: "pipe" }).trim();
}

export async function until(what, probe) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(50)) {
    const found = await probe();
    if (found) return found;
  }
  assert.fail(`timed out waiting for ${what}`);
}

export const newId = (...options) => hedgerow("new", "--seed", "7", "--format", "id", ...options);

/** The way through a square maze: for each move its direction, and whether it is at a fork. */
export function solution(id) {
  const { path } = JSON.parse(hedgerow("solve", id, "--json"));
  const { nodes, edges } = JSON.parse(hedgerow("show", id, "--format", "graph"));
  return path.slice(1).map(([nextX, nextY], index) => {
    const [x, y] = path[index];
    const node = nodes.find((node) => node.x === x && node.y === y).id;
    const ways = edges.filter(({ source, target }) => source === node || target === node).length;
    return { dx: nextX - x, dy: nextY - y, isFork: index === 0 || ways > 2 };
  });
}
