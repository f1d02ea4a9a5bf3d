"""Two players, and suspects with long names. BUG=misjudged or BUG=wrong-count spoils it."""
import os
import random

bug = os.environ.get("BUG")
suspects = ["Slim Pickings", "Mrs. Lockpick", "Tony the Ferret", "Baron", "Velvet Glove", "Knuckles", "Dr. Decoy"]
guilty = ["Mrs. Lockpick", "Knuckles", "Baron"]
random.seed(3)
players, winner = [1, 2], None
while players and not winner:
    shown = random.sample(suspects, 3)
    count = len(set(shown) & set(guilty))
    if count == 3:
        continue
    print("\nA witness saw", shown)
    print(["None", "One", "Two", "All"][3 - count if bug == "wrong-count" else count], "of them took part in the crime.")
    for player in list(players):
        reply = input(f"Player {player}, name three suspects or press Enter to pass: ")
        if not reply:
            continue
        accused = [name.strip().lower() for name in reply.split(",")]
        truth = [name.lower() for name in guilty]
        if accused == truth if bug == "misjudged" else set(accused) == set(truth):
            winner = player
            print(f"Correct! Player {player} wins.")
            break
        print(f"Player {player} is out.")
        players.remove(player)
print("Actual perpetrators:", guilty)
