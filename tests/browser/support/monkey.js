// Random clicks, keys, values, files and addresses.

/** Runs in the page, where an action takes far less time than through the driver. */
export async function act({ seed, count, views }) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  const below = (limit) => (
    (state ^= state << 13),
    (state ^= state >>> 17),
    (state ^= state << 5),
    (state >>> 0) % limit
  );
  const pick = (items) => items[below(items.length)];
  const values = [
    "",
    " ",
    "0",
    "1",
    "2",
    "-1",
    "21",
    "61",
    "500",
    "719",
    "1001",
    "1000000",
    "1000000000000000",
    "9223372036854775807",
    "-9223372036854775808",
    "1e9",
    "4,11,11",
    "1,1,1,1,4,8",
    "3, 2",
    "<b>",
    "中文",
    "שלום",
    "e\u0301",
    "😀",
    "\n",
    "\t",
    '"',
    ",",
    "x^y/0",
    "((",
    "1 1 100 50\n",
    "7 -5 5 1000000000\n",
    "aeu,get,want\n",
    "aeu ",
    "中 中 [zhong1] /middle/\n",
    "# #\n #",
    "30 marbles 7 cycles",
    "Is it 3?\nh\n",
    "p,p,1abc",
    "human,rookie",
    "detective",
    "hl",
    "0\taeu\tget\n",
  ];
  const names = `
    marbles trays trip cascade minute operation from to follow predict speed players case moves notes score review hint
    order width text glossary choices columns sample examples reading at experiments experiment simulation guess rand
    midpoint min max answers guesses swap piece size row levels fill ms formula program input output assignment topic
    topics seed typed solution paper versions questions code line view hide embed theme name step`
    .trim()
    .split(/\s+/);
  const keys = [
    " ",
    "ArrowLeft",
    "ArrowRight",
    "ArrowRight",
    "PageUp",
    "PageDown",
    "Home",
    "Enter",
    "Escape",
    "?",
    ..."abcdefghlpu123",
  ];
  const value = () => pick(values) + (below(3) ? "" : pick(values));
  const targets = (selector) => [
    ...(document.querySelector("dialog[open]") ?? document.querySelector("#app main")).querySelectorAll(selector),
  ];
  const fire = (target, type) => target.dispatchEvent(new Event(type, { bubbles: true }));
  const { port1, port2 } = new MessageChannel();
  for (let done = 0; done < count && document.querySelector("#crash").hidden; done++) {
    const kind = below(100);
    const field = pick(targets("input:not([readonly]), textarea, select"));
    if (kind < 2) {
      location.hash = below(8) ? `/${pick(views)}&${pick(names)}=${encodeURIComponent(value())}` : value();
    } else if (kind < 4) {
      location.hash += `${location.hash.includes("?") ? "&" : "?"}${pick(names)}=${encodeURIComponent(value())}`;
    } else if (kind < 30) {
      (below(4) ? document.body : (field ?? document.body)).dispatchEvent(
        new KeyboardEvent("keydown", { key: pick(keys), bubbles: true }),
      );
    } else if (kind < 60 && field) {
      const transfer = new DataTransfer();
      for (let file = below(2); file < 2; file++)
        transfer.items.add(
          new File(
            [below(4) ? value().repeat(below(30) ? 2 : 9000) : Uint8Array.from(values, () => below(256))],
            "monkey.txt",
          ),
        );
      if (field.type === "file") field.files = transfer.files;
      else if (field.type === "checkbox") field.click();
      else if (field.options) field.selectedIndex = below(field.options.length);
      else
        field.value = field.type === "range" ? below(130) - 10 : (below(3) ? "" : field.value.slice(0, 2000)) + value();
      fire(field, "input");
      fire(field, "change");
    } else {
      const target = pick(targets(below(5) ? "button, summary" : "a, .pair, .marble, .plot"));
      target?.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX: below(1280), clientY: below(720) }));
    }
    await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
  }
  return document.querySelector("#crash-cause").textContent + document.querySelector("#crash-link").value;
}
