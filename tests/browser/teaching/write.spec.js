// Python in the page. Starting it takes seconds, so each test does much with one start.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { expect, file, test } from "../support/fixtures.js";
import { violations } from "../support/flaws.js";
import { download, grades, hand } from "../support/marking.js";
import { ALL_REFUSED, CASES, prying, rightProgram, watchForPrying } from "../support/python.js";

const PATIENCE = { timeout: 60_000 };
const TABS = {
  clock: "Clock",
  guesser: "Guesser",
  "guessing-game": "Game",
  triforce: "Triforce",
  translator: "Translator",
};
const ONE_QUICK_TEST = "assignment=1&seconds=1&input1=3";

const open = (app, source) => app.id("source-file").setInputFiles(file("program.py", source));
const saved = async (app) => String(await app.download("download-source"));
const settled = (app) => expect(app.id("verdict")).toHaveAttribute("aria-busy", "false", PATIENCE);

async function run(app, source, button = "run") {
  await open(app, source);
  await app.id(button).click();
  await settled(app);
}

async function type(app, page, text) {
  await expect(app.id("editor")).toHaveAttribute("aria-busy", "false");
  await app.id("editor").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

test("each case has the command line's verdict, and marks its line", async ({ app, page }) => {
  test.slow();
  await app.open("write");
  for (const { name, program, source, verdict, cause, advice, departure, fault } of CASES) {
    await test.step(`${program}, ${name}`, async () => {
      await app.button(TABS[program]).first().click();
      await run(app, source);
      await expect(app.id("verdict")).toHaveAttribute("data-result", verdict);
      if (cause) await expect(app.id("verdict")).toHaveAttribute("data-cause", new RegExp(cause));
      if (advice) await expect(app.id("verdict")).toContainText(advice);
      if (verdict !== "wrong") await expect(app.id("departure").or(app.id("fault"))).toHaveCount(0);
      if (departure) await expect(page.locator(".ace_gutter-cell.lit")).toHaveText(String(departure.line));
      if (departure?.words) await expect(app.id("departure")).toContainText(departure.words);
      if (departure?.minute) await expect(app.id("departure")).toHaveAttribute("data-minute", String(departure.minute));
      if (fault) await expect(page.locator(".ace_gutter-cell.faulty")).toHaveText(String(fault.line));
      if (fault) await expect(app.id("fault")).toContainText(fault.words);
    });
  }
});

test("a student steps through a run, types its input, and shares pictures that wait for a press", async ({
  app,
  page,
}) => {
  await app.open("write?program=clock");
  await app.id("run").click();
  await expect(app.id("verdict")).toHaveAttribute("data-result", "wrong", PATIENCE);
  await run(app, CASES.find(({ name }) => name === "queue-trays").source);
  await expect(app.id("clock-state")).toContainText(/tray 1: 1 2 3 4\n.*moving: 5$/s);
  await app.id("step-back").click();
  await expect(app.id("clock-state")).not.toContainText("moving");
  await expect(page.locator(".ace_gutter-cell.lit")).toHaveText("14");
  expect(await violations(page)).toEqual([]);

  await app.button("Game").click();
  const chance = "import random\nprint(random.random())\n";
  await run(app, chance + rightProgram("guessing-game"), "by-hand");
  const [drawn] = (await app.id("transcript").textContent()).split("\n");
  for (const [line, reply] of [
    ["1 8", "Is it 4?"],
    ["h", "Is it 2?"],
    ["l", "I win, it's 3"],
  ]) {
    await app.field("Input").fill(line);
    await page.keyboard.press("Enter");
    await expect(app.id("transcript")).toContainText(reply);
  }
  await expect(app.id("transcript")).toContainText(drawn);
  await expect(app.id("turns")).toContainText("4 too high");

  await app.button("Art").first().click();
  await run(
    app,
    'import time\nwhile True:\n    for face in "<i>", "<b>":\n        print(face * 999)\n        time.sleep(9)\n',
  );
  for (const face of ["<b>", "<i>"]) await expect(app.id("art")).toContainText(face);
  await expect(app.id("fault")).toHaveCount(0);
  const link = page.url().split("#/")[1];
  await page.evaluate(() => localStorage.clear());
  await app.open(link);
  await expect(app.id("linked")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});

test.describe("with refusals on the console", () => {
  test.use({ expectsErrors: true });

  test("a program reaches nothing, and each runaway ends with its cause", async ({ app, site }) => {
    const pried = watchForPrying(site);
    await app.open(`write?program=triforce&${ONE_QUICK_TEST}`);
    await run(app, prying(site.url), "by-hand");
    await expect(app.id("transcript")).toHaveText(ALL_REFUSED);
    for (const [source, cause, line] of [
      ["while True:\n    try:\n        while True: pass\n    except: pass", "time-limit", 3],
      ["print(sum(range(10**14)))", "time-limit", 0],
      ["while True: print('#' * 70)", "output-limit", 1],
      ["file = open('log', 'w')\nwhile True: file.write('#' * 99999)", "output-limit", 2],
      ["hoard = []\nwhile True: hoard.append(bytearray(10**8))", "memory-limit", 2],
    ]) {
      await run(app, source);
      await expect(app.id("verdict")).toHaveAttribute("data-cause", new RegExp(cause));
      await expect(app.id("fault")).toHaveAttribute("data-line", String(line));
    }
    await open(app, "while True: pass");
    await app.id("run").click();
    await app.id("stop").click();
    await run(app, rightProgram("triforce"));
    await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
    expect(pried).toEqual([]);
  });

  test("what is missing is named, and the code can still be written", async ({ app, page, site }, info) => {
    site.answer = (path) => (/ace\.js|\.asm\.wasm/.test(path) ? { status: 404, type: "text/plain" } : undefined);
    await app.open("write");
    await expect(app.id("editor")).toContainText("The editor could not be fetched");
    await app.field("Your program").fill("print(1)");
    await app.id("run").click();
    await expect(app.alert).toContainText("pyodide.asm.wasm");
    expect(await saved(app)).toBe("print(1)");

    writeFileSync(info.outputPath("copy.html"), await page.evaluate(() => window.commonPrograms.offlineCopy()));
    await page.goto(`${pathToFileURL(info.outputPath("copy.html"))}#/write`);
    await app.id("run").click();
    await expect(app.alert).toContainText("too large for the offline file");
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow", expectsErrors: true });

  test("Python is fetched at its first need, and then works offline", async ({ app, page, site }) => {
    const asked = [];
    site.answer = (path) => void asked.push(path);
    await app.open("check");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(asked.filter((path) => path.includes("on-need"))).toEqual([]);
    await app.open("write?program=triforce");
    await run(app, rightProgram("triforce"));
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    site.close();
    await page.reload();
    await app.id("run").click();
    await expect(app.id("verdict")).toHaveAttribute("data-result", "right", PATIENCE);
    await expect(page.locator(".ace_editor")).toBeVisible();
  });
});

test("code outlasts a reload, a link, a file and another tab", async ({ app, page, site, context }) => {
  await app.open("write?program=triforce");
  await type(app, page, "# mine");
  await page.reload();
  expect(await saved(app)).toBe("# mine");
  await app.open("write?program=triforce&source=%23+theirs");
  expect(await saved(app)).toBe("# theirs");
  await app.button("Back to my own").click();
  await open(app, "# a file");
  await expect(app.id("editor")).toContainText("# a file");
  await app.button("Versions").click();
  await app.button("Go back to version 1").click();
  await expect(app.id("editor")).toContainText("# mine");

  const other = await context.newPage();
  await other.goto(`${site.url}#/write?program=triforce`);
  await type({ id: (id) => other.getByTestId(id) }, other, "# the other tab");
  await expect(app.id("editor")).toContainText("# the other tab");
  const later = "v=2&source=later";
  await other.evaluate((later) => localStorage.setItem("common-programs/write/triforce", later), later);
  await type(app, page, "# older release");
  await expect(app.alert).toContainText("This code is not kept");
  expect(await page.evaluate(() => localStorage.getItem("common-programs/write/triforce"))).toBe(later);
});

test("a class gets the command line's marks, and no student meets another's traces", async ({ app }) => {
  const cases = CASES.filter(({ program }) => program === "triforce");
  const right = rightProgram("triforce");
  const leaveTraces = "import js, math\njs.trace = math.trace = 1\nopen('/tmp/trace', 'w').close()\n";
  const seekTraces =
    "import js, math, os\nassert not (hasattr(js, 'trace') or hasattr(math, 'trace') or os.path.exists('/tmp/trace'))\n";
  const students = [
    ...[1, 2, 3, 4].map((number) => [`Ada ${number}`, { "t.py": leaveTraces + right }, "10"]),
    ["Bo", { "t.py": seekTraces + right }, "10"],
    ...cases.map(({ source, points }, index) => [`Case ${index}`, { "hw.py": source }, points]),
    ["Data", { "t.py": `open("signs.json")\n${right}`, "signs.json": "{}" }, ""],
    ["Modules", { "src/main.py": "import string", "src/string.py": right, "setup.py": "print('setup')" }, "10"],
    ["Other", { "t.c": "int main() {}" }, ""],
    ["Table", { "t.py": right.replace("\n", "\nassert size in (1, 3, 6, 11)\n") }, "0"],
  ];
  await app.open("check?program=triforce");
  await hand(
    app,
    download(
      "class.zip",
      students.map(([name, files], index) => [name, 100 + index, files]),
    ),
  );
  await app.id("run").click();
  await expect(app.id("run")).toContainText("again", PATIENCE);
  expect(await grades(app)).toEqual(students.map(([name, , points]) => `${name},${points}`));
  await expect(app.id("other-languages")).toContainText("common-check");
});

test("a class of each other exercise gets the command line's marks @all", async ({ app }) => {
  test.slow();
  for (const program of Object.keys(TABS).filter((program) => program !== "triforce")) {
    const cases = CASES.filter((one) => one.program === program && one.points);
    await app.open(`check?program=${program}&assignment=1`);
    await hand(
      app,
      download(
        "class.zip",
        cases.map(({ source }, index) => [`Case ${index}`, 100 + index, { "hw.py": source }]),
      ),
    );
    await app.id("run").click();
    await expect(app.id("run")).toContainText("again", { timeout: 120_000 });
    expect(await grades(app)).toEqual(cases.map(({ points }, index) => `Case ${index},${points}`));
  }
});

test("the browser asks before code that could not be stored is closed", async ({ app, page }) => {
  await app.open("write");
  const isAsking = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await type(app, page, "print(1)");
  expect(await isAsking()).toBe(false);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await type(app, page, "print(2)");
  await expect(app.alert).toContainText("This code is not kept");
  expect(await isAsking()).toBe(true);
});
