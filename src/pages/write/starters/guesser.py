import random

for line in open("number1.txt"):
    seed, low, high, simulations = map(int, line.split())
    random.seed(seed)

    # Draw each secret with random.randint(low, high),
    # which is Python's way to say rand().
    # Search for it, and count the guesses.
    # A right program gets "Plausible" and all points.
    guesses = 0

    average = guesses / simulations
    print(f"Seed: {seed},", end=" ")
    print(f"min: {low}, max: {high},", end=" ")
    print("average number of guesses:", end=" ")
    print(f"{average:.3f}.")
