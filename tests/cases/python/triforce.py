size = int(input("Size: "))
for row in range(size):
    signs = "#" * (2 * (size - row) - 1)
    print(" " * row + signs + " " * (2 * row + 1) + signs)
for row in range(size):
    print(" " * (size + row) + "#" * (2 * (size - row) - 1))
