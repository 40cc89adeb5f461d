"""What a seat may ask to do. Slots in a hand and places on a board count from 1."""

from typing import Literal

from paipu.core.model.events import Action
from paipu.games.duel.rules.cards import HERO


class End(Action, frozen=True):
    def __str__(self) -> str:
        return "end"


class Summon(Action, frozen=True):
    """A battlecry's `side` and `target` count places as they are before the minion arrives."""

    slot: int
    place: int
    side: Literal["my", "enemy"] | None = None
    target: int = HERO

    def __str__(self) -> str:
        return f"summon {self.slot} at {self.place}{_aim_text(self.side, self.target)}"


class Cast(Action, frozen=True):
    slot: int
    side: Literal["my", "enemy"] | None = None
    target: int = HERO

    def __str__(self) -> str:
        return f"cast {self.slot}{_aim_text(self.side, self.target)}"


class Attack(Action, frozen=True):
    place: int
    target: int  # 0 is the hero

    def __str__(self) -> str:
        return f"attack {self.place} {_target_text(self.target)}"


class Power(Action, frozen=True):
    """With a `side` and `target` only for a power that is aimed."""

    side: Literal["my", "enemy"] | None = None
    target: int = HERO

    def __str__(self) -> str:
        return "power" if self.side is None else f"power {self.side} {_target_text(self.target)}"


class Discard(Action, frozen=True):
    slot: int

    def __str__(self) -> str:
        return f"discard {self.slot}"


class Keep(Action, frozen=True):
    def __str__(self) -> str:
        return "keep"


class Swap(Action, frozen=True):
    slots: tuple[int, ...]  # rising

    def __str__(self) -> str:
        slots = self.slots if isinstance(self.slots, (tuple, list)) else [self.slots]
        return " ".join(["swap", *map(str, slots)])


def _aim_text(side: str | None, target: int) -> str:
    return "" if side is None else f" on {side} {_target_text(target)}"


def _target_text(target: int) -> str:
    return "hero" if target == HERO else str(target)


END, KEEP = End(), Keep()
