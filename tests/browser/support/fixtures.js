// Every test gets its own server, and fails on a crash, a console error or a request to another origin.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { controlPauses } from "./pauses.js";
import { serve } from "./server.js";

export { expect };
export const casePath = (path) => fileURLToPath(new URL(`../../cases/${path}`, import.meta.url));
export const caseText = (path) => readFileSync(casePath(path), "utf8");
export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export const test = base.extend({
  expectsErrors: [false, { option: true }],
  /** On a slowed CPU the page has the browser's own clock, so Yew pauses whenever it would for a user. */
  cpuSlowdown: [1, { option: true }],
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  app: async ({ page, site, expectsErrors, cpuSlowdown }, use) => {
    if (cpuSlowdown === 1) await page.context().addInitScript(controlPauses);
    else await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^https?:/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()),
    );
    await use({
      id: (id) => page.getByTestId(id),
      button: (name) => page.getByRole("button", { name }),
      field: (name) => page.getByLabel(name, { exact: true }),
      alert: page.getByRole("alert"),
      async open(address) {
        await page.goto("about:blank");
        await page.goto(`${site.url}#/${address}`);
        await page.locator("#app main h1").waitFor();
      },
      async openAtRest(address) {
        await this.open(address);
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      },
      /** Goes to a page through the header's menus. */
      async goTo(title) {
        const link = page.getByRole("navigation").getByRole("link", { name: title, exact: true, includeHidden: true });
        await page
          .locator(".menu", { has: page.getByText(title, { exact: true }) })
          .getByRole("button")
          .click();
        await link.click();
      },
      async download(id) {
        const [download] = await Promise.all([page.waitForEvent("download"), page.getByTestId(id).click()]);
        return readFileSync(await download.path());
      },
      async copied(name) {
        await page.context().grantPermissions(["clipboard-read"]);
        await page.getByRole("button", { name }).click();
        return page.evaluate(() => navigator.clipboard.readText());
      },
      /** How many animation frames the page asks for in a third of a second. */
      frames: () =>
        page.evaluate(async () => {
          let count = 0;
          const original = window.requestAnimationFrame;
          window.requestAnimationFrame = (callback) => (count++, original(callback));
          await new Promise((resolve) => setTimeout(resolve, 300));
          window.requestAnimationFrame = original;
          return count;
        }),
    });
    if (!expectsErrors) expect(faults).toEqual([]);
  },
});

export const PUPILS_READER =
  "read?v=1&text=PDNHGTRMFGLDLED532ZZV47JWQ447VRMAJJHGOM7O7HH5OTU3PRYMJROF2P7YYWO6TCBEIEZSSNJJGWHTGJZVHERVLDSLG44LDBJS65EGGPSWJZTHOK3HYXYQSGNFRB4V2KKFTF4NTHIYI4TXFZDG45SHHZTED7PZI555F6JKWJJDSQF2LAZTGVDAAZA3KQQNRTBCWBNACR76NTU";

/** Every page, in each of its looks. */
export const VIEWS = [
  "?",
  "clock?marbles=60&minute=719",
  "clock?minute=59&operation=1&predict=1",
  "clock?marbles=46",
  "clock?view=orbits",
  "clock?view=sweep",
  "crime?players=human,human,human&case=1&moves=p,p,1abc,p&trios=1",
  "crime?players=human,rookie&case=123456",
  "crime?case=7&moves=p,1bdg",
  "crime?case=7&moves=p,1bdg&review=2",
  "translator?",
  "translator?text=银行不行，猫&glossary=Hanzi,Pinyin,English%0A银行,yínháng,bank%0A不行,bùxíng,no good",
  "translator?view=key",
  "translator?examples=1&text=(1)+a.+ev-ler-im%0A'houses'%0Ab.+*ev-de%0ALOC&glossary=ev,house%0A-ler,PL.HON",
  "guesser?",
  "guesser?view=table",
  "guesser?view=replay&guess=3",
  "guesser?view=growth",
  "guessing-game?answers=hl",
  "guessing-game?answers=hlc",
  "guessing-game?swap=1&seed=1&guesses=10",
  "art?",
  "art?row=2",
  "art?size=500",
  "art?levels=7&outline=1&row=90",
  "art?piece=mandelbrot",
  "art?piece=formula",
  "clock?code=pseudo&minute=4&operation=2",
  "clock?code=rust&minute=59&operation=1&predict=1",
  "clock?code=rust&minute=4&operation=2&cascade=up",
  "clock?code=rust&view=orbits&minute=1440",
  "crime?case=7&moves=p&code=rust",
  "crime?case=7&moves=p,1bdg&review=2&code=pseudo",
  "translator?sample=1&code=pseudo&at=22&line=7",
  "guesser?code=rust&midpoint=up&guess=2",
  "guesser?code=pseudo&view=output",
  "guessing-game?answers=hl&code=rust",
  "guessing-game?swap=1&seed=1&guesses=10&code=pseudo",
  "art?code=pseudo&row=2&line=4",
  "practice?topic=clock&seed=1",
  "practice?topic=crime&seed=3&typed=abc",
  "practice?topic=translator&seed=2&typed=boat",
  "practice?topic=search&seed=3&solution=1",
  "practice?topic=search&seed=4406",
  "practice?topic=loops&seed=1",
  "practice?view=paper&paper=1&versions=1",
  "lesson?",
  "lesson?name=clock&view=notes",
  "lesson?name=crime&step=4",
  "lesson?name=translator&step=3",
  "lesson?name=guesser&step=4",
  "assignment?",
  "assignment?program=translator",
  "check?program=guesser&assignment=1",
  "mark?",
  "check?program=translator",
  "check?output=23+marbles:+91+cycles",
  "write?program=guessing-game",
  "write?program=triforce&source=print(1)",
  "check?output=23+marbles:+91+12-hour+cycles",
];

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const PHONE_ON_SIDE = { ...PHONE, viewport: { width: 720, height: 390 } };
export const PROJECTOR = { viewport: { width: 1024, height: 768 } };
/** The screens on which room is short, each with its name and its theme. */
export const TIGHT_SCREENS = [
  ["a phone", PHONE, "light"],
  ["a phone on its side", PHONE_ON_SIDE, "light"],
  ["a projector", PROJECTOR, "projector"],
];

/** A bounding box calls visible what a fixed bar covers or a card clips, so this asks what lies at points of it. */
export const expectInView = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const shows = (across, down) => {
          const found = document.elementFromPoint(left + across * width, top + down * height);
          return element.contains(found);
        };
        return { top: shows(0.5, 0.1), bottom: shows(0.5, 0.9), left: shows(0.1, 0.5), right: shows(0.9, 0.5) };
      }),
    )
    .toEqual({ top: true, bottom: true, left: true, right: true });
