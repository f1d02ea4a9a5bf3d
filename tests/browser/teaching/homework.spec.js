// Setting homework, running the class's programs, and marking. `cargo test` has built the command line by now.
import AxeBuilder from "@axe-core/playwright";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { PHONE, caseText, expect, file, test } from "../support/fixtures.js";
import { textsIn, zipOf } from "../support/zips.js";

const root = new URL("../../..", import.meta.url).pathname;
const COMMON_CHECK = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/common-check");

const moodle = (name, id, own) => `${name}_${id}_assignsubmission_file/${own}`;
const rows = (app) =>
  expect.poll(() =>
    app.id("student").evaluateAll((all) => all.map(({ dataset }) => `${dataset.name} ${dataset.result}`)),
  );
const hand = (app, ...files) => app.id("check-output-file").setInputFiles(files);
async function grades(app) {
  await expect(app.id("class")).toHaveAttribute("aria-busy", "false");
  return String(await app.download("download-grades"))
    .trimEnd()
    .split("\r\n")
    .map((row) => row.split(",", 2).join());
}

const CLASS = file(
  "class.zip",
  zipOf({
    [moodle("Zoë Núñez", 1, "out1.txt")]: "30 marbles: 210 cycles",
    [moodle("Zoë Núñez", 1, "out2.txt")]: "23 marbles: 130 cycles",
    [moodle("Zoë Núñez", 1, "clock.c")]: "int main() {}",
    [moodle("<b>Ben", 2, "out1.txt")]: "30 marbles: 210 cycles",
    [moodle("<b>Ben", 2, "out2.txt")]: "23 marbles: 91 cycles",
    "__MACOSX/._x": "",
  }),
);

test("an assignment is set, a class's programs are run, and the page gives their grades", async ({ app }, info) => {
  await app.open("assignment?program=clock");
  for (const number of [5, 3, 1]) await app.button(`Remove test ${number}`).click();
  await app.field("Points").last().fill("5");
  await app.field("Seconds a run").fill("2");
  const clock = caseText("programs/clock.c");
  const programs = {
    [moodle("Ada Right", 1, "clock.c")]: clock,
    [moodle("Ben Wrong", 2, "clock.c")]: `#define TRIP_FIRST\n${clock}`,
    [moodle("Cleo Endless", 3, "clock.c")]: "int main(void) { for (;;); }",
    [moodle("Dev Broken", 4, "clock.c")]: "int main( {",
    [moodle("Éva Half", 5, "clock.py")]: "input()\nprint('210 cycles')",
  };
  writeFileSync(info.outputPath("assignment.json"), await app.download("download-assignment"));
  writeFileSync(info.outputPath("class.zip"), zipOf(programs));
  execFileSync(COMMON_CHECK, "class assignment.json class.zip --out results.zip".split(" "), {
    cwd: info.outputPath(),
    stdio: "pipe",
  });

  await app.open("check?program=triforce");
  await app.id("check-output-file").setInputFiles(info.outputPath("results.zip"));
  await rows(app).toEqual([
    "Ada Right right",
    "Ben Wrong wrong",
    "Cleo Endless wrong",
    "Dev Broken wrong",
    "Éva Half wrong",
  ]);
  expect(await grades(app)).toEqual([
    "\uFEFFstudent,points",
    "Ada Right,7",
    "Ben Wrong,0",
    "Cleo Endless,0",
    "Dev Broken,0",
    "Éva Half,5",
  ]);
  await expect(app.id("student").nth(2)).toContainText("It does not end in time");
  await app.id("student").nth(3).click();
  await expect(app.id("student-report")).toContainText("clock.c:1:");
});

test("the papers follow the settings, only the key has answers, and the link checks under them", async ({
  app,
  page,
}) => {
  await app.open("assignment");
  await app.field("Marbles").first().fill("5");
  await expect(app.alert).toContainText("Test 1: ");
  await expect(app.id("download-key")).toBeDisabled();
  await app.field("Marbles").first().fill("45");
  await page.getByLabel("Lower trays may empty first").uncheck();
  await page.reload();
  await expect(app.id("handout")).toContainText("Test 1, 2 points: 45 marbles");
  expect(String(await app.download("download-handout"))).not.toContain("1302");
  expect(String(await app.download("download-key"))).toContain("45 marbles: 1302 cycles");
  expect(textsIn(await app.download("download-inputs"))["test-1/input.txt"]).toBe("45\n");

  await app.id("assignment-link").click();
  await app.id("check-output").fill("30 marbles: 210 cycles");
  await expect(app.id("verdict")).toContainText("Still missing: 45 marbles; 23 marbles; 27 marbles; 36 marbles.");
  await app.id("check-output").fill("30 marbles: 180 cycles");
  await page.reload();
  await expect(app.id("verdict")).toHaveAttribute("data-result", "wrong");
  await expect(app.id("verdict")).toHaveAttribute("data-cause", "drop-first");
});

