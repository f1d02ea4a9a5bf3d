import { expect, test } from "./support/fixtures.js";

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
    expect(await app.id("art").textContent()).toBe(picture);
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
  expect(await app.id("lesson").textContent()).toBe("#####·#####\n·###···###\n");
  await expect(app.id("counts")).toContainText("gap2i + 13");
});

test("an animation plays, stops when paused, and its link gives the same frame", async ({ app, page }) => {
  await app.open("art?piece=triforce-3d");
  const first = await app.id("art").textContent();
  expect(await app.frames()).toBe(0);
  await page.keyboard.press("Space");
  await expect.poll(() => app.id("art").textContent()).not.toBe(first);
  await page.keyboard.press("Space");
  expect(await app.frames()).toBe(0);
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
    for (const name of ["Copy", "Text", "PNG"]) await expect(app.button(name)).toBeDisabled();
  };
  await app.open("art?piece=formula");
  await app.field("Formula").fill("sign(x) + q");
  await expectNoPicture();
  await page.reload();
  await expectNoPicture();
  await app.field("Formula").fill("sign(x)");
  expect(await app.id("art").textContent()).toBe(halves);
  await expect(app.alert).toHaveCount(0);
});
