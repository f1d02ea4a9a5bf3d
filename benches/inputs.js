// Generated texts and glossaries.
const ENTRIES = 120_000;

/** A glossary in which every fifth head is a phrase, and a text in which a few words are very common. */
export function generated() {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const word = (index) =>
    [...(index + 400).toString(20)]
      .map((digit) => "ba ce di fo gu ha ji ko lu ma ne pi ro su ta ve wi xo yu za".split(" ")[parseInt(digit, 20)])
      .join("");
  const head = (index) => (index % 5 === 4 ? `${word(index >> 3)} ${word(index)}` : word(index));
  const glossary = Array.from({ length: ENTRIES }, (_, index) => `${head(index)},sense ${index},other`).join("\n");
  const line = () =>
    `${Array.from({ length: 12 }, () => head(Math.floor((1.2 * ENTRIES) ** random())) + (random() < 0.1 ? "," : "")).join(" ")} Bacedi.\n`;
  return { glossary, text: Array.from({ length: 11_000 }, line).join("") };
}

/** The sample, repeated up to so many bytes and ending with a whole line. */
export function sized(sample, bytes) {
  const repeated = Buffer.from(sample.repeat(Math.ceil(bytes / Buffer.byteLength(sample))));
  return String(repeated.subarray(0, repeated.lastIndexOf("\n", bytes - 1) + 1));
}
