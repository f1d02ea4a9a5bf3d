// What holds on every page, whatever was done to it. Each function says whether it applied to the page as it was.
import { expect } from "@playwright/test";

const TYPING_PAUSE_MS = 600;
const LONGEST_KEPT_TEXT = 100 * 1024;

/** For each page and field, the results that depend on it. */
const RESULTS_OF_FIELDS = {
  clock: { Marbles: "[data-testid=cycles][data-value]", From: ".chart", To: ".chart" },
  art: { Size: "[data-testid=art]", Fill: "[data-testid=art]", Formula: "[data-testid=art]" },
  "guessing-game": { From: "[data-testid=transcript]", To: "[data-testid=transcript]" },
  translator: { "Sense order": "[data-testid=interlinear]" },
  check: { "Sense order": "[data-testid=verdict][data-result]" },
};
const RESULT_IDS = "cycles clock-state clue outcome interlinear results transcript guesses art verdict".split(" ");

const closeDialog = (page) => page.evaluate(() => document.querySelector("dialog[open]")?.close());
const hasRefusedField = async (page) => (await page.locator("[aria-invalid=true]").count()) > 0;
const pickBy = (seed, items) => items[seed % items.length];

export async function noResultBesideRefusal(page, seed) {
  await closeDialog(page);
  // Hand-ins that are still being opened will bring their marking, and its program, in place of the fields.
  await expect(page.locator(".progress").getByText("Opening")).toHaveCount(0);
  const route = await page.locator("html").getAttribute("data-page");
  const fields = [];
  for (const [label, results] of Object.entries(RESULTS_OF_FIELDS[route] ?? {})) {
    const field = page.getByLabel(label, { exact: true }).and(page.locator("input[type=text]:visible"));
    if ((await field.count()) === 1) fields.push({ field, results });
  }
  if (fields.length === 0) return false;
  const { field, results } = pickBy(seed, fields);
  await field.fill("21\t(");
  await expect(page.getByRole("alert").first()).toBeVisible();
  await expect(page.locator(results), page.url()).toHaveCount(0);
  // The other invariants need a page with no refused field.
  await field.fill("21");
  await field.press("Enter");
  return true;
}

/** Found and measured in one step, since a button such as Cancel may be gone a moment later. */
const middleOfButton = (page, seed) =>
  page.locator(".screen button:visible:not([aria-disabled])").evaluateAll((buttons, seed) => {
    if (buttons.length === 0) return null;
    const button = buttons[seed % buttons.length];
    button.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, seed);

export async function spacePlays(page, seed) {
  const middle = await middleOfButton(page, seed);
  if (middle === null) return false;
  await page.mouse.click(middle.x, middle.y);
  await closeDialog(page);
  const play = page.getByTestId("play");
  if ((await play.count()) !== 1 || (await hasRefusedField(page))) return false;
  // A last step is taken at once, with no change of label, and changes the address instead, or in a lesson its state.
  // The step of a student's run is in no address, only on its slider.
  const unlinked = () => `${history.state} ${document.querySelector("[data-page=write] input[type=range]")?.value}`;
  const state = async () => `${await play.textContent()} ${page.url()} ${await page.evaluate(unlinked)}`;
  const before = await state();
  await page.keyboard.press(" ");
  await expect.poll(state).not.toBe(before);
  return true;
}

const shown = (page) =>
  page.evaluate(
    (ids) =>
      ids.flatMap((id) =>
        [...document.querySelectorAll(`[data-testid="${id}"]`)].map(
          ({ dataset, textContent }) => `${id}: ${dataset.result ?? dataset.suspects ?? textContent.slice(0, 4000)}`,
        ),
      ),
    RESULT_IDS,
  );

export async function reloadShowsTheSame(page) {
  await closeDialog(page);
  await page.evaluate(() => {
    const play = document.querySelector("[data-testid=play]");
    if (play?.textContent === "Pause") play.click();
  });
  await page.waitForTimeout(TYPING_PAUSE_MS);
  const before = await shown(page);
  await page.waitForTimeout(300);
  const isAtRest = String(before) === String(await shown(page));
  // Left out: unfinished work, a draft that was refused, and a text that is too large for the history.
  const isUnfinished = (await page.locator("[aria-busy=true], progress").count()) > 0;
  const hasLargeText = await page.evaluate(
    (longest) =>
      document.documentElement.dataset.page !== "translator" &&
      ([...document.querySelectorAll("textarea, input")].some(({ value }) => value.length > longest / 4) ||
        document.querySelector(".source .pager") !== null),
    LONGEST_KEPT_TEXT,
  );
  if (!isAtRest || isUnfinished || hasLargeText || before.length === 0 || (await hasRefusedField(page))) return false;
  // A student's program runs only on a press, so a reload must not bring its run back.
  if ((await page.locator(".write .verdict:not(:has(.task))").count()) > 0) return false;
  const address = page.url();
  await page.reload();
  await expect.poll(() => shown(page), { message: address }).toEqual(before);
  return true;
}
