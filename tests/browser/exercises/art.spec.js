import { TIGHT_SCREENS, expect, expectInView, test } from "../support/fixtures.js";

test("triforces are exact, fit the screen, and are copied and saved", async ({ app, page }) => {
  await app.open("art");
  const pictures = {
    5: "######### #########\n #######   #######\n  #####     #####\n   ###       ###\n    #         #\n     #########\n      #######\n       #####\n        ###\n         #\n",
    1: "# #\n #\n",
    2: "### ###\n #   #\n  ###\n   #\n",
    3: "##### #####\n ###   ###\n  #     #\n   #####\n    ###\n     #\n",
  };
  for (const [size, picture] of Object.entries(pictures)) {
    await app.field("Size").fill(size);
    await expect.poll(() => app.id("art").textContent()).toBe(picture);
  }
  expect([await app.copied("Copy"), String(await app.download("download-art"))]).toEqual([pictures[5], pictures[5]]);
  await app.field("Size").fill("500");
  await expect(page.getByRole("slider", { name: "Size" })).toHaveAttribute("aria-valuetext", "500");
  await expect
    .poll(async () => (await app.id("art").boundingBox()).height)
    .toBeLessThan((await page.locator(".terminal").boundingBox()).height);
  const png = await app.download("download-png");
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16) > 3000]).toEqual(["PNG", true]);
});

test("the lesson counts a row", async ({ app, page }) => {
  await app.open("art?size=3");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => app.id("lesson").textContent()).toBe("#####·#####\n·###···###\n");
  await expect(app.id("counts")).toContainText("gap2i + 13");
});

test("an animation plays, stops when paused, and its link gives the same frame", async ({ app, page }) => {
  await app.open("art?piece=triforce-3d");
  const first = await app.id("art").textContent();
  expect(await app.frames()).toBe(0);
  await page.keyboard.press("Space");
  await expect.poll(() => app.id("art").textContent()).not.toBe(first);
  await page.keyboard.press("Space");
  await expect.poll(app.frames).toBe(0);
  const paused = await app.id("art").textContent();
  await page.reload();
  expect(await app.id("art").textContent()).toBe(paused);
});

test("a mistake in a formula takes the picture away, and loses no typing", async ({ app, page }) => {
  const halves = `${" ".repeat(40)}${"@".repeat(40)}\n`.repeat(40);
  const expectNoPicture = async () => {
    await expect(app.alert).toContainText("At character 11");
    await expect(app.field("Formula")).toHaveValue("sign(x) + q");
    await expect(app.id("art")).toHaveCount(0);
    for (const name of ["Copy", "Save text", "Save picture"]) await expect(app.button(name)).toBeDisabled();
  };
  await app.open("art?piece=formula");
  await app.field("Formula").fill("sign(x) + q");
  await expectNoPicture();
  await page.reload();
  await expectNoPicture();
  await app.field("Formula").fill("sign(x)");
  await expect.poll(() => app.id("art").textContent()).toBe(halves);
  await expect(app.alert).toHaveCount(0);
});

test("what is typed or turned during play is kept, also behind another tab", async ({ app, page }) => {
  await app.open("art?size=7&outline=1");
  await app.button("Endless tunnel").click();
  await app.field("Twist").fill("-8");
  await app.button("Make your own").click();
  await expect(app.button("Pause")).toBeVisible();
  await app.field("Formula").fill("x * y");
  await expect(page).toHaveURL(/formula=x/);
  await expect(app.button("Pause")).toBeVisible();
  await page.reload();
  await expect(app.field("Formula")).toHaveValue("x * y");
  await app.button("Endless tunnel").click();
  await expect(page).toHaveURL(/piece=tunnel/);
  await page.reload();
  await expect(app.field("Twist")).toHaveValue("-8");
  await app.button(/^Triforce/).click();
  await expect(app.field("Size")).toHaveValue("7");
  await expect(app.field("Outline")).toBeChecked();
  await app.button("Make your own").click();
  await expect(app.field("Formula")).toHaveValue("x * y");
});

