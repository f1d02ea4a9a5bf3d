"""Asks for the file, and uses Python's generator. BUG=last-guess or BUG=crash spoils it."""
import os
import random

bug = os.environ.get("BUG")


def guesses(secret, lo, hi):
    middle = (lo + hi) // 2
    if middle == secret:
        return 0 if bug == "last-guess" else 1
    return 1 + (guesses(secret, middle + 1, hi) if middle < secret else guesses(secret, lo, middle - 1))


for line in open(input("Input file name: ")):
    seed, lo, hi, runs = map(int, line.split())
    if bug == "crash" and not str(lo).isdigit():
        lo = int(str(lo)[0])
    random.seed(seed)
    mean = sum(guesses(random.randint(lo, hi), lo, hi) for _ in range(runs)) / runs
    print(f"Seed: {seed}, min: {lo}, max: {hi}, average number of guesses: {mean:.3f}.")
