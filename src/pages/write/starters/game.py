print("Your number is in this range...(enter 2 numbers)")
low, high = map(int, input().split())
print("Type 'h' for too high, 'l' for 'too low', and 'c' if I got it right")

# Ask until you know. The answer is h, l or c.
guess = low
print(f"Is it {guess}?")
answer = input()

print(f"I win, it's {guess}")
