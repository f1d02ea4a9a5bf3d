// Setting homework, and running the class's programs. `cargo test` has built the command line by now.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { caseText, expect, file, test } from "../support/fixtures.js";
import { grades, hand, moodle, rows } from "../support/marking.js";
import { textsIn, zipOf } from "../support/zips.js";

const root = new URL("../../..", import.meta.url).pathname;
const COMMON_CHECK = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/common-check");

/** Leaves `results.zip` in the test's folder. */
function runClass(info, assignment, programs) {
  writeFileSync(info.outputPath("class.zip"), zipOf(programs));
  const args = ["class", assignment, "class.zip", "--out", "results.zip"];
  execFileSync(COMMON_CHECK, args, { cwd: info.outputPath(), stdio: "pipe" });
}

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
    [moodle("Éva Table", 5, "clock.py")]: "input()\nprint('210 cycles')",
  };
  writeFileSync(info.outputPath("assignment.json"), await app.download("download-assignment"));
  runClass(info, "assignment.json", programs);

  await app.open("check?program=triforce");
  await app.id("check-output-file").setInputFiles(info.outputPath("results.zip"));
  await rows(app).toEqual([
    "Ada Right right",
    "Ben Wrong wrong",
    "Cleo Endless wrong",
    "Dev Broken wrong",
    "Éva Table wrong",
  ]);
  expect(await grades(app)).toEqual(["Ada Right,7", "Ben Wrong,0", "Cleo Endless,0", "Dev Broken,0", "Éva Table,0"]);
  await expect(app.id("student").nth(2)).toContainText("It does not end in time");
  await app.id("student").nth(3).click();
  await expect(app.id("student-report")).toContainText("clock.c:1:");
});

test("running a class again keeps a mark that only the command line can give", async ({ app }, info) => {
  const source = `import threading\nthreading.Thread(target=int).start()\n${caseText("python/triforce.py")}`;
  const programs = { [moodle("Ada", 1, "t.py")]: source, [moodle("Ben", 2, "t.py")]: source };
  runClass(info, "triforce", programs);
  await app.open("mark");
  await app.id("check-output-file").setInputFiles(info.outputPath("results.zip"));
  await rows(app).toEqual(["Ada right", "Ben right"]);
  await app.id("run").click();
  await expect(app.id("run")).toHaveCount(0);
  await expect(app.id("run")).toContainText("again", { timeout: 60_000 });
  expect(await grades(app)).toEqual(["Ada,10", "Ben,10"]);
});

test("the papers follow the settings, the handout has no answers, and the link checks under them", async ({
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
  await expect(page.locator(".screen").getByRole("link", { name: "Write it in Python" })).toBeVisible();
  await app.id("check-output").fill("30 marbles: 210 cycles");
  await expect(app.id("verdict")).toContainText("Still missing: 45 marbles; 23 marbles; 27 marbles; 36 marbles.");
  await app.id("check-output").fill("30 marbles: 180 cycles");
  await page.reload();
  await expect(app.id("verdict")).toHaveAttribute("data-result", "wrong");
  await expect(app.id("verdict")).toHaveAttribute("data-cause", "drop-first");
  await page.locator(".screen").getByRole("link", { name: "Write it in Python" }).click();
  await expect(page).toHaveURL(/#\/write.*input1=45/);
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

test("the teacher's words, part credit and rows by eye reach the handout and the marks", async ({ app, page }) => {
  await app.open("assignment?program=clock&input1=30&points1=8");
  await app.field("Due").fill("Friday, 9:00");
  await app.field("Your own words").fill("Use <only> push and pop.");
  await page.getByText("that a mistake keeps").click();
  await app.field("The count is one off").fill("75");
  await app.button("Add a row").click();
  const handout = String(await app.download("download-handout"));
  for (const part of ["Friday, 9:00", "Use &lt;only&gt; push and pop.", "75%", "Style", "QR code", ">http://"])
    expect(handout).toContain(part);

  await app.id("assignment-link").click();
  await hand(app, file("ada.txt", "30 marbles: 209 cycles"), file("ben.txt", "30 marbles: 210 cycles"));
  await rows(app).toEqual(["ada review", "ben review"]);
  await page.keyboard.press("n");
  await app.id("by-eye").fill("1.5");
  await page.keyboard.press("Enter");
  await page.keyboard.press("n");
  await expect(app.id("student-report").locator("h3")).toHaveText("ben");
  await app.id("by-eye").fill("2");
  await page.keyboard.press("Escape");
  expect(await grades(app)).toEqual(["ada,7.5", "ben,10"]);

  await page.getByRole("link", { name: "Set homework" }).last().click();
  await expect(app.field("Due")).toHaveValue("Friday, 9:00");
  await app.button("Add a test").click();
  await app.field("Marbles").last().fill("30");
  await expect(app.alert).toContainText("Test 2 has the same input as test 1.");
});
