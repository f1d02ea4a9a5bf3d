import jsQR from "jsqr";
import { expect, expectInView, test } from "../support/fixtures.js";

test("every page has a title, and survives reload and Back", async ({ app, page }) => {
  await app.open("");
  await expect(page.getByRole("navigation").getByRole("button")).toHaveText(["Exercises", "Learn", "Teach"]);
  const titles = await page.locator("nav a").allTextContents();
  expect(titles).toEqual(expect.arrayContaining(["Guessing game", "Lessons", "Practice", "Mark a class"]));
  for (const title of titles) {
    await app.goTo(title);
    await page.reload();
    await expect(page.locator("#app main h1")).toHaveText(title);
    await expect(page).toHaveTitle(`${title} · Common Programs`);
    await page.goBack();
    await expect(page).toHaveTitle("Common Programs");
  }
});

test("a menu closes on Escape, on a click elsewhere, and as the focus leaves it", async ({ app, page }) => {
  await app.open("clock");
  const practice = page.getByRole("link", { name: "Practice" });
  for (const leave of [
    () => page.keyboard.press("Escape"),
    () => app.id("time").click(),
    () => app.button("Teach").focus(),
  ]) {
    await app.button("Learn").click();
    await expect(practice).toBeVisible();
    await leave();
    await expect(practice).toBeHidden();
  }
});

test("on a small phone the header is one row, and all that it unfolds is in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("clock");
  expect((await page.locator("header.site").boundingBox()).height).toBeLessThanOrEqual(48);
  await expectInView(page.getByRole("link", { name: "Common Programs" }));
  await expectInView(app.id("share"));
  for (const menu of await page.locator(".menu").all()) {
    await menu.getByRole("button").first().click();
    for (const entry of await menu.locator("> div > *").all()) await expectInView(entry);
  }
  await app.field("Theme").selectOption("dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the first screen says what lies below it, and leads there", async ({ app, page }) => {
  await app.open("clock");
  await expectInView(app.button("Below: settings, the experiment, the program in Rust and a check of your own"));
  await app.button("Below:").click();
  await expectInView(page.getByText("Trays and variants"));
});

test("no address kills the page", async ({ app, page }) => {
  await app.open("clock");
  for (const fragment of ["#main", "#//", "#", "#/%", "#/clock?%=%E0&&=", "#/CLOCK/"]) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await expect(page.locator("#app main h1")).toBeVisible();
  }
  await app.open("nowhere");
  await expect(page.getByRole("link", { name: "Go to the home page" })).toBeVisible();
  const named = {
    clock: "marbles trays trip cascade minute view from to",
    crime: "players case moves",
    translator: "order width",
    guesser: "rand midpoint",
    "guessing-game": "min max",
    art: "piece size",
    check: "program theme",
  };
  for (const [route, names] of Object.entries(named)) {
    await app.open(
      `${route}?${names
        .split(" ")
        .map((name) => `${name}=<b>`)
        .join("&")}`,
    );
    for (const name of names.split(" ")) await expect(app.alert.filter({ hasText: `${name} is “<b>”` })).toBeVisible();
    await expect(page.locator(".stage")).toBeVisible();
  }
});

test("typing in the middle of a field keeps the cursor and the draft", async ({ app, page }) => {
  await app.open("translator");
  await app.field("Sense order").fill("3, 1");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("2,  ");
  await expect(page).toHaveURL(/order=3,2,1/);
  await expect(app.field("Sense order")).toHaveValue("3, 2,  1");
});

test("a refused draft keeps its text and the focus, in every field", async ({ app, page }) => {
  for (const route of ["clock", "translator", "guesser", "guessing-game", "art"]) {
    await app.open(route);
    const field = route === "translator" ? app.field("Sense order") : page.locator(".screen .field input").first();
    await field.fill("\t1x");
    await expect(app.alert).toContainText("“1x”");
    await expect(field).toHaveValue("\t1x");
    await expect(field).toBeFocused();
  }
});

test("the address ends up right after hundreds of quick changes", async ({ app, page }) => {
  await app.open("clock");
  for (let step = 0; step < 300; step++) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/minute=300$/);
});

test("Share gives a QR code that scans to what is on screen", async ({ app, page, site }) => {
  await app.open("clock?marbles=30");
  await app.id("step-forward").click();
  await app.field("Theme").selectOption("projector");
  await app.id("share").click();
  const screenshot = (await page.getByRole("img", { name: "QR code" }).screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return {
      pixels: context.getImageData(0, 0, image.width, image.height).data,
      width: image.width,
      height: image.height,
    };
  }, screenshot);
  expect(width).toBeGreaterThan(400);
  expect(jsQR(pixels, width, height).data).toBe(`${site.url}#/clock?marbles=30&minute=1`);
});

test("keys are listed, full screen works, and embed=1 runs in an iframe", async ({ app, page, site }) => {
  await app.open("guessing-game");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Too high");
  await page.keyboard.press("Escape");
  await app.button("Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await page.setContent(
    `<iframe width="1000" height="650" src="${site.url}index.html#/clock?marbles=30&embed=1"></iframe>`,
  );
  await expect(page.frameLocator("iframe").getByTestId("cycles")).toHaveText("210");
  await expect(page.frameLocator("iframe").getByRole("navigation")).toHaveCount(0);
});

test("it starts with the wrong MIME type and with storage blocked", async ({ app, page, site }) => {
  site.types[".wasm"] = "text/plain";
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
  });
  await app.open("translator");
  await app.id("glossary").fill("gou,I");
  await app.id("text").fill("gou ".repeat(30_000));
  await expect(app.id("coverage")).toContainText("100% of 30,000");
  await expect(app.alert).toContainText("Storage is blocked");
});

test.describe("never a dead page", () => {
  test.use({ expectsErrors: true });

  test("while loading, without wasm and without JavaScript", async ({ page, site, browser }) => {
    await page.route("**/*.wasm", () => {});
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(page.getByText("Loading…")).toBeVisible();
    await page.addInitScript(() => delete window.WebAssembly);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("no WebAssembly");
    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(site.url);
    expect(await plain.locator("body").innerText()).toContain("needs JavaScript");
    await plain.close();
  });

  test("a panic shows the link and a way back, and loses no saved work", async ({ app, page }) => {
    await app.open("translator");
    await app.id("text").fill("my own words");
    // Yew panics when the browser refuses to make an element.
    await page.evaluate(
      () =>
        (Node.prototype.cloneNode = Document.prototype.createElement =
          () => {
            throw new Error("Refused");
          }),
    );
    // One insertion, since a key that follows the panic would press “Try again”.
    await page.keyboard.insertText("\nmore");
    await expect(app.alert).toContainText("panicked");
    await expect(page.locator("#crash-link")).toHaveValue(/#\/translator\?.*text=my\+own\+words/);
    await app.button("Try again").click();
    await expect(app.id("text")).toHaveValue(/^my own words/);
  });
});
