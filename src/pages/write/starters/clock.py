from common import Queue, Stack

marbles = int(input("Marbles: "))
reservoir: Queue[int] = Queue()
for marble in range(1, marbles + 1):
    reservoir.enqueue(marble)

# The first minute. Make it go on.
minutes: Stack[int] = Stack()
minutes.push(reservoir.dequeue())

cycles = 0
print(f"{marbles} marbles: {cycles} cycles")
