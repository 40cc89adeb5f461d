"""Everything there is to know about a duel in progress."""

from typing import TYPE_CHECKING

from paipu._ext.duel.tuples import inserted, without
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


def with_place(places: int, place: int) -> int:
    """A set of places, or of slots, is an int with a bit for each. 0 is the empty set."""
    return places | 1 << place


def has_place(places: int, place: int) -> bool:
    return with_place(places, place) == places


@no_gc
@cclass
class HeldCard(BaseState):
    """A card in a hand. Every move asks for its cost, which compiled code reads fastest here."""

    __slots__ = ("card", "cost")

    if TYPE_CHECKING:
        card: Card
        cost: int


def _held(card: Card) -> HeldCard:
    held = HeldCard.__new__(HeldCard)
    held.card = card
    held.cost = card.cost
    return held


@no_gc
@cclass
class Minion(BaseState):
    """It can attack once the turn's number has reached `rests_until` and `frozen_until`."""

    __slots__ = (
        "attack",
        "card",
        "frozen_until",
        "health",
        "keywords",
        "rests_until",
        "shield",
        "taunt",
    )

    if TYPE_CHECKING:
        card: Card
        attack: int
        health: int
        keywords: tuple[str, ...]
        rests_until: int
        frozen_until: int
        taunt: bool
        shield: bool

    def clone(self) -> "Minion":
        copy = Minion.__new__(Minion)
        copy.card = self.card
        copy.attack = self.attack
        copy.health = self.health
        copy.keywords = self.keywords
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
    minion.keywords = card.keywords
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
        "health",
        "held",
        "hero",
        "power_aimed",
        "power_conjures",
        "power_used",
    )

    def __init__(self) -> None:
        self.hero = ""
        self.health = FULL_HEALTH
        self.crystals = 0
        self.full_crystals = 0  # what its latest turn began with
        self.power_aimed = False
        self.power_conjures = False
        self.power_used = False
        self.deck: tuple[Card, ...] = ()  # from the top, with those already drawn
        self.drawn = 0
        self.fatigue = 1  # what the next draw from an empty deck costs
        self.held: tuple[HeldCard, ...] = ()
        self.board: tuple[Minion, ...] = ()
        self.graveyard: tuple[Card, ...] = ()

    def clone(self) -> "Side":
        copy = Side.__new__(Side)
        copy.hero = self.hero
        copy.health = self.health
        copy.crystals = self.crystals
        copy.full_crystals = self.full_crystals
        copy.power_aimed = self.power_aimed
        copy.power_conjures = self.power_conjures
        copy.power_used = self.power_used
        copy.deck = self.deck
        copy.drawn = self.drawn
        copy.fatigue = self.fatigue
        copy.held = self.held
        copy.board = tuple([minion.clone() for minion in self.board]) if self.board else ()
        copy.graveyard = self.graveyard
        return copy

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple([held.card for held in self.held])

    def in_hand(self, slot: int) -> HeldCard:
        return self.held[slot - 1]

    def minion(self, place: int) -> Minion:
        return self.board[place - 1]

    def affordable(self) -> int:
        """The set of slots whose cards this side has the crystals for."""
        slots = 0
        for slot, held in enumerate(self.held, 1):
            if held.cost <= self.crystals:
                slots = with_place(slots, slot)
        return slots

    def attackers(self, turns: int) -> int:
        """The set of places whose minions can attack."""
        places = 0
        for place, minion in enumerate(self.board, 1):
            if minion.can_attack(turns):
                places = with_place(places, place)
        return places

    def targets(self) -> int:
        """The set of places that may be attacked: those with taunt, or else all of them."""
        everything, taunts = with_place(0, HERO), 0
        for place, minion in enumerate(self.board, 1):
            everything = with_place(everything, place)
            if minion.taunt:
                taunts = with_place(taunts, place)
        return taunts or everything

    def has_taunt(self) -> bool:
        return not has_place(self.targets(), HERO)

    def set_hand(self, cards: tuple[Card, ...]) -> None:
        self.held = tuple([_held(card) for card in cards])

    def add_to_hand(self, card: Card) -> None:
        self.held = inserted(self.held, len(self.held) + 1, _held(card))

    def remove_from_hand(self, slot: int) -> None:
        self.held = without(self.held, slot)

    def add_to_graveyard(self, card: Card) -> None:
        self.graveyard = inserted(self.graveyard, len(self.graveyard) + 1, card)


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
        """Gives a new clone its own copy of a seat's side, which may then be changed."""
        if seat:
            self.side1 = self.side1.clone()
        else:
            self.side0 = self.side0.clone()
        return self.side(seat)
