# A model-written student's triforce. An argument puts one mistake into it.
import sys

bug = "".join(sys.argv[1:])
size = int(input("Size: ")) + (bug == "size")
rows = []
for i in range(2 * size):
    hashes = "#" * (2 * (size - i % size) - 1 + (bug == "width"))
    gap = " " * (2 * i + 1 + (bug == "gap"))
    rows.append(" " * (i + (bug == "indent" and i >= size)) + hashes + (gap + hashes if i < size else ""))
print("\n".join(reversed(rows) if bug == "upright" else rows))
