import sys

text_file, glossary_file, order, output_file = sys.argv[1:]

# A line of the glossary is: word,sense,sense
glossary: dict[str, list[str]] = {}

with open(output_file, "w") as output:
    for line in open(text_file):
        words = line.split()
        glosses = ["-" * len(word) for word in words]
        print("  ".join(words), file=output)
        print("  ".join(glosses), file=output)
        print(file=output)
