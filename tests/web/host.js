// A static host on loopback, as plain as the plainest: a sub-path, no wasm type, long caching,
// and no redirect to a folder's closing slash.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = fileURLToPath(new URL("../../dist/web", import.meta.url));

const BASE = "/year%207/hoard/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** Set `folder` to swap the build, and `intercept` to answer a file in another way. */
export async function startHost(t) {
  const host = { folder: SITE, intercept: {} };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const file = pathname.slice(BASE.length) || "index.html";
    const body = await readFile(join(host.folder, file)).catch(() => undefined);
    if (!body || !`${pathname}/`.startsWith(BASE)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "max-age=86400");
    const answer = host.intercept[file.split("/").at(-1)] ?? (() => response.end(body));
    answer(response, body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(host.stop);
  return host;
}
