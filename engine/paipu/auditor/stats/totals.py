"""Running totals that stay small however many games are added."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Sums:
    """By key: how many rows were added, and the total of each of their four numbers."""

    def __init__(self) -> None:
        self._places: dict[Any, int] = {}
        self._totals = np.zeros((64, 5))

    def add(self, keys: Sequence[Hashable], rows: NDArray[Any]) -> None:
        """A row is its deal, the index of its key, and four numbers."""
        places = np.array([self._places.setdefault(k, len(self._places)) for k in keys], int)
        if len(self._places) > len(self._totals):
            room = 3 * len(self._places) // 2 - len(self._totals)
            self._totals = np.concatenate([self._totals, np.zeros((room, 5))])
        owners = rows[:, 1].astype(int)
        self._totals[places, 0] += np.bincount(owners, minlength=len(keys))
        for column in range(1, 5):
            self._totals[places, column] += np.bincount(owners, rows[:, column + 1], len(keys))

    def of(self, *kinds: str) -> tuple[list[Any], NDArray[np.float64]]:
        """The keys of these kinds that have any rows, and their totals."""
        counts = self._totals[:, 0]
        keys = [key for key, at in self._places.items() if key[1] in kinds and counts[at]]
        return keys, self._totals[[self._places[key] for key in keys]]

    def items(self, *kinds: str) -> Iterator[tuple[Any, list[float]]]:
        keys, totals = self.of(*kinds)
        return ((key, row.tolist()) for key, row in zip(keys, totals, strict=True))


class NumberSet:
    """A set of 64-bit numbers, at eight bytes each: sorted runs, merged as they grow alike."""

    def __init__(self) -> None:
        self._runs: list[NDArray[np.uint64]] = []

    def add(self, numbers: Sequence[int]) -> NDArray[np.bool_]:
        """Flags those that are new."""
        run, firsts = np.unique(np.array(numbers, np.uint64), return_index=True)
        for old in self._runs:
            new = old[np.searchsorted(old, run).clip(max=len(old) - 1)] != run
            run, firsts = run[new], firsts[new]
        while self._runs and len(self._runs[-1]) <= len(run):
            run = np.concatenate([self._runs.pop(), run])
            run.sort()
        if len(run):
            self._runs.append(run)
        fresh = np.zeros(len(numbers), bool)
        fresh[firsts] = True
        return fresh
