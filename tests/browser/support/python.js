// What the tests and the benchmark of Python in the page share.
import assert from "node:assert";
import { readFileSync } from "node:fs";

const caseText = (name) => readFileSync(new URL(`../../cases/python/${name}`, import.meta.url), "utf8");
export const rightProgram = (program) => caseText(`${program}.py`);

function edited(source, [old, fresh]) {
  assert(source.includes(old), old);
  return source.replaceAll(old, fresh);
}

/** The command line is tested on the same ones. */
export const CASES = JSON.parse(caseText("cases.json")).map((one) => ({
  ...one,
  source: (one.edits ?? []).reduce(edited, rightProgram(one.program)),
}));

/** Prints what it could reach of the site at this address, and of the browser's storage. */
export const prying = (url) => `import js
for name, attempt in {
    "network": lambda: (request := js.XMLHttpRequest.new(), request.open("GET", "${url}pried", False), request.send()),
    "database": lambda: js.indexedDB.open("common-programs"),
    "storage": lambda: js.localStorage.length,
    "page": lambda: js.parent.document,
}.items():
    try:
        attempt()
        print(name, "reached")
    except Exception:
        print(name, "refused")
js.fetch("${url}pried", mode="no-cors").catch(lambda error: None)
print("origin", js.origin)
`;
export const ALL_REFUSED = "network refused\ndatabase refused\nstorage refused\npage refused\norigin null\n";

/** Notes each request that such a program gets through. */
export function watchForPrying(site) {
  const pried = [];
  site.answer = (path) => void (path.endsWith("/pried") && pried.push(path));
  return pried;
}
