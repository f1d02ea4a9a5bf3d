// The worker, which reads files and runs the checker.
import { gzipSync } from "node:zlib";
import { casePath, expect, file, test } from "../support/fixtures.js";

const SLOW_CHECK =
  "check?program=guesser&input=1+1+2000000000+1000000000" +
  "&output=Seed:+1,+min:+1,+max:+2000000000,+average+number+of+guesses:+1.000.";

test("it is not fetched until it is needed", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => /worker-.*wasm/.test(request.url()) && fetched.push(request.url()));
  for (const route of ["", "clock", "translator", "guesser", "check"]) await app.open(route);
  expect(fetched).toEqual([]);
  await app.id("check-output").pressSequentially("30 marbles: 210 cycles");
  await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
  expect(fetched).toHaveLength(1);
});

test("Cancel ends it, an edit ends it, and the next check still comes", async ({ app, page }) => {
  await app.open(SLOW_CHECK);
  await expect.poll(() => page.workers().length).toBe(1);
  await app.button("Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(app.id("verdict")).toHaveAttribute("aria-busy", "false");
  await expect(app.id("verdict")).not.toHaveAttribute("data-result");
  await app.button("Continue").click();
  await expect.poll(() => page.workers().length).toBe(1);
  const ended = page.workers()[0].waitForEvent("close");
  await app.id("example").click();
  await ended;
  await expect(app.id("verdict")).toHaveAttribute("data-result", "wrong");
});

test("a burst of input starts few of them, and leaves none behind", async ({ app, page }) => {
  let started = 0;
  page.on("worker", () => started++);
  await app.open("check?program=clock");
  await app.id("check-output").evaluate(async (area) => {
    for (let marbles = 330; marbles >= 30; marbles--) {
      area.value = `${marbles} marbles: 210 cycles`;
      area.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
  expect(started).toBeLessThan(30);
  await expect.poll(() => page.workers().length).toBe(1);
});

test.describe("where it cannot be fetched", () => {
  test.use({ expectsErrors: true });

  test("the page says so, keeps the text, and tries again", async ({ app, site }) => {
    await app.open("guesser?experiments=1+1+10+5");
    site.answer = (path) => (path.includes("worker-") ? { status: 503, type: "text/plain", body: "" } : undefined);
    await app.id("experiments-file").setInputFiles(file("lab.txt", "122 1 100 1000"));
    await expect(app.alert).toContainText("could not be loaded");
    await expect(app.id("experiments")).toHaveValue("1 1 10 5");
    site.answer = () => undefined;
    await app.id("experiments-file").setInputFiles(file("lab.txt", "122 1 100 1000"));
    await expect(app.id("results")).toContainText("5.807");
  });
});

test("a gzip file of several members is read whole", async ({ app }) => {
  await app.open("guesser");
  const members = Buffer.concat(["1 1 10 5\n", "122 1 100 1000\n"].map((line) => gzipSync(line)));
  await app.id("experiments-file").setInputFiles(file("lab.txt.gz", members));
  await expect(app.id("experiments")).toHaveValue("1 1 10 5\n122 1 100 1000\n");
});

test("damaged text points to the Encoding menu, which mends it", async ({ app }) => {
  await app.open("check?program=clock");
  await app.id("check-output-file").setInputFiles(file("out.txt", Buffer.from("30 marbles: 210 cycles\n", "utf16le")));
  await expect(app.alert.filter({ hasText: "“out.txt”" })).toContainText("Encoding");
  await app.field("Encoding").selectOption("UTF-16LE");
  await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
  await expect(app.alert).toHaveCount(0);
});

test("a workbook offers its sheets", async ({ app }) => {
  await app.open("check?program=translator");
  await app.id("check-glossary-file").setInputFiles(casePath("files/list.xlsx"));
  await expect(app.id("check-glossary")).toHaveValue(/\t/);
  await app.field("Sheet").selectOption("Empty");
  await expect(app.id("check-glossary")).toHaveValue("");
  await expect(app.alert).toContainText("is empty");
  await app.field("Sheet").selectOption("Words");
  await expect(app.id("check-glossary")).toHaveValue(/\t/);
});
