import { caseText, expect, file, test } from "./support/fixtures.js";

const verdict = (app) =>
  expect.poll(() => app.id("verdict").evaluate(({ dataset }) => `${dataset.result} ${dataset.cause}`));

test("each program links to its check, whose example has a cause and a link back", async ({ app, page }) => {
  for (const [route, cause] of Object.entries({
    clock: "trip-first",
    guesser: "last-guess",
    "guessing-game": "asks-obvious",
    art: "gap",
    translator: "no-phrases",
  })) {
    await app.open(route);
    await page.getByRole("link", { name: "Wrote this yourself?" }).click();
    await app.id("example").click();
    await verdict(app).toBe(`wrong ${cause}`);
    await app.id("verdict").getByRole("link").click();
    await expect(page).toHaveURL(new RegExp(`#/${route}\\?`));
    await expect(app.alert).toHaveCount(0);
  }
});

test("pasted output is judged as it is typed, and survives the example", async ({ app }) => {
  await app.open("check?program=guesser");
  await app.id("check-input").fill(caseText("guesser/number1.txt"));
  await app.id("check-output").fill(caseText("guesser/expected.txt"));
  await verdict(app).toBe("right glibc/down");
  await app.id("example").click();
  await app.button("Back to my own").click();
  await verdict(app).toBe("right glibc/down");
});

test("a large class's table has pages, and its count covers all of them", async ({ app }) => {
  await app.open("check?program=clock&input=30");
  await app
    .id("check-output-file")
    .setInputFiles(Array.from({ length: 101 }, (_, index) => file(`s${index}.txt`, "210 cycles")));
  await expect(app.id("tally")).toHaveText("101 right");
  await app.field("Page").fill("2");
  await expect(app.id("class").locator("tbody td:first-child")).toHaveText(["s100.txt"]);
});

test("thirty files give a table and a CSV in which names stay text", async ({ app }) => {
  await app.open("check?program=clock");
  await app.id("check-input").fill("30");
  const outputs = Array.from({ length: 28 }, (_, index) => file(`s${index}.txt`, `${index % 2 ? 210 : 29} cycles`));
  await app
    .id("check-output-file")
    .setInputFiles([file("=1+1<b>.txt", "105 cycles"), file("a.pdf", "%PDF-1.7"), ...outputs]);
  await expect(app.id("class").locator("tbody tr")).toHaveCount(30);
  await expect(app.id("class")).toContainText("=1+1<b>.txt");
  await expect(app.id("tally")).toHaveText("14 right, 15 wrong, 1 unreadable. Mistakes: 14 trip-first, 1 days");
  const csv = String(await app.download("download-class"));
  for (const row of [
    "\n'=1+1<b>.txt,wrong,days,",
    "\na.pdf,unreadable,",
    "\ns0.txt,wrong,trip-first,",
    "\ns1.txt,right,,",
  ])
    expect(csv).toContain(row);
});
