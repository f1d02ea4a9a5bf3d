"""Asks for a sense order, and prints a table. BUG=no-dashes or BUG=sense spoils it."""
import os

bug = os.environ.get("BUG")
glossary = {head: senses for head, *senses in (line.strip().split(",") for line in open("glossary.txt"))}
print("Loaded", len(glossary), "entries.")
order = [int(number) for number in input("Order of meanings, such as 3 2 1: ").split()]
for number, line in enumerate(open("text.txt"), 1):
    words, columns = line.lower().split(), []
    while words:
        length = next((n for n in (3, 2) if len(words) >= n and " ".join(words[:n]) in glossary), 1)
        phrase, words = " ".join(words[:length]), words[length:]
        senses = glossary.get(phrase.strip(",."), [])
        fitting = [senses[n - 1] for n in ([1] if bug == "sense" else order + [1]) if n <= len(senses)]
        columns.append((phrase, fitting[0] if fitting else "None" if bug == "no-dashes" else "-" * len(phrase)))
    rows = [" | ".join(cells[row].rjust(max(map(len, cells))) for cells in columns) for row in (0, 1)]
    print(f"Sentence {number}", "-" * len(rows[0]), *rows, "-" * len(rows[0]), sep="\n")
