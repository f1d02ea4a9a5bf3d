import sys

text_file, glossary_file, order, output_file = sys.argv[1:]
glossary = {head: senses for head, *senses in (line.strip().split(",") for line in open(glossary_file))}
output = open(output_file, "w")
for line in open(text_file):
    words, upper, lower = line.split(), "", ""
    while words:
        heads = [" ".join(words[:count]).lower().strip("?,.") for count in (1, 2)]
        count = 2 if len(words) > 1 and heads[1] in glossary else 1
        phrase, words = " ".join(words[:count]), words[count:]
        senses = glossary.get(heads[count - 1], ["-" * len(phrase)])
        gloss = next((senses[int(sense) - 1] for sense in order.split(",") if int(sense) <= len(senses)), senses[0])
        width = max(len(phrase), len(gloss)) + 2
        upper, lower = upper + phrase.ljust(width), lower + gloss.ljust(width)
    print(upper, lower, "", sep="\n", file=output)
