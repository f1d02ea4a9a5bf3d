"""Centres its rows, under a banner of hashes. BUG=upright spoils it."""
import os

print("#" * 20 + "\n#  Triforce no. 1  #\n" + "#" * 20)
size = int(input("How tall should each triangle be, from 1 to 50? "))
tips = ["#" * width for width in range(2 * size - 1, 0, -2)]
rows = [" ".join([tip.center(2 * size - 1)] * 2) for tip in tips] + [tip.center(4 * size - 1) for tip in tips]
print("\n".join(reversed(rows) if os.environ.get("BUG") == "upright" else rows))
print("That took", len(rows), "rows.")