test("an assignment file opens on both pages, and another file says what it is not", async ({ app }) => {
  await app.open("assignment?program=triforce&title=Week+2&input1=7");
  const saved = file("assignment.json", await app.download("download-assignment"));
  await app.open("assignment");
  await app.id("assignment-file").setInputFiles(file("a.json", "{}"));
  await expect(app.alert).toContainText("no assignment file");
  await app.id("assignment-file").setInputFiles(saved);
  await expect(app.field("Size")).toHaveValue("7");
  await app.open("check");
  await hand(app, saved);
  await expect(app.id("assignment")).toContainText("Week 2 1 test, 1 point");
});

test("the table takes late files, survives a reload, and can be cleared and put back", async ({ app, page }) => {
  await app.open("check?program=clock&assignment=1&input1=30&input2=23&points2=3");
  await hand(app, CLASS);
  await rows(app).toEqual(["<b>Ben wrong", "Zoë Núñez right"]);
  await hand(app, file("cleo.txt", "22 marbles: 22 cycles"));
  const all = ["<b>Ben wrong", "cleo unreadable", "Zoë Núñez right"];
  await rows(app).toEqual(all);
  await app.open("check");
  await rows(app).toEqual(all);
  expect(await grades(app)).toEqual(["\uFEFFstudent,points", "<b>Ben,1", "cleo,0", "Zoë Núñez,4"]);
  const feedback = textsIn(await app.download("download-feedback"));
  expect(Object.keys(feedback)).toEqual(["_b_Ben.txt", "cleo.txt", "Zoë Núñez.txt"]);
  expect(feedback["cleo.txt"]).toContain("Still missing: 30 marbles; 23 marbles.");

  await app.id("student").first().click();
  await app.button("Remove this file").last().click();
  await expect(app.id("student").first()).toContainText("1 input missing");
  await app.button("Put back").click();
  await rows(app).toEqual(all);
  await app.button("Clear the table").click();
  await app.button("Put back").click();
  await rows(app).toEqual(all);
  await app.button("Clear the table").click();
  await expect(app.id("verdict")).toBeVisible();
  await page.reload();
  await hand(app, file("dev.txt", "x"), file("eve.txt", "x"));
  await expect(app.id("student")).toHaveCount(2);
});

test("the commonest mistake leads to its place in the app, and Back to the table", async ({ app, page }) => {
  await app.open("check");
  await hand(app, CLASS);
  await expect(app.id("mistake")).toHaveAttribute("data-cause", "trip-first");
  await app.id("mistake").getByRole("link").click();
  await expect(page).toHaveURL(/#\/clock\?marbles=23&minute=719/);
  await page.goBack();
  await expect(app.id("student")).toHaveCount(2);
});

test("a folder is picked, and two tabs lose nothing of each other's", async ({ app, page, context }, info) => {
  for (const name of ["ada", "ben"]) {
    const path = info.outputPath("clock-submissions", `clock-${name}`, "output.txt");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "30 marbles: 210 cycles");
  }
  await app.open("check");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByTestId("check-output-file").setInputFiles(CLASS);
  await expect(other.getByTestId("student")).toHaveCount(2);
  await page.bringToFront();
  await app.id("check-output-folder").setInputFiles(info.outputPath("clock-submissions"));
  await rows(app).toEqual(["<b>Ben wrong", "ada right", "ben right", "Zoë Núñez right"]);
});

test("a dropped folder is read with its paths", async ({ app, page, context }, info) => {
  mkdirSync(info.outputPath("7b", "Ada"), { recursive: true });
  writeFileSync(info.outputPath("7b", "Ada", "out.txt"), "30 marbles: 210 cycles");
  await app.open("check");
  const session = await context.newCDPSession(page);
  const data = { items: [], files: [info.outputPath("7b")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 500, data });
  await rows(app).toEqual(["Ada right"]);
});

test("a zip that is damaged or past a limit is refused, and the table stays", async ({ app }) => {
  await app.open("check");
  await hand(app, CLASS);
  await expect(app.id("student")).toHaveCount(2);
  await hand(app, file("cut.zip", CLASS.buffer.subarray(0, 200)));
  await expect(app.alert).toContainText("“cut.zip”: This zip archive");
  await hand(
    app,
    file("many.zip", zipOf(Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`s${at}.txt`, ""])))),
  );
  await expect(app.alert).toContainText("more than 1,000 students");
  await expect(app.id("student")).toHaveCount(2);
});

test("without storage the table still works, and says that it will not last", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: null }));
  await app.open("check");
  await hand(app, CLASS);
  await expect(app.alert).toContainText("gone after a reload");
  await hand(app, file("cleo.txt", "30 marbles: 210 cycles"));
  await expect(app.id("student")).toHaveCount(3);
});

test.describe("on a phone", { tag: "@all" }, () => {
  test.use(PHONE);
  test("the table and a report fit, and pass axe", async ({ app, page }) => {
    await app.open("check?assignment=1");
    await hand(app, CLASS);
    await expect(app.id("student")).toHaveCount(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await app.id("student").first().tap();
    await expect(app.id("student-report")).toContainText("Still missing: 21 marbles");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});
