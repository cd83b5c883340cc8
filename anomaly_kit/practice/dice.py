"""Chance that repeats: one seed gives the same draws on every computer."""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Python promises only that ``random()`` will never change, so all else is built on it."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def between(self, low: int, high: int, step: int = 1) -> int:
        """A whole number from low to high, both included."""
        return low + step * int(self._random() * ((high - low) // step + 1))

    def pick(self, items: Iterable[T]) -> T:
        """One of the items. Never pass a set: its order changes from run to run."""
        pool = list(items)
        return pool[self.between(0, len(pool) - 1)]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """That many different items, in random order."""
        pool = list(items)
        return [pool.pop(self.between(0, len(pool) - 1)) for _ in range(count)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """All the items, in random order."""
        pool = list(items)
        return self.sample(pool, len(pool))
