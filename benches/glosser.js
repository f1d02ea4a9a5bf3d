/** The baseline: a plain glosser on a `Map`, for comma glossaries and CC-CEDICT. It runs in the page. */
export function gloss(text, glossaryText) {
  const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}'])+/gu;
  const COLUMN = new RegExp(`([^\\s\\p{L}\\p{N}]*)(${WORD.source})([^\\s\\p{L}\\p{N}]*)`, "gu");
  const width = (cell) => cell.length + (cell.match(/[\u3000-\u9fff\uff00-\uff60]/g)?.length ?? 0);
  const glossary = new Map();
  let longest = 1;
  for (const line of glossaryText.split("\n")) {
    const entry = line.match(/^(\S+) (\S+) \[.*?\] \/(.*)\//);
    const [head, ...senses] = entry ? [entry[2], ...entry[3].split("/")] : line.split(",").map((field) => field.trim());
    const words = head.normalize().toLowerCase().match(WORD);
    if (!words || senses.length === 0) continue;
    const key = words.join(" ");
    glossary.set(key, [...(glossary.get(key) ?? []), ...senses]);
    longest = Math.max(longest, Math.min(words.length, 4));
  }
  const pairs = [];
  for (const line of text.split("\n")) {
    const tokens = [...line.matchAll(COLUMN)];
    const words = tokens.map((token) => token[2].normalize().toLowerCase());
    let [upper, lower, used] = ["", "", 0];
    const endPair = () => used && pairs.push(`${upper.trimEnd()}\n${lower.trimEnd()}\n`);
    for (let at = 0, count; at < tokens.length; at += count) {
      for (count = 1; count < longest && tokens[at + count] && !tokens[at + count - 1][3] && !tokens[at + count][1];)
        count++;
      let senses;
      while (!(senses = glossary.get(words.slice(at, at + count).join(" "))) && count > 1) count--;
      const last = tokens[at + count - 1];
      const cells = [
        line.slice(tokens[at].index, last.index + last[0].length),
        senses?.[0] ?? "-".repeat(Math.max(3, width(words[at]))),
      ];
      const widths = cells.map(width);
      const room = Math.max(...widths);
      if (used + room > 80) {
        endPair();
        [upper, lower, used] = ["", "", 0];
      }
      upper += cells[0] + " ".repeat(room + 2 - widths[0]);
      lower += cells[1] + " ".repeat(room + 2 - widths[1]);
      used += room + 2;
    }
    endPair();
  }
  return pairs.join("\n");
}
