# A model-written student's translator. A fifth argument puts one mistake into it.
import sys

text, words, order, output = sys.argv[1:5]
bug = "".join(sys.argv[5:])
glossary = {head: senses for head, *senses in (line.strip().split(",") for line in open(words))}
order = [1] if bug == "sense" else [int(number) for number in order.split(",")]

with open(output, "w") as file:
    for line in open(text):
        rest, upper, lower = line.split(), "", ""
        while rest:
            head = lambda count: " ".join(rest[:count]).lower().strip("?,.")
            count = 2 if bug != "no-phrases" and len(rest) > 1 and head(2) in glossary else 1
            senses = glossary.get(head(count), ["None" if bug == "no-dashes" else "---"])
            gloss = next((senses[number - 1] for number in order if number <= len(senses)), senses[0])
            phrase, rest = " ".join(rest[:count]), rest[count:]
            width = 0 if bug == "misaligned" else max(len(phrase), len(gloss))
            upper += phrase.ljust(width) + "  "
            lower += gloss.ljust(width) + "  "
        print(upper, lower, sep="\n", file=file)
