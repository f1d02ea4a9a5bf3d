import random

for line in open("number1.txt"):
    seed, low, high, simulations = map(int, line.split())
    random.seed(seed)

    # Draw each secret with random.randint(low, high),
    # search for it, and count the guesses.
    guesses = 0

    average = guesses / simulations
    print(f"Seed: {seed}, min: {low}, max: {high}, average number of guesses: {average:.3f}.")
