"""Numbers its guesses, and plays again. BUG=asks-obvious or BUG=repeats-guess spoils it."""
import os

bug = os.environ.get("BUG")
past = 0 if bug == "repeats-guess" else 1
while True:
    low = int(input("Lowest number: "))
    high = int(input("Highest number: "))
    tries = 0
    while low < high or bug == "asks-obvious":
        tries += 1
        guess = (low + high) // 2
        reply = input(f"Guess #{tries}: {guess}. Too (h)igh, too (l)ow or (c)orrect? ").lower()
        if reply == "c":
            low = guess
            break
        elif reply == "h":
            high = guess - past
        elif reply == "l":
            low = guess + past
        else:
            print("Sorry, I did not understand that.")
    print(f"Your number was {low}, and I needed {tries} guesses.")
    if input("Play again (y/n)? ") != "y":
        break
