// Marking classes: keeping them apart, keeping them private, and the teacher's last word.
import AxeBuilder from "@axe-core/playwright";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PHONE, expect, file, test } from "../support/fixtures.js";
import { download, grades, hand, moodle, rows } from "../support/marking.js";
import { textsIn, zipOf } from "../support/zips.js";

const WEEK_1 = "check?program=clock&assignment=1&title=Week+1&input1=30&points1=4&input2=23&points2=6";
const WEEK_2 = "check?program=clock&assignment=1&title=Week+2&input1=27&points1=10";
const RIGHT = "30 marbles: 210 cycles\n23 marbles: 130 cycles";
const student = (app, name) => app.id("student").filter({ has: app.button(name) });
const marking = (app, title) => app.id("marking").filter({ hasText: title });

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

test("a term: two classes, two weeks, a late file, an appeal, a reload and the gradebook", async ({ app, page }) => {
  const classA = (name, ben) =>
    download(name, [
      ["Ada Quill", 11, { "out.txt": RIGHT, "clock.py": "print('<b>mine')" }],
      ["Ben Reed", 12, { "out.txt": ben }],
      ["Cy Orr", 13, { "out.txt": "see my screenshot" }],
    ]);
  await app.open(WEEK_1);
  await hand(app, classA("7a.zip", "30 marbles: 210 cycles\n23 marbles: 91 cycles"));
  await rows(app).toEqual(["Ada Quill right", "Ben Reed wrong", "Cy Orr review"]);
  expect(await grades(app)).toEqual(["Ada Quill,10", "Ben Reed,4", "Cy Orr,"]);
  await expect(app.id("notice")).toContainText("without points in this download: 1 student");
  await student(app, "Ada").click();
  await expect(app.id("source")).toHaveText("print('<b>mine')");
  await page.keyboard.press("n");
  await app.id("points").fill("7,5");
  await app.field("Comment").fill("Hand in text next time.");
  await page.keyboard.press("Escape");

  await hand(
    app,
    download("7b.zip", [
      ["Eve Sato", 21, { "out.txt": RIGHT }],
      ["Fay Lund", 22, { "out.txt": "30 marbles: 210 cycles" }],
    ]),
  );
  await rows(app).toEqual(["Eve Sato right", "Fay Lund incomplete"]);
  await hand(app, file("Fay Lund.txt", "23 marbles: 130 cycles"));
  await rows(app).toEqual(["Eve Sato right", "Fay Lund right"]);

  await app.open(WEEK_2);
  await expect(app.id("marking")).toHaveCount(2);
  await expect(app.id("student")).toHaveCount(0);
  await hand(
    app,
    download("7a.zip", [
      ["Ada Quill", 31, { "out.txt": "27 marbles: 340 cycles" }],
      ["Ben Reed", 32, { "out.txt": "27 marbles: 339 cycles" }],
    ]),
  );
  await rows(app).toEqual(["Ada Quill right", "Ben Reed wrong"]);

  await app.open(WEEK_1);
  await hand(app, classA("7a again.zip", RIGHT));
  await rows(app).toEqual(["Ada Quill right", "Ben Reed right", "Cy Orr plausible"]);
  await student(app, "Cy").click();
  await app.id("points").fill("9");
  await page.reload();
  await expect(app.id("marking")).toHaveCount(3);
  expect(await grades(app)).toEqual(["Ada Quill,10", "Ben Reed,10", "Cy Orr,9"]);
  const feedback = textsIn(await app.download("download-feedback"));
  const [name, text] = Object.entries(feedback).at(-1);
  expect([name, text]).toEqual([
    expect.stringMatching(/^Cy Orr_13_assignsubmission_file[/_]/),
    expect.stringContaining("Hand in text next time."),
  ]);

  const sheet = (ada, cy) =>
    `Identifier,"Full name",Grade,"Maximum Grade"\n"Participant 11","Ada Quill",${ada},50.00\n` +
    `"Participant 13","Cy Orr",${cy},50.00\n"Participant 14","Dev Rao",,50.00\n`;
  await app.id("gradebook-file").setInputFiles(file("sheet.csv", sheet("", "")));
  await expect(app.id("gradebook")).toContainText(/Only in the marking \(1\): Ben Reed.*Only in the sheet.*Dev Rao/);
  expect(String(await app.download("download-gradebook"))).toBe(sheet(50, 45));

  await marking(app, "Week 2").click();
  expect(await grades(app)).toEqual(["Ada Quill,10", "Ben Reed,0"]);
});

