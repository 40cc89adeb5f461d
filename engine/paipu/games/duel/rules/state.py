"""Everything there is to know about a duel in progress."""

from typing import TYPE_CHECKING

from paipu.core.model.state import BaseState
from paipu.games.duel.rules.cards import FULL_HEALTH, HERO, Card


def _unchanged(kind: type) -> type:
    return kind


# No state is part of a cycle, so the collector need not track one; a sidecar cannot say so.
try:
    from cython import cclass, no_gc  # type: ignore[import-untyped]
except ImportError:
    globals().update(cclass=_unchanged, no_gc=_unchanged)

NOBODY = -1


@no_gc
@cclass
class Minion(BaseState):
    """`rests_until` and `frozen_until` are the numbers of the first turns on which it is free."""

    __slots__ = ("attack", "card", "frozen_until", "health", "rests_until", "shield", "taunt")

    if TYPE_CHECKING:
        card: Card
        attack: int
        health: int
        rests_until: int
        frozen_until: int
        taunt: bool
        shield: bool

    def clone(self) -> "Minion":
        copy = Minion.__new__(Minion)
        copy.card = self.card
        copy.attack = self.attack
        copy.health = self.health
        copy.rests_until = self.rests_until
        copy.frozen_until = self.frozen_until
        copy.taunt = self.taunt
        copy.shield = self.shield
        return copy

    def can_attack(self, turns: int) -> bool:
        return self.rests_until <= turns and self.frozen_until <= turns


def new_minion(card: Card, rests_until: int) -> Minion:
    """A function rather than a constructor, so that compiled callers make no Python call."""
    minion = Minion.__new__(Minion)
    minion.card = card
    minion.attack = card.attack
    minion.health = card.health
    minion.rests_until = rests_until
    minion.frozen_until = 0
    minion.taunt = minion.shield = False
    return minion


@no_gc
@cclass
class Side(BaseState):
    __slots__ = (
        "board",
        "crystals",
        "deck",
        "drawn",
        "fatigue",
        "full_crystals",
        "graveyard",
        "hand",
        "health",
        "hero",
        "power_used",
    )

    def __init__(self) -> None:
        self.hero = ""
        self.health = FULL_HEALTH
        self.crystals = 0
        self.full_crystals = 0  # what its latest turn began with
        self.power_used = False
        self.deck: tuple[Card, ...] = ()  # from the top, with those already drawn
        self.drawn = 0
        self.fatigue = 1  # what the next draw from an empty deck costs
        self.hand: tuple[Card, ...] = ()
        self.board: tuple[Minion, ...] = ()
        self.graveyard: tuple[Card, ...] = ()

    def clone(self) -> "Side":
        copy = Side.__new__(Side)
        copy.hero = self.hero
        copy.health = self.health
        copy.crystals = self.crystals
        copy.full_crystals = self.full_crystals
        copy.power_used = self.power_used
        copy.deck = self.deck
        copy.drawn = self.drawn
        copy.fatigue = self.fatigue
        copy.hand = self.hand
        copy.board = tuple([minion.clone() for minion in self.board]) if self.board else ()
        copy.graveyard = self.graveyard
        return copy

    def minion(self, place: int) -> Minion:
        return self.board[place - 1]

    def has_taunt(self) -> bool:
        """Whether a minion with taunt stands on this board."""
        return not self.targets() >> HERO & 1

    def targets(self) -> int:
        """A bit for each place that may be attacked: those with taunt, or else all of them."""
        taunts, bit = 0, 1
        for minion in self.board:
            bit <<= 1
            if minion.taunt:
                taunts |= bit
        return taunts or 2 * bit - 1


@no_gc
@cclass
class State(BaseState):
    __slots__ = ("side0", "side1", "turn", "turns", "winner")

    def __init__(self) -> None:
        self.side0 = Side()
        self.side1 = Side()
        self.turn = NOBODY
        self.turns = 0  # how many have begun, by both seats
        self.winner = NOBODY

    def side(self, seat: int) -> Side:
        return self.side1 if seat else self.side0

    def clone(self) -> "State":
        copy = State.__new__(State)
        copy.side0 = self.side0
        copy.side1 = self.side1
        copy.turn = self.turn
        copy.turns = self.turns
        copy.winner = self.winner
        return copy

    def copy_side(self, seat: int) -> Side:
        """Gives a new clone its own copy of a seat's side and minions, so that it may be changed."""
        if seat:
            self.side1 = self.side1.clone()
        else:
            self.side0 = self.side0.clone()
        return self.side(seat)
