// A plain static server that puts the site into a sub-folder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = process.env.DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));
const FOLDER = "/class/programs/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Its `root`, `types` and `headers` may be changed while it runs, and `answer` may stand in for the file at a path. */
export async function serve(root = DIST) {
  const site = { root, types: { ...TYPES }, headers: {}, answer: () => undefined, url: "", close: () => {} };
  const server = createServer(async (request, response) => {
    const asked = normalize(new URL(request.url, site.url).pathname);
    const answer = await site.answer(asked);
    if (answer) return response.writeHead(answer.status, { "content-type": answer.type }).end(answer.body);
    const path = asked.replace(/\/$/, "/index.html");
    const body =
      path.startsWith(FOLDER) && (await readFile(join(site.root, path.slice(FOLDER.length))).catch(() => null));
    // Static hosts let browsers keep a file for a while, which an update has to get past.
    response.writeHead(body ? 200 : 404, {
      "content-type": site.types[extname(path)] ?? "text/plain",
      ...site.headers,
      "cache-control": body ? "max-age=600" : "no-store",
    });
    response.end(body || "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
