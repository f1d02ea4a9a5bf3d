# A model-written student's guessing game, which reads a line for each bound and offers another game.
lo = int(input("Lowest number: "))
hi = int(input("Highest number: "))
while lo < hi:
    mid = (lo + hi) // 2
    said = input(f"My guess is {mid} (h/l/c): ")
    if said == "c":
        lo = hi = mid
    elif said == "h":
        hi = mid - 1
    else:
        lo = mid + 1
print(f"I win, your number is {lo}!")
input("Play again? ")
