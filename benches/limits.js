// Every long job at the largest input that the app accepts. Only the longest task of each is reported.
import { inPage, saved } from "./harness.js";
import { generated, sized } from "./inputs.js";

const MEBIBYTE = 1024 * 1024;
const PATIENCE = { timeout: 300_000 };

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

async function settle(page) {
  await page.waitForTimeout(300);
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"], progress'), null, {
    ...PATIENCE,
    polling: 200,
  });
}

async function load(page, files) {
  for (const [id, paths] of Object.entries(files)) await page.getByTestId(`${id}-file`).setInputFiles(paths);
  await settle(page);
}

async function download(page, id) {
  const [file] = await Promise.all([
    page.waitForEvent("download", PATIENCE),
    page.getByTestId(`download-${id}`).click(),
  ]);
  await file.path();
}

function translatorJobs() {
  const { glossary, text } = generated();
  const files = {
    text: saved("largest.txt", sized(text, 50 * MEBIBYTE)),
    glossary: saved("glossary.txt", glossary),
  };
  const asWindowsSavesIt = Buffer.from(`\uFEFF${sized(text.replaceAll("\n", "\r\n"), 24 * MEBIBYTE)}`, "utf16le");
  const utf16 = saved("utf16.txt", asWindowsSavesIt);
  const entries = saved(
    "entries.txt",
    lines(1_500_000, (index) => `word${index},sense ${index},other`),
  );
  const unknown = saved(
    "unknown.txt",
    lines(2_000_000, (index) => `w${index}`),
  );
  return {
    "50 MB text: read, count, save, export": [
      "translator",
      async (page) => {
        await load(page, files);
        await download(page, "text");
        await page.getByRole("button", { name: "More exports" }).click();
        await download(page, "html");
      },
    ],
    "50 MB text: open the saved work": [
      "translator",
      async (page) => {
        await load(page, files);
        await page.getByTestId("saving").getByText("Saved").waitFor(PATIENCE);
        // The texts of a document that is not open leave the memory.
        await page.getByLabel("Sample").selectOption({ index: 1 });
        for (const title of ["Marble clock", "Translator"]) {
          await page.getByRole("button", { name: "Exercises" }).click();
          await page.getByRole("link", { name: title, exact: true }).click();
        }
        await page.getByTestId("document").click();
        await settle(page);
      },
    ],
    "50 MB text: download the library": [
      "translator",
      async (page) => {
        await load(page, files);
        await download(page, "library");
      },
    ],
    "50 MB on one line, exported as a web page and LaTeX": [
      "translator",
      async (page) => {
        await load(page, { ...files, text: saved("line.txt", sized(text, 50 * MEBIBYTE).replaceAll("\n", " ")) });
        await page.getByRole("button", { name: "More exports" }).click();
        await download(page, "html");
        await download(page, "latex");
      },
    ],
    "48 MB in UTF-16 with CR LF": ["translator", (page) => load(page, { text: utf16 })],
    "1,500,000 glossary entries": ["translator", (page) => load(page, { glossary: entries })],
    "2,000,000 unknown words": ["translator", (page) => load(page, { text: unknown })],
  };
}

function guesserJobs() {
  const experiments = saved(
    "experiments.txt",
    lines(100_000, (seed) => `${seed} 1 1000 100`),
  );
  return {
    "100,000 experiments, with downloads": [
      "guesser",
      async (page) => {
        await load(page, { experiments });
        await download(page, "results");
        await download(page, "csv");
      },
    ],
    "100,000 bad lines": [
      "guesser",
      (page) => load(page, { experiments: saved("bad.txt", "1 2 x 4\n".repeat(100_000)) }),
    ],
    "the widest table of guesses": [
      "guesser",
      (page) => load(page, { experiments: saved("wide.txt", "1 1 16777216 100000000") }),
    ],
  };
}

function clockJobs() {
  return {
    "1,000,000 marbles": [
      "clock",
      async (page) => {
        await page.getByLabel("Marbles", { exact: true }).fill("1000000");
        await page.getByText("Find the answer by experiment").click();
        await page.getByTestId("run-experiment").click();
        await page.waitForTimeout(1000);
        await page.getByRole("button", { name: "Orbits" }).click();
      },
    ],
    "sweep to 20,000, downloaded at once": [
      "clock?view=sweep",
      async (page) => {
        await page.getByLabel("To", { exact: true }).fill("20000");
        await download(page, "sweep");
      },
    ],
  };
}

function checkJobs() {
  const { glossary, text } = generated();
  const job = (program, texts) => [
    `check?program=${program}`,
    (page) =>
      load(
        page,
        Object.fromEntries(Object.entries(texts).map(([id, content]) => [`check-${id}`, saved(`${id}.txt`, content)])),
      ),
  ];
  const result = (seed) => `Seed: ${seed}, min: 1, max: 100, average number of guesses: 5.800.`;
  const words = sized(text, 32_000);
  // Dropped, since the driver's way of picking so many files is itself a long task.
  const dropClass = async (page) => {
    await page.getByTestId("check-output").evaluate(async (area) => {
      const dataTransfer = new DataTransfer();
      for (let index = 0; index < 500; index++) {
        dataTransfer.items.add(new File([`30 marbles: ${index} cycles`], `student${index}.txt`));
        await new Promise((resolve) => setTimeout(resolve));
      }
      area.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await page.getByTestId("student").nth(499).waitFor();
    await settle(page);
  };
  return {
    "check 1,000,000 marbles": job("clock", { output: "1000000 marbles: 7 cycles" }),
    "check 2 MB on one line": job("clock", { output: "30 marbles: 7 cycles ".repeat(95_000) }),
    "check 2,000 clocks": job("clock", { output: lines(2000, (index) => `${21 + index} marbles: 7 cycles`) }),
    "check 30,000 averages": job("guesser", {
      input: lines(30_000, (seed) => `${seed} 1 100 10`),
      output: lines(30_000, result),
    }),
    "check a game of 2 MB": job("guessing-game", { input: "1 100", output: "Is it 50?\nh\n".repeat(170_000) }),
    "check a triforce of 500": job("triforce", { input: "500", output: `${"# ".repeat(999)}#\n`.repeat(1000) }),
    "check 32 KB with a 2 MB glossary": job("translator", {
      input: words,
      glossary: sized(glossary, 2 * MEBIBYTE),
      output: words.replaceAll("\n", "\n---\n\n"),
    }),
    "check 500 files": ["check?program=clock", dropClass],
  };
}

export async function limits({ only = "" }) {
  const jobs = { ...translatorJobs(), ...guesserJobs(), ...clockJobs(), ...checkJobs() };
  for (const [name, [address, use]] of Object.entries(jobs)) {
    if (name.includes(only)) await inPage(address, name, use);
  }
}
