// Each guide in docs/guide/, step by step. With PICTURES=1, this takes their pictures again.
import { fileURLToPath } from "node:url";
import { expect, file, test } from "../support/fixtures.js";
import { download, grades, hand } from "../support/marking.js";
import { CASES, rightProgram } from "../support/python.js";

const PATIENCE = { timeout: 60_000 };

async function picture(page, name) {
  if (!process.env.PICTURES) return;
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url)) });
}

test("give a lesson", async ({ app, page }) => {
  await app.open("clock?marbles=27&minute=4&operation=3&code=pseudo");
  await picture(page, "clock");
  await app.goTo("Lessons");
  await app.field("Theme").selectOption("projector");
  await page.locator(".lesson-list a").first().click();
  await expect(app.id("lesson-step")).toHaveAttribute("data-step", "1");
  await page.keyboard.press("PageDown");
  await expect(app.id("lesson-step")).toHaveAttribute("data-step", "2");
  await picture(page, "lesson");
  await app.button("Share").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
});

test("set and mark homework", async ({ app, page }) => {
  await app.open("");
  await app.goTo("Set homework");
  await app.button("Triforce").click();
  await app.field("Title").fill("Homework 3: loops");
  await expect(page).toHaveURL(/title=Homework/);
  await picture(page, "assignment");
  await page.getByRole("link", { name: "Checker" }).click();
  const right = rightProgram("triforce");
  const wrong = CASES.find(({ program, cause }) => program === "triforce" && cause);
  const sources = [{ "t.py": right }, { "t.py": wrong.source }, { "t.c": "int main() {}" }];
  const students = sources.map((files, index) => [`Student ${index + 1}`, 100 + index, files]);
  await hand(app, download("class.zip", students));
  await app.id("run").click();
  await expect(app.id("run")).toContainText("again", PATIENCE);
  expect(await grades(app)).toEqual(["Student 1,10", `Student 2,${wrong.points}`, "Student 3,"]);
  await picture(page, "class");
  await app.button("Take a look").click();
  await expect(page.getByRole("heading", { name: "Student 3" })).toBeVisible();
});

test("get my program right", async ({ app, page }) => {
  await app.open("");
  await app.goTo("Check my program");
  await app.id("check-output").fill("$ ./clock\nHow many marbles? 23\n23 marbles: 91 cycles");
  await expect(app.id("verdict")).toHaveAttribute("data-cause", "trip-first");
  await picture(page, "check");
  await app.goTo("Write it in Python");
  const { source } = CASES.find(({ departure }) => departure?.minute === 5);
  await app.id("source-file").setInputFiles(file("clock.py", source));
  await app.id("run").click();
  await expect(app.id("departure")).toHaveAttribute("data-minute", "5", PATIENCE);
  await picture(page, "write");
});

test("make a reading handout", async ({ app, page }) => {
  await app.open("");
  await app.goTo("Translator");
  await app.button("New").click();
  await app.field("Title").fill("Los gatos");
  await app.id("text").fill("Los gatos negros duermen en la cocina.\nPor la noche beben leche y miran las estrellas.");
  const list =
    "el gato - cat|negro - black|dormir - sleep|la cocina - kitchen|la noche - night|beber - drink|la leche - milk";
  await app.id("glossary").fill(`${list}|mirar - look at|la estrella - star|y - and|en - in`.replaceAll("|", "\n"));
  await app.button("Find word forms").click();
  await expect(app.id("interlinear")).toContainText(/estrellas.*star/);
  await picture(page, "translator");
  await app.button("Share with pupils").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Handout", exact: true }).click();
  await expect(app.button("Print").first()).toBeEnabled();
  await expect(page.getByText("The gloss is a guess for 6 words, such as gatos.")).toBeVisible();
  await picture(page, "handout");
});

test("a page leads to its guide, and every link and picture in the manual is there", async ({ app, page, site }) => {
  await app.open("translator");
  const start = await page.getByRole("link", { name: "Guide" }).evaluate(({ href }) => href);
  expect(start).toBe(`${site.url}manual/guide/reading.html`);
  const addresses = new Set([start]);
  for (const address of addresses) {
    const [path, anchor] = address.split("#");
    const response = await fetch(path);
    expect(response.status, address).toBe(200);
    if (!path.includes("/manual/") || !path.endsWith(".html")) continue;
    const html = await response.text();
    if (anchor) expect.soft(html.includes(`id="${anchor}"`), address).toBe(true);
    for (const [, link] of html.matchAll(/<(?:a href|img src)="([^":]+)"/g)) addresses.add(new URL(link, path).href);
  }
  expect(addresses.size).toBeGreaterThan(30);
});
