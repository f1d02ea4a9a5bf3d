"""A stack and a queue that offer their operations and nothing else.

Put this file beside your program, and begin that with: from common import Stack, Queue
"""

from collections import deque
from typing import Generic, NoReturn, TypeVar

Item = TypeVar("Item")


class _Closed(Generic[Item]):
    """What both have in common. Neither lets a program look past the item that is next."""

    _advice = ""

    def __init__(self) -> None:
        self._items: deque[Item] = deque()

    def size(self) -> int:
        """How many items it holds."""
        return len(self._items)

    def is_empty(self) -> bool:
        """Whether it holds none."""
        return not self._items

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self._items)} items>"

    def _refuse(self, deed: str) -> NoReturn:
        raise TypeError(f"A {type(self).__name__} cannot be {deed}: {self._advice}")

    def __getitem__(self, index: object) -> NoReturn:
        self._refuse("indexed")

    def __setitem__(self, index: object, item: object) -> NoReturn:
        self._refuse("indexed")

    def __iter__(self) -> NoReturn:
        self._refuse("walked through")

    def __contains__(self, item: object) -> NoReturn:
        self._refuse("searched")

    def __eq__(self, other: object) -> bool:
        # Without this, `reservoir == start` would be false for ever, and say nothing.
        if other is not self and isinstance(other, (_Closed, list, tuple, range, deque)):
            self._refuse("compared")
        return other is self

    __hash__ = object.__hash__


class Stack(_Closed[Item]):
    """Last in, first out."""

    _advice = "only its top is in reach. Use peek(), or pop() the items onto another Stack and back."

    def push(self, item: Item) -> None:
        """Puts the item on top."""
        self._items.append(item)

    def pop(self) -> Item:
        """Takes the top item off, and returns it."""
        if not self._items:
            raise IndexError("pop from an empty Stack")
        return self._items.pop()

    def peek(self) -> Item:
        """Returns the top item, which stays."""
        if not self._items:
            raise IndexError("peek at an empty Stack")
        return self._items[-1]


class Queue(_Closed[Item]):
    """First in, first out."""

    _advice = "only its front is in reach. To see every item, dequeue() and enqueue() it, size() times."

    def enqueue(self, item: Item) -> None:
        """Puts the item at the back."""
        self._items.append(item)

    def dequeue(self) -> Item:
        """Takes the front item out, and returns it."""
        if not self._items:
            raise IndexError("dequeue from an empty Queue")
        return self._items.popleft()

    def peek(self) -> Item:
        """Returns the front item, which stays."""
        if not self._items:
            raise IndexError("peek at an empty Queue")
        return self._items[0]
