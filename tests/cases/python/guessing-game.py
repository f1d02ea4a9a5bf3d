low, high = map(int, input("Lowest and highest: ").split())
while low < high:
    guess = (low + high) // 2
    answer = input(f"Is it {guess}? ")
    if answer == "h":
        high = guess - 1
    elif answer == "l":
        low = guess + 1
    else:
        low = high = guess
print(f"I win, it's {low}")
