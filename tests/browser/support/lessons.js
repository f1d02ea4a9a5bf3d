// The lessons' files, as far as the tests need them: each step's prose, its parameters and its checks.
import { readFileSync, readdirSync } from "node:fs";

const FOLDER = new URL("../../../lessons/", import.meta.url);
const KINDS = ["say", "ask", "answer"];
const PROSE = [...KINDS, "about", "before", "goal", "after", "note"];
/** “One” is too often no figure. */
const NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve".split(" ");

const part = (kind) => ({ kind, prose: [], inputs: [], shows: [], reveals: [], sums: [], elsewhere: [] });

function read(file) {
  const head = part("head");
  const steps = [];
  for (const line of readFileSync(new URL(file, FOLDER), "utf8").split(/\r?\n/)) {
    const [, key, value] = line.match(/^([^#:][^:]*):\s*(.*)/) ?? [];
    if (!key) continue;
    if (KINDS.includes(key)) steps.push({ ...part(key), words: value, inputs: [...(steps.at(-1)?.inputs ?? [])] });
    const current = steps.at(-1) ?? head;
    if (PROSE.includes(key)) current.prose.push(value);
    // A wrong answer's own figures are wrong on purpose.
    else if (key === "wrong") current.prose.push(value.split("|")[1]);
    else if (key === "open") current.inputs = [value];
    else if (key === "set" || key.startsWith("line ")) current.inputs.push(value);
    else if (key === "check shows") current.shows.push(value);
    else if (key === "check reveals") current.reveals.push(value);
    else if (key === "check sum") current.sums.push(value);
    else if (key.startsWith("check at ")) current.elsewhere.push({ address: key.slice(9), text: value });
    else if (key.startsWith("check ")) throw new Error(`${file}: “${key}” is no check`);
  }
  return { name: file.replace(".txt", ""), head, steps };
}

export const LESSONS = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".txt"))
  .map(read);

function figures(texts) {
  const text = texts.join(" ").toLowerCase();
  const inDigits = (text.match(/\d+(,\d{3})*(\.\d+)?/g) ?? []).map((figure) => Number(figure.replaceAll(",", "")));
  const inWords = (text.match(/[a-z]+/g) ?? []).map((word) => NUMBER_WORDS.indexOf(word) + 2).filter((n) => n >= 2);
  return [...inDigits, ...inWords];
}

const backing = ({ inputs, shows, reveals, sums, elsewhere }) =>
  figures([...inputs, ...shows, ...reveals, ...sums, ...elsewhere.map(({ text }) => text)]);

/** The figures that no check or parameter has: of their own step, of its question or answer, or of the head. */
export function uncheckedFigures({ head, steps }) {
  return [head, ...steps].flatMap((current, number, parts) => {
    const partner = { ask: parts[number + 1], answer: parts[number - 1] }[current.kind];
    const backed = [head, current, partner ?? current].flatMap(backing);
    const unchecked = new Set(figures(current.prose).filter((figure) => !backed.includes(figure)));
    return unchecked.size > 0 ? [`step ${number}: ${[...unchecked].join(" ")}`] : [];
  });
}

/** All that the page shows or speaks, with single spaces. A cover takes its text out of this. */
export const pageText = (page) =>
  page.locator("#app .screen").evaluate((screen) => {
    const labelled = [...screen.querySelectorAll("[aria-label]")];
    const labels = labelled.filter((element) => element.checkVisibility({ visibilityProperty: true }));
    return ` ${[screen.innerText, ...labels.map(({ ariaLabel }) => ariaLabel)].join(" ")} `.replace(/\s+/g, " ");
  });

/** What keeps a class from seeing all of a step without scrolling. */
export const misfits = (page) =>
  page.evaluate(() => {
    const found = [];
    const bottom = document.querySelector(".screen > .controls").getBoundingClientRect().bottom;
    if (bottom > innerHeight) found.push(`the controls end at ${bottom}`);
    if (document.documentElement.scrollWidth > innerWidth) found.push("the page is too wide");
    for (const box of document.querySelectorAll(".lesson-bar, .stage, .stage *")) {
      // These keep their current line in view, or are for the teacher's hands.
      if (box.closest(".transcript, .desk, .behind-chart, .visually-hidden, .code")) continue;
      const scrolls = /auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight + 2;
      if (scrolls && box.checkVisibility({ visibilityProperty: true })) found.push(`${box.className} scrolls`);
    }
    return found;
  });
