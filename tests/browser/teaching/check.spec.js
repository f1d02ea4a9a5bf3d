import { caseText, expect, file, test } from "../support/fixtures.js";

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

test("a large class's table has a row for each, in the order of their numbers", async ({ app }) => {
  await app.open("check?program=clock&input=30");
  await app
    .id("check-output-file")
    .setInputFiles(Array.from({ length: 101 }, (_, index) => file(`s${index}.txt`, "210 cycles")));
  await expect(app.id("tally")).toHaveText("101 right");
  await expect(app.id("class").locator("tbody td:first-child")).toHaveText(
    Array.from({ length: 101 }, (_, index) => `s${index}`),
  );
});

test("thirty files give a table and a CSV in which names stay text", async ({ app }) => {
  await app.open("check?program=clock");
  await app.id("check-input").fill("30");
  const outputs = Array.from({ length: 28 }, (_, index) => file(`s${index}.txt`, `${index % 2 ? 210 : 29} cycles`));
  await app
    .id("check-output-file")
    .setInputFiles([file("=1+1<b>.txt", "105 cycles"), file("a.pdf", "%PDF-1.7"), ...outputs]);
  await expect(app.id("class").locator("tbody tr")).toHaveCount(30);
  await expect(app.id("class")).toContainText("=1+1<b>");
  await expect(app.id("tally")).toHaveText("14 right, 15 wrong, 1 needs a look");
  await expect(app.id("mistake")).toHaveText([
    /The tipping marble returns too soon14 students/,
    /Days are counted, not cycles1 student/,
  ]);
  const csv = String(await app.download("download-class"));
  for (const row of [
    "\n'=1+1<b>.txt,wrong,days,",
    "\na.pdf,unreadable,",
    "\ns0.txt,wrong,trip-first,",
    "\ns1.txt,right,,",
  ])
    expect(csv).toContain(row);
});

test("the link from each page carries that page's input", async ({ app, page }) => {
  for (const [address, program, input] of [
    ["clock?marbles=45", "clock", "45"],
    ["guesser?experiments=7+1+10+50", "guesser", /^7 1 10 50\s*$/],
    ["guessing-game?min=-4&max=9", "guessing-game", "-4 9"],
    ["art?size=7", "triforce", "7"],
    ["crime", "crime", ""],
    ["translator?text=gou+aeu&glossary=aeu,get,want&order=2", "translator", "gou aeu"],
  ]) {
    await app.open(address);
    await page.getByRole("link", { name: "Wrote this yourself?" }).click();
    await expect(page).toHaveURL(new RegExp(`#/check\\?program=${program}\\b`));
    await expect(app.id("check-input")).toHaveValue(input);
  }
  await expect(app.id("check-glossary")).toHaveValue("aeu,get,want");
  await expect(app.field("Sense order")).toHaveValue("2");
});

test("one program's input stays out of another's, and is there again after a reload", async ({ app, page }) => {
  await app.open("check?program=clock&input=30&output=210");
  await verdict(app).toBe("right ");
  await app.button("Triforce").click();
  await expect(app.id("check-input")).toHaveValue("");
  await expect(app.id("check-output")).toHaveValue("");
  await page.reload();
  await app.button("Clock").click();
  await expect(app.id("check-input")).toHaveValue("30");
  await verdict(app).toBe("right ");
});

test("a doubtful reading is settled by a click, which a reload keeps", async ({ app, page }) => {
  await app.open("check?program=clock");
  await app.id("check-output").fill("Wie viele Murmeln? 30\nNach 2520 Stunden oder 210 Zyklen");
  await verdict(app).toBe("unreadable ");
  await app.button("Mark 210 on line 2 as cycles").click();
  await verdict(app).toBe("right ");
  await page.reload();
  await expect(app.id("read-as")).toHaveText("30 marbles (line 1), 210 cycles (line 2)");
  await expect(app.id("reading").locator(".taken")).toHaveText(["30", "210"]);
  await app.button("Undo my corrections").click();
  await verdict(app).toBe("unreadable ");
});

test("C rules out an unknown generator, and a cause is shown by its title", async ({ app }) => {
  await app.open("check?program=guesser&language=c");
  await app.id("check-output").fill(caseText("outputs/guesser-srand-time/output.txt"));
  await verdict(app).toBe("wrong ");
  await app.field("Written in").selectOption("any");
  await verdict(app).toBe("plausible ");
  await app.open("check?program=crime");
  await app.id("example").click();
  await verdict(app).toBe("wrong wrong-count");
  await expect(app.id("verdict").locator(".callout b")).toHaveText("A count is not true.");
});

test("of 100,000 lines, the marked ones are shown and a gap opens", async ({ app }) => {
  const lines = Array.from({ length: 100_000 }, (_, index) => `minute ${index + 1} has gone by, and nothing is wrong`);
  await app.open("check?program=clock");
  await app.id("check-output-file").setInputFiles(file("out.txt", `Marbles? 30\n${lines.join("\n")}\n210 cycles`));
  await expect(app.id("read-as")).toHaveText("30 marbles (line 1), 210 cycles (line 100002)", { timeout: 30_000 });
  await expect(app.id("reading").locator(".line")).toHaveCount(6);
  await app.button("99,996 lines more").click();
  await expect(app.id("reading").locator(".line")).toHaveCount(66);
});

test("a file that is dropped on the verdict is opened", async ({ app, page }) => {
  await app.open("check?program=clock");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["30 marbles: 14 cycles"], "out.txt"));
    return transfer;
  });
  await app.id("verdict").dispatchEvent("drop", { dataTransfer });
  await verdict(app).toBe("wrong front-only");
});

test("on a phone the verdict is in view after a paste", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const [address, output] of [
    ["clock", "30 marbles: 210 cycles"],
    ["translator&input=gou&glossary=gou,I", "Source:  gou\nEnglish: I"],
  ]) {
    await app.open(`check?program=${address}`);
    await app.id("check-output").fill(output);
    await verdict(app).toBe("right ");
    const isOnTop = (badge) => {
      const { left, bottom } = badge.getBoundingClientRect();
      return badge.contains(document.elementFromPoint(left + 5, bottom - 5));
    };
    await expect.poll(() => app.id("verdict").locator(".badge").evaluate(isOnTop)).toBe(true);
  }
});
