"""What the `search` bots share: a memory, an effort, and a way to spend it on a few moves."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

from paipu._arguments import checked_number
from paipu._errors import PaipuError
from paipu._ext.core.bot_random import BotRandom
from paipu.core.model.events import Event

Move = TypeVar("Move")
World = TypeVar("World")

MOST_EFFORT = 10**7


class Searcher:
    """A bot that tries moves against guesses at the hidden cards, `effort` times a decision."""

    slow = True
    usual_effort: ClassVar[int]

    def __init__(self, seed: int, effort: int | None = None) -> None:
        effort = self.usual_effort if effort is None else effort
        self.effort = checked_number(effort, "effort", 1, MOST_EFFORT)
        self.rng = BotRandom(seed)
        self.events: list[Event] = []

    def observe(self, event: Event) -> None:
        self.events.append(event)

    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        if not legal:
            raise PaipuError("there is no legal action to choose from")
        return legal[0] if len(legal) == 1 else self.search(view, legal)

    def search(self, view: Any, legal: Sequence[Any]) -> Any:
        """The choice among two or more actions."""
        raise NotImplementedError


def best_of(
    moves: Sequence[Move],
    guess: Callable[[], World],
    outcome: Callable[[World, Move], int],
    effort: int,
    doubts: Sequence[int] = (),
) -> Move:
    """The move with the best outcomes, from about `effort` of them; of equals, the first.

    Each round drops the worse half. All moves meet the same guesses, so their luck cancels.
    A move starts with its doubt against it, so that a few lucky guesses do not outvote good sense.
    """
    totals = [-doubt for doubt in doubts] or [0] * len(moves)
    left = list(range(len(moves)))
    rounds = (len(moves) - 1).bit_length()
    for _ in range(rounds):
        for _ in range(max(1, effort // (rounds * len(left)))):
            world = guess()
            for place in left:
                totals[place] += outcome(world, moves[place])
        left.sort(key=lambda place: (-totals[place], place))
        del left[(len(left) + 1) // 2 :]
    return moves[left[0]]
