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
    """Rest and frost are kept as the number of the turn on which they lift."""

    __slots__ = ("attack", "card", "health", "shield", "taunt", "thaws", "wakes")

    if TYPE_CHECKING:
        card: Card
        attack: int
        health: int
        wakes: int
        thaws: int
        taunt: bool
        shield: bool

    def clone(self) -> "Minion":
        twin = Minion.__new__(Minion)
        twin.card = self.card
        twin.attack = self.attack
        twin.health = self.health
        twin.wakes = self.wakes
        twin.thaws = self.thaws
        twin.taunt = self.taunt
        twin.shield = self.shield
        return twin

    def can_attack(self, turns: int) -> bool:
        return self.wakes <= turns and self.thaws <= turns


def new_minion(card: Card, wakes: int) -> Minion:
    """A function rather than a constructor, so that compiled callers make no Python call."""
    minion = Minion.__new__(Minion)
    minion.card = card
    minion.attack = card.attack
    minion.health = card.health
    minion.wakes = wakes
    minion.thaws = 0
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
        twin = Side.__new__(Side)
        twin.hero = self.hero
        twin.health = self.health
        twin.crystals = self.crystals
        twin.full_crystals = self.full_crystals
        twin.power_used = self.power_used
        twin.deck = self.deck
        twin.drawn = self.drawn
        twin.fatigue = self.fatigue
        twin.hand = self.hand
        twin.board = tuple([minion.clone() for minion in self.board]) if self.board else ()
        twin.graveyard = self.graveyard
        return twin

    def minion(self, place: int) -> Minion:
        return self.board[place - 1]

    def guarded(self) -> bool:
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
        twin = State.__new__(State)
        twin.side0 = self.side0
        twin.side1 = self.side1
        twin.turn = self.turn
        twin.turns = self.turns
        twin.winner = self.winner
        return twin

    def fresh_side(self, seat: int) -> Side:
        """On a clone that nobody has seen yet: a seat's side and minions, copied to be set."""
        if seat:
            self.side1 = self.side1.clone()
        else:
            self.side0 = self.side0.clone()
        return self.side(seat)
