"""Hands, boards and lists of actions, made from others. Places count from 1."""

from typing import Any, TypeVar

from paipu._ext.core.bot_random import BotRandom

T = TypeVar("T")

_MOST_RUNS = 24
_NO_PLACE = "there is no such place"


def inserted(row: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    if not 1 <= place <= len(row) + 1:
        raise IndexError(_NO_PLACE)
    return (*row[: place - 1], item, *row[place - 1 :])


def without(row: tuple[T, ...], place: int) -> tuple[T, ...]:
    if not 1 <= place <= len(row):
        raise IndexError(_NO_PLACE)
    return row[: place - 1] + row[place:]


class Menu:
    """Runs of actions, end to end. One can be picked without listing them all."""

    def __init__(self) -> None:
        self._runs: list[tuple[Any, ...]] = []

    def add(self, run: tuple[Any, ...]) -> None:
        if len(self._runs) == _MOST_RUNS:
            raise IndexError("the menu is full")
        self._runs.append(run)

    def listed(self) -> tuple[Any, ...]:
        return sum(self._runs, ())

    def pick(self, rng: BotRandom) -> Any:
        actions = self.listed()
        return actions[rng.below(len(actions))]


def new_menu() -> Menu:
    """`Menu()`, in the form that compiled callers reach without a Python call."""
    return Menu()
