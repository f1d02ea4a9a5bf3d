"""A clock that prints its queue after every cycle. BUG=front-only or BUG=trip-first spoils it."""
import os
import time
from collections import deque

bug = os.environ.get("BUG")
n = int(input("How many marbles would you like? "))
began = time.time()
queue, trays = deque(range(n)), [[], [], [], []]
cycles = 0
while True:
    for _ in range(720):
        marble = queue.popleft()
        for tray, holds in zip(trays, (4, 2, 3, 11)):
            if len(tray) < holds:
                tray.append(marble)
                break
            if holds == 11 and bug == "trip-first":
                tray.append(marble)
            while tray:
                queue.append(tray.pop())
        else:
            if bug != "trip-first":
                queue.append(marble)
    cycles += 1
    print("After cycle", cycles, ":", queue)
    if queue[0] == 0 if bug == "front-only" else list(queue) == list(range(n)):
        break
print("Number of 12 hour periods =", cycles)
print("--- %.4f seconds ---" % (time.time() - began))
