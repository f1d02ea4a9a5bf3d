import random

for line in open("number1.txt"):
    seed, low, high, simulations = map(int, line.split())
    random.seed(seed)
    guesses = 0
    for _ in range(simulations):
        secret, least, most = random.randint(low, high), low, high
        while True:
            guess = (least + most) // 2
            guesses += 1
            if guess == secret:
                break
            least, most = (guess + 1, most) if guess < secret else (least, guess - 1)
    print(f"Seed: {seed}, min: {low}, max: {high}, average number of guesses: {guesses / simulations:.3f}.")
