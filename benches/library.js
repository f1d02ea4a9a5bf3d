// How long the translator takes to open with a large library, beside a small one.
import { inPage, median, report, saved } from "./harness.js";
import { generated, sized } from "./inputs.js";

const RELOADS = 15;
const TEXT_BYTES = 3000;

/** A library's file, in which each document has a text and a glossary of its own. */
function libraryOf(count) {
  const { text, glossary } = generated();
  const lines = Array.from({ length: count }, (_, id) => [
    { document: { id: `${id}`, fields: { glossary: `${id}`, created: `${id}` } } },
    { slice: { key: `text/${id}`, text: `Week ${id}\n${sized(text, TEXT_BYTES)}` } },
    { slice: { key: `glossary/${id}`, text: sized(glossary, TEXT_BYTES) } },
  ]).flat();
  const head = { "common-programs-library": { version: 2, lines: lines.length + 1 } };
  return saved(`library-${count}.jsonl`, [head, ...lines].map((line) => JSON.stringify(line)).join("\n"));
}

function timeOpening(count) {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(".pair") || document.querySelectorAll('[data-testid="document"]').length < count)
      return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.openedMs = performance.now())));
  });
  observer.observe(document, { subtree: true, childList: true });
}

const opening = (count) =>
  inPage("translator", null, async (page) => {
    await page.getByTestId("library-file").setInputFiles(libraryOf(count));
    await page.getByTestId("saving").getByText("Saved").waitFor();
    await page.addInitScript(timeOpening, count);
    const times = [];
    while (times.length < RELOADS) {
      await page.reload();
      times.push(await (await page.waitForFunction(() => window.openedMs, null, { polling: 200 })).jsonValue());
    }
    return median(times);
  });

export async function library() {
  const [few, many] = [await opening(5), await opening(500)];
  report(
    "Translator: reload with 500 documents, to the first paint",
    `${(many / few).toFixed(2)} × the time with 5 (${many.toFixed(0)} ms, ${few.toFixed(0)} ms)`,
    "≤ 1.25",
  );
}