test("Enter leaves the formula, and an example leaves a way back to it", async ({ app, page }) => {
  await app.open("art?piece=formula");
  await app.field("Formula").fill("sin(9*x - t)");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await app.button("Heart").click();
  await app.button("Chess").click();
  await page.reload();
  await app.button("Back to my own").click();
  await expect(app.field("Formula")).toHaveValue("sin(9*x - t)");
});

test("a refused size leaves no picture and no counts", async ({ app }) => {
  await app.open("art?row=2");
  await app.field("Size").fill("10.5");
  await expect(app.alert).toContainText("10.5");
  for (const id of ["art", "counts"]) await expect(app.id(id)).toHaveCount(0);
  await expect(app.id("download-png")).toBeDisabled();
});

test("the lesson steps through the picture as it is decorated", async ({ app, page }) => {
  for (const [decoration, counts] of [
    ["outline=1", "Lower loop: i = 2"],
    ["fill=ab&upright=1", "Lower loop: i = 0"],
    ["levels=2", "Band 3: i = 2"],
  ]) {
    await app.open(`art?size=3&${decoration}`);
    const picture = await app.id("art").textContent();
    for (let rows = picture.split("\n").length - 1; rows > 0; rows--) await page.keyboard.press("PageDown");
    await expect(app.id("step-forward")).toBeDisabled();
    await page.reload();
    expect(await app.id("lesson").textContent()).toBe(picture.replaceAll(" ", "·"));
    expect(await app.id("art").textContent()).toBe(picture);
    await expect(app.id("counts")).toContainText(counts);
  }
});

test("the Mandelbrot zoom is a picture at its deepest", async ({ app }) => {
  for (const place of [1, 2, 3]) {
    await app.open(`art?piece=mandelbrot&place=${place}&depth=10&detail=20&ms=15700`);
    expect((await app.id("art").textContent()).replace(/\s/g, "").length).toBeGreaterThan(1600);
  }
});

test("the size has one name, a number keyboard, and a slider that reaches each small size", async ({ app, page }) => {
  await app.open("art");
  await expect(app.field("Size")).toHaveAttribute("inputmode", "numeric");
  const slider = page.getByRole("slider", { name: "Size" });
  const { width, height } = await slider.boundingBox();
  const reached = new Set();
  for (let x = 2; x < width; x += 3) {
    await slider.click({ position: { x, y: height / 2 } });
    reached.add(Number(await app.field("Size").inputValue()));
  }
  expect([...reached]).toEqual(expect.arrayContaining([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 500]));
});

test("a PNG fills a slide", async ({ app }) => {
  for (const view of ["size=1", "size=5", "piece=tunnel"]) {
    await app.open(`art?${view}`);
    const png = await app.download("download-png");
    expect(Math.min(png.readUInt32BE(16), png.readUInt32BE(20)), view).toBeGreaterThanOrEqual(1080);
  }
});

for (const [name, screen, theme] of TIGHT_SCREENS) {
  test.describe(`on ${name}`, { tag: "@all" }, () => {
    test.use(screen);

    test("the picture is in sight together with its controls", async ({ app, page }) => {
      for (const [view, ...parts] of [
        ["size=4&row=1", app.id("counts")],
        ["size=2&levels=4&row=9", app.id("counts")],
        ["piece=mandelbrot", app.field("Detail")],
        ["piece=formula", app.field("Formula"), app.button("Heart"), app.button("Make your own")],
      ]) {
        await app.open(`art?${view}&theme=${theme}`);
        for (const part of [page.locator(".picture"), app.id("play"), ...parts]) await expectInView(part);
      }
      await app.open(`art?theme=${theme}`);
      await app.field("Outline").click();
      await expectInView(page.locator(".picture"));
    });

    test("a formula's field shows all of an example, and its mistake is in sight", async ({ app }) => {
      await app.open(`art?piece=formula&theme=${theme}`);
      await app.button("Heart").click();
      await expect(app.field("Formula")).toHaveValue(/sqrt/);
      const beyond = (field) => [field.scrollWidth - field.clientWidth, field.scrollHeight - field.clientHeight];
      expect(await app.field("Formula").evaluate(beyond)).toEqual([0, 0]);
      await app.field("Formula").fill("sin(9*x) + sine(y)");
      for (const part of [app.alert, app.field("Formula")]) await expectInView(part);
    });
  });
}
