// Flaws on a page: what shuts someone out, a word in two pieces, or a picture with nothing in it.
import AxeBuilder from "@axe-core/playwright";

/** What axe finds against WCAG 2.2 AA. Its legacy mode spares it a second page. */
export async function violations(page) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .exclude("iframe[hidden]");
  const found = await axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`));
}

/** The numbers and short words on the page that are broken across lines. It runs in the page. */
export function brokenWords() {
  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  // A word may lie in several text nodes of one element.
  const parents = new Set();
  while (texts.nextNode()) parents.add(texts.currentNode.parentElement);
  const broken = [];
  for (const parent of parents) {
    if (!parent.checkVisibility() || parent.closest(".visually-hidden, .behind-chart, .skip, .terminal")) continue;
    // An axis's title may run upwards, and a web address has to break somewhere.
    if (getComputedStyle(parent).writingMode !== "horizontal-tb" || /^\S+:\/\/\S+$/.test(parent.textContent)) continue;
    const nodes = [...parent.childNodes].filter((node) => node.nodeName !== "WBR");
    const textOf = (node) => (node.nodeType === Node.TEXT_NODE ? node.data : " ");
    const placeOf = (offset) => {
      for (const node of nodes) {
        if (offset < textOf(node).length) return [node, offset];
        offset -= textOf(node).length;
      }
    };
    const topAt = (index) => {
      const [range, [node, offset]] = [new Range(), placeOf(index)];
      range.setStart(node, offset);
      range.setEnd(node, offset + 1);
      return [...range.getClientRects()].at(-1)?.top;
    };
    const words = nodes
      .map(textOf)
      .join("")
      .matchAll(/\d+([,.:]\d+)*|\p{Script=Latin}+/gu);
    for (const { 0: word, index } of words) {
      if (word.length <= 12 && Math.abs(topAt(index + word.length - 1) - topAt(index)) > 4) broken.push(word);
    }
  }
  return broken;
}

const PICTURES = ".machine, .rings, .terminal, .plot, .poster, .portrait, .number-line";
/** A picture has at least this share of pixels that stand out from its commonest shade. */
const LEAST_INK = 0.005;

/** The classes of the pictures on the first screen that are all but one colour, or have no room. */
export async function blankPictures(page) {
  if ((await page.locator(PICTURES).count()) === 0) return [];
  const screenshot = (await page.screenshot({ animations: "disabled" })).toString("base64");
  return page.locator(PICTURES).evaluateAll(
    async (pictures, [png, leastInk]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
      context.drawImage(image, 0, 0);
      const isBlank = (picture) => {
        const { left, top, width, height } = picture.getBoundingClientRect();
        if (Math.min(width, height) < 16) return true;
        // What is scrolled away or under a bar cannot be judged.
        const shows = (down) => picture.contains(document.elementFromPoint(left + width / 2, top + down * height));
        if (!shows(0.1) || !shows(0.9)) return false;
        const { data } = context.getImageData(left + 0.1 * width, top + 0.1 * height, 0.8 * width, 0.8 * height);
        const shades = Array(256).fill(0);
        for (let at = 0; at < data.length; at += 4) shades[Math.round((data[at] + data[at + 1] + data[at + 2]) / 3)]++;
        const commonest = shades.indexOf(Math.max(...shades));
        const ink = shades.reduce((sum, count, shade) => (Math.abs(shade - commonest) > 60 ? sum + count : sum), 0);
        return ink < (leastInk * data.length) / 4;
      };
      return pictures.filter((one) => one.checkVisibility() && isBlank(one)).map((one) => one.getAttribute("class"));
    },
    [screenshot, LEAST_INK],
  );
}