/** All that a page of the same host can read. */
const storedText = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("common-programs"));
    const values = await answer(database.transaction("texts").objectStore("texts").getAll());
    return JSON.stringify([localStorage, sessionStorage]) + values.map((bytes) => new TextDecoder().decode(bytes));
  });

/** Whether the browser would ask before it closes the tab. */
const asksToStay = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("names are no other page's until they are kept, and the browser asks before they go", async ({
  app,
  page,
  context,
}) => {
  await app.open("check");
  await hand(app, CLASS);
  await grades(app);
  expect(await storedText(page)).not.toContain("Núñez");
  await app.open("clock");
  await expect.poll(() => asksToStay(page)).toBe(true);
  await app.open("check");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByTestId("verdict")).toBeVisible();
  await expect(other.getByTestId("marking")).toHaveCount(0);

  await app.id("keep").click();
  await expect(other.getByTestId("student")).toHaveCount(2);
  expect(await storedText(other)).toContain("Núñez");
  expect(await asksToStay(page)).toBe(false);
  await expect(app.id("keep-question")).toHaveCount(0);
});

test("two tabs lose nothing of each other's, and deleting can be undone", async ({ app, page, context }) => {
  await app.open(WEEK_1);
  await hand(app, CLASS);
  await app.id("keep").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByTestId("student").last().click();
  await student(app, "Ben").click();
  await Promise.all([other.getByTestId("points").fill("3"), app.id("points").fill("8")]);
  await page.keyboard.press("Escape");
  await app.button("Delete this marking").click();
  await expect(other.getByTestId("marking")).toHaveCount(0);
  await page.reload();
  await page.getByText("Deleted: 1").click();
  await app.button("Put back").click();
  expect(await grades(app)).toEqual(["<b>Ben,8", "Zoë Núñez,3"]);
});

test("a marking opens from its file in another browser, and never replaces one", async ({ app, page, browser }) => {
  await app.open(WEEK_1);
  await hand(app, CLASS);
  await student(app, "Ben").click();
  await app.id("points").fill("8");
  await page.keyboard.press("Escape");
  const saved = file("marking.json", await app.download("download-marking"));
  expect(await asksToStay(page)).toBe(false);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url().replace(/#.*/, "#/check?program=triforce"));
  await elsewhere.getByTestId("check-output-file").setInputFiles(saved);
  await expect(elsewhere.getByTestId("student").first()).toHaveAttribute("data-points", "8");
  await elsewhere.close();

  await student(app, "Ben").click();
  await app.id("points").fill("9");
  await page.keyboard.press("Escape");
  await hand(app, saved);
  await expect(app.id("marking")).toHaveCount(2);
});

test("a reading is corrected for the class, and a file that names nobody is moved", async ({ app, page }) => {
  await app.open("check?program=clock&assignment=1&input1=30&points1=10");
  const printed = { "out.txt": "lauf 7: 30 | 210 | 99 fertig" };
  await hand(
    app,
    download("7a.zip", [
      ["Ada", 1, printed],
      ["Ben", 2, printed],
      ["Cy", 3, { "out.txt": "" }],
    ]),
  );
  await rows(app).toEqual(["Ada review", "Ben review", "Cy incomplete"]);
  await app.button("Take a look").click();
  await app.field("A click marks").selectOption("cycles");
  await app.button("Mark 210 on line 1").click();
  await app.id("correct-class").click();
  await page.keyboard.press("Escape");
  await rows(app).toEqual(["Ada right", "Ben right", "Cy incomplete"]);

  await hand(app, file("output.txt", "30 marbles: 210 cycles"));
  await student(app, "output").click();
  await app.field("Move to").selectOption("Cy 3");
  await rows(app).toEqual(["Ada right", "Ben right", "Cy right"]);
  await app.id("notice").getByRole("button", { name: "Undo" }).click();
  await rows(app).toEqual(["Ada right", "Ben right", "Cy incomplete", "output review"]);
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

test("a picked folder is a class of its own, unless the teacher adds it to the last", async ({ app }, info) => {
  for (const name of ["ada", "cy"]) {
    const path = info.outputPath("clock-submissions", `clock-${name}`, "output.txt");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "30 marbles: 210 cycles");
  }
  await app.open("check");
  await hand(app, CLASS);
  await grades(app);
  await app.id("check-output-folder").setInputFiles(info.outputPath("clock-submissions"));
  await rows(app).toEqual(["ada right", "cy right"]);
  await app.button("Add them to that").click();
  await rows(app).toEqual(["<b>Ben wrong", "ada right", "cy right", "Zoë Núñez right"]);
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
  for (const title of ["Marble clock", "Check my program"]) await app.goTo(title);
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
