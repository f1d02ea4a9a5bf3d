from common import Queue, Stack

marbles = int(input("Marbles: "))
reservoir: Queue[int] = Queue()
for number in range(1, marbles + 1):
    reservoir.enqueue(number)
trays = [(Stack[int](), room) for room in (4, 2, 3, 11)]


def run_minute() -> None:
    marble = reservoir.dequeue()
    for tray, room in trays:
        if tray.size() < room:
            tray.push(marble)
            return
        while not tray.is_empty():
            reservoir.enqueue(tray.pop())
    reservoir.enqueue(marble)


def is_in_order() -> bool:
    in_order = True
    for wanted in range(1, marbles + 1):
        marble = reservoir.dequeue()
        reservoir.enqueue(marble)
        if marble != wanted:
            in_order = False
    return in_order


cycles = 0
while cycles == 0 or not is_in_order():
    for _ in range(720):
        run_minute()
    cycles += 1
print(f"{marbles} marbles: {cycles} cycles")
