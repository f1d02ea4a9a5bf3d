from common import Queue, Stack

marbles = int(input("Marbles: "))
reservoir: Queue[int] = Queue()
for marble in range(1, marbles + 1):
    reservoir.enqueue(marble)

# A Stack has push, pop, peek, size and is_empty.
# A Queue has enqueue and dequeue in their place.
# The first minute. Make it go on.
minutes: Stack[int] = Stack()
minutes.push(reservoir.dequeue())

cycles = 0
print(f"{marbles} marbles: {cycles} cycles")
