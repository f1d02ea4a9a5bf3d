// What every page inherits from the shell and the shared widgets: the keys, and that nothing is lost.
import { PHONE, expect, file, test } from "../support/fixtures.js";

test.describe("the keys", () => {
  test("are the page's again after a press with the mouse", async ({ app, page }) => {
    await app.open("clock");
    const presses = [
      () => app.button("Full screen").click(),
      () => page.getByText("The state as text").click(),
      () => app.goTo("Marble clock"),
      async () => {
        await app.id("share").click();
        await app.button("Close").click();
      },
    ];
    for (const press of presses) {
      await press();
      for (const label of ["Pause", "Play"]) {
        await page.keyboard.press(" ");
        await expect(app.id("play")).toHaveText(label);
      }
    }
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    await expect(app.id("clock-state")).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("do not change a menu that was used with the mouse", async ({ app, page }) => {
    await app.open("clock?minute=5");
    await app.field("Theme").click();
    await page.keyboard.press("Escape");
    await app.field("Theme").selectOption("dark");
    await page.keyboard.press("ArrowLeft");
    await expect(app.id("clock-state")).toContainText("time: 0:04");
    await expect(app.field("Theme")).toHaveValue("dark");
  });

  test("come back on Enter, and on Escape from a text area", async ({ app, page }) => {
    await app.open("guessing-game");
    await app.field("To").fill("200");
    await page.keyboard.press("Enter");
    await page.keyboard.press("h");
    await expect(app.id("transcript")).toContainText("Is it 100?\nh");
    await app.open("guesser");
    await app.id("experiments").click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("stay with a control that was reached by Tab", async ({ app, page }) => {
    await app.open("clock");
    await app.id("step-forward").click();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.press(" ");
    await page.keyboard.press("Enter");
    await expect(app.id("clock-state")).toContainText("time: 0:03");
    await expect(app.id("play")).toHaveText("Play");
    await app.field("Theme").focus();
    await page.keyboard.press("ArrowDown");
    await expect(app.field("Theme")).toHaveValue("dark");
  });
});

test.describe("nothing is lost", () => {
  const minuteIn = (link) => Number(new URLSearchParams(link.split("?")[1]).get("minute"));
  const minuteShown = async (app) => {
    const [, hours, minutes] = (await app.id("clock-state").textContent()).match(/time: (\d+):(\d+)/);
    return 60 * hours + Number(minutes);
  };

  test("a setting reaches the address while the page plays, and so does the position", async ({ app, page }) => {
    await app.open("clock?speed=minutes");
    await app.id("play").click();
    await app.field("Step by").selectOption("hour");
    expect(await page.evaluate(() => location.hash)).toContain("unit=hour");
    const first = minuteIn(page.url());
    await expect.poll(() => minuteIn(page.url())).toBeGreaterThan(first);
    await expect(app.id("play")).toHaveText("Pause");
  });

  test("Share stops the page, and gives the link of what is on screen", async ({ app }) => {
    await app.open("clock?speed=minutes");
    await app.id("play").click();
    await expect.poll(() => minuteShown(app)).toBeGreaterThan(0);
    await app.id("share").click();
    await expect(app.id("play")).toHaveText("Play");
    await expect.poll(async () => minuteIn(await app.id("share-link").inputValue()) - (await minuteShown(app))).toBe(0);
  });

  test("the menu returns to each page as it was left, also after a reload", async ({ app, page }) => {
    const experiments = "7 1 10 5\n".repeat(300);
    await app.open("guesser");
    await app.id("experiments").fill(experiments);
    await app.goTo("Three-of-a-crime");
    await app.id("pass").click();
    const clues = () => app.id("clue").evaluateAll((all) => all.map(({ dataset }) => dataset.suspects));
    await expect.poll(clues).toHaveLength(2);
    const dealt = await clues();
    await app.goTo("Three-of-a-crime");
    expect(await clues()).toEqual(dealt);
    await page.getByRole("link", { name: "Common Programs" }).click();
    await page.reload();
    await page.getByRole("link", { name: "Three-of-a-crime" }).click();
    await expect.poll(clues).toEqual(dealt);
    await app.goTo("Number guesser");
    await expect(app.id("experiments")).toHaveValue(experiments);
    await page.reload();
    await expect(app.id("experiments")).toHaveValue(experiments);
  });

  test("a text too large for the history is back when the menu returns to it", async ({ app }) => {
    await app.open("guesser");
    await app.id("experiments-file").setInputFiles({
      name: "many.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("8 1 10 5\n".repeat(12_000)),
    });
    await expect(app.id("results")).toContainText("Seed: 8,");
    await app.goTo("Marble clock");
    await app.goTo("Number guesser");
    await expect(app.id("results")).toContainText("Seed: 8,");
  });

  test("a formula outlasts a link to the triforce, and a friend's formula", async ({ app, page }) => {
    await app.open("art?piece=formula");
    await app.field("Formula").fill("x*y*7");
    for (const link of ["#/art?piece=triforce&size=3", "#/art?formula=y-t"])
      await page.evaluate((link) => (location.hash = link), link);
    await app.button("Back to my own: x*y*7").click();
    await expect(app.field("Formula")).toHaveValue("x*y*7");
  });

  test("a lesson goes on where it was left, and Share gives its page once that is changed", async ({ app, page }) => {
    await app.open("lesson?name=art&step=2");
    await app.field("Size").first().fill("9");
    await app.id("share").click();
    await expect(app.id("share-link")).toHaveValue(/#\/art\?piece=triforce&size=9$/);
    await page.keyboard.press("Escape");
    await app.goTo("ASCII art");
    await page.getByRole("link", { name: "Lesson", exact: true }).click();
    await expect(app.id("lesson-step")).toHaveAttribute("data-step", "2");
  });

  test("progress that was forgotten can be brought back, also after a reload", async ({ app, page }) => {
    await app.open("practice?topic=clock&seed=4400");
    await app.id("reveal").click();
    await app.id("next-question").click();
    await page.getByText("Start afresh").click();
    await app.button("Forget my progress").click();
    await expect(app.id("progress")).not.toContainText("0/1");
    await page.reload();
    await page.getByText("Start afresh").click();
    await app.button("Bring it back").click();
    await page.reload();
    await expect(app.id("progress")).toContainText("0/1");
  });

  test("a large output in the checker outlasts a reload", async ({ app, page }) => {
    await app.open("check?program=clock");
    await app
      .id("check-output-file")
      .setInputFiles(file("out.txt", `${"Working on it\n".repeat(20_000)}30 marbles: 210 cycles`));
    await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
    await page.reload();
    await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
  });

  test("a text of very many short lines goes into its box a section at a time", async ({ app }) => {
    await app.open("check?program=clock");
    await app.id("check-output").evaluate((area) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "1\n".repeat(45_000));
      area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    await expect(app.id("check-output")).toHaveValue(/^(1\n){2000,5000}$/);
  });

  test("a cancelled experiment stays so, and a download names each line that has no result", async ({ app, page }) => {
    await app.open("guesser?experiments=1+1+10+5%0A1+1+x+5%0A1+1+2000000000+1000000000");
    await app.button("Cancel").click();
    await expect(app.button("Continue")).toBeVisible();
    await page.reload();
    await expect(app.button("Continue")).toBeVisible();
    expect(String(await app.download("download-results"))).toMatch(/^Seed: 1.*\n# Not finished.*\n# Not run: Line 2/);
    expect(String(await app.download("download-csv"))).toMatch(/\n,,,,"not run: Line 2.*",,\n$/);
    await app.button("Continue").click();
    await expect(app.button("Cancel")).toBeVisible();
  });

  test("a link from the checker has no user's name, and a reload has the output as it was", async ({ app, page }) => {
    const output = "ann@anns-pc:~/lab$ ./clock\n30 marbles: 210 cycles";
    await app.open("check?program=clock");
    await app.id("check-output").fill(output);
    await app.id("share").click();
    const link = await app.id("share-link").inputValue();
    expect(link).not.toContain("ann");
    await page.reload();
    await expect(app.id("check-output")).toHaveValue(output);
    await app.open(link.split("#/")[1]);
    await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
  });

  test("a link's theme lasts for the next link, but not for the next day", async ({ app, page }) => {
    await app.open("clock?theme=projector");
    await app.open("art");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "projector");
    await page.clock.setFixedTime(Date.now() + 24 * 3600_000);
    await app.open("art");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  });

  test("an address that Safari refuses is written later, and outlasts a reload meanwhile", async ({ app, page }) => {
    const refuseWrites = () =>
      page.evaluate(() => {
        history.replaceState = () => {
          throw new DOMException("Attempt to use history.replaceState() more than 100 times", "SecurityError");
        };
      });
    await app.open("clock");
    await refuseWrites();
    await page.keyboard.press("ArrowRight");
    await page.evaluate(() => delete history.replaceState);
    await expect(page).toHaveURL(/minute=1$/);
    await refuseWrites();
    await page.keyboard.press("ArrowRight");
    await page.reload();
    await expect(app.id("clock-state")).toContainText("time: 0:02");
  });
});

/** The taps carry their own times, so that a busy machine cannot stretch the gap between them. */
async function timedTaps(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return async (seconds) => {
    const [timestamp, touchPoints] = [start + seconds, [{ x: x + width / 2, y: y + height / 2 }]];
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [address, name, twoMoves] of [
    ["crime?players=human&case=1", "Pass", /moves=p,p$/],
    ["guessing-game", "Too low", /answers=ll$/],
  ]) {
    test(`a double tap on ${name} is one move`, async ({ app, page }) => {
      await app.open(address);
      const tapAt = await timedTaps(page, app.button(name));
      for (const seconds of [0, 0.2, 1]) await tapAt(seconds);
      await page.waitForTimeout(300);
      await expect(page).toHaveURL(twoMoves);
    });
  }

  test("a double tap does not press what its first tap brought under the finger", async ({ app, page }) => {
    await app.open("clock");
    const opener = app.button("How it works");
    const { x, y, width, height } = await opener.boundingBox();
    await page.addStyleTag({
      content: `dialog header button { position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px }`,
    });
    const tapAt = await timedTaps(page, opener);
    await tapAt(0);
    await expect(page.getByRole("dialog")).toBeVisible();
    await tapAt(0.2);
    await page.waitForTimeout(200);
    await expect(page.getByRole("dialog")).toBeVisible();
    await tapAt(1);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
});

test("copying works where the copy command is refused, as in Safari before 18.4", async ({ app, page }) => {
  await app.open("art?size=1");
  await page.evaluate(() => (document.execCommand = () => false));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.button("Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("# #\n #\n");
  await expect(app.alert).toHaveCount(0);
});

test("a chart is not stretched, which would turn its dots into lozenges in WebKit", async ({ app, page }) => {
  await app.open("guesser?view=growth");
  const stretch = () => page.locator(".plot svg").evaluate((svg) => svg.getScreenCTM().a / svg.getScreenCTM().d);
  await expect.poll(stretch).toBeCloseTo(1, 1);
  await page.setViewportSize({ width: 900, height: 900 });
  await expect.poll(stretch).toBeCloseTo(1, 1);
});
