size = int(input("Size: "))

# Each row is some spaces and some # signs.
for row in range(size):
    print("#" * size)
