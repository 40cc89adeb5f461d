"""Everything there is to know about a duel in progress."""

from typing import TYPE_CHECKING, Any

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

NOBODY, BOTH = -1, 2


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
class Character(BaseState):
    """A hero or a minion: what an effect can happen to."""

    __slots__ = ()

    if TYPE_CHECKING:
        seat: int
        health: int
        full_health: int
        shield: bool
        keywords: tuple[str, ...]


@no_gc
@cclass
class Minion(Character):
    """Its `id` counts the minions of both sides, in the order that they arrived.

    Each `_until` is the number of the turn from which that no longer keeps it from attacking.
    """

    __slots__ = (
        "attack",
        "card",
        "charge",
        "effects",
        "frozen_until",
        "full_health",
        "health",
        "id",
        "keywords",
        "new_until",
        "seat",
        "shield",
        "spent_until",
        "taunt",
    )

    if TYPE_CHECKING:
        card: Card
        id: int
        attack: int
        effects: str
        new_until: int
        spent_until: int
        frozen_until: int
        taunt: bool
        charge: bool

    def clone(self) -> "Minion":
        copy = Minion.__new__(Minion)
        copy.card, copy.id, copy.seat = self.card, self.id, self.seat
        copy.attack, copy.health, copy.full_health = self.attack, self.health, self.full_health
        copy.keywords, copy.effects = self.keywords, self.effects
        copy.new_until, copy.spent_until = self.new_until, self.spent_until
        copy.frozen_until = self.frozen_until
        copy.taunt, copy.shield, copy.charge = self.taunt, self.shield, self.charge
        return copy

    def is_resting(self, turns: int) -> bool:
        return self.spent_until > turns or (self.new_until > turns and not self.charge)

    def can_attack(self, turns: int) -> bool:
        return self.frozen_until <= turns and not self.is_resting(turns)


def new_minion(card: Card, seat: int, number: int, new_until: int) -> Minion:
    """A function rather than a constructor, so that compiled callers make no Python call."""
    minion = Minion.__new__(Minion)
    minion.card, minion.id, minion.seat = card, number, seat
    minion.attack = card.attack
    minion.health = minion.full_health = card.health
    minion.keywords, minion.effects = card.keywords, card.effects
    minion.new_until, minion.spent_until, minion.frozen_until = new_until, 0, 0
    minion.taunt = minion.shield = minion.charge = False
    return minion


@no_gc
@cclass
class Side(Character):
    """A player's hero, with all their cards."""

    __slots__ = (
        "board",
        "conjured",
        "crystals",
        "deck",
        "drawn",
        "fatigue",
        "full_crystals",
        "full_health",
        "graveyard",
        "health",
        "held",
        "hero",
        "keywords",
        "power_used",
        "seat",
        "shield",
        "swapping",
    )

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.hero = ""
        self.health = self.full_health = FULL_HEALTH
        self.shield, self.keywords = False, ()
        self.crystals = 0
        self.full_crystals = 0  # what its latest turn began with
        self.power_used = False
        self.deck: tuple[Card, ...] = ()  # from the top, with those already drawn
        self.drawn = 0
        self.fatigue = 1  # what the next draw from an empty deck costs
        self.held: tuple[HeldCard, ...] = ()
        self.board: tuple[Minion, ...] = ()
        self.graveyard: tuple[Card, ...] = ()
        self.conjured: tuple[Card, ...] = ()  # every card that it has had from outside its deck
        self.swapping: tuple[int, ...] | None = None  # its answer to the mulligan, while secret

    def clone(self) -> "Side":
        copy = Side.__new__(Side)
        copy.seat, copy.hero = self.seat, self.hero
        copy.health, copy.full_health = self.health, self.full_health
        copy.shield, copy.keywords = self.shield, self.keywords
        copy.crystals = self.crystals
        copy.full_crystals = self.full_crystals
        copy.power_used = self.power_used
        copy.deck = self.deck
        copy.drawn = self.drawn
        copy.fatigue = self.fatigue
        copy.held = self.held
        copy.board = tuple([minion.clone() for minion in self.board]) if self.board else ()
        copy.graveyard, copy.conjured = self.graveyard, self.conjured
        copy.swapping = self.swapping
        return copy

    @property
    def hand(self) -> tuple[Card, ...]:
        return tuple([held.card for held in self.held])

    def in_hand(self, slot: int) -> HeldCard:
        return self.held[slot - 1]

    def minion(self, place: int) -> Minion:
        return self.board[place - 1]

    def at(self, place: int) -> Character:
        if place == HERO:
            return self
        return self.minion(place)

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
    __slots__ = (
        "dying",
        "events",
        "first",
        "has_effects",
        "minions",
        "rules",
        "shuffles",
        "side0",
        "side1",
        "to_mulligan",
        "turn",
        "turns",
        "winner",
    )

    def __init__(self, rules: Any) -> None:
        self.rules = rules
        self.has_effects: bool = rules._has_effects  # whether any card of the game can
        self.side0 = Side(0)
        self.side1 = Side(1)
        self.first = NOBODY
        self.to_mulligan: tuple[int, ...] = ()  # the seats yet to answer
        self.shuffles = True  # whether swapped cards are shuffled in
        self.turn = NOBODY
        self.turns = 0  # how many have begun, by both seats
        self.minions = 0  # how many have arrived
        self.dying = 0  # how many are at 0 health, and have yet to leave the board
        self.events = 0  # how many have been applied
        self.winner = NOBODY  # `BOTH` for a draw

    def side(self, seat: int) -> Side:
        return self.side1 if seat else self.side0

    def clone(self) -> "State":
        copy = State.__new__(State)
        copy.side0 = self.side0
        copy.side1 = self.side1
        copy.turn = self.turn
        copy.turns = self.turns
        copy.winner = self.winner
        copy.rules, copy.has_effects = self.rules, self.has_effects
        copy.first, copy.to_mulligan, copy.shuffles = self.first, self.to_mulligan, self.shuffles
        copy.minions, copy.dying, copy.events = self.minions, self.dying, self.events
        return copy

    def whole_copy(self) -> "State":
        """A copy of which any part may be changed."""
        copy = self.clone()
        copy.side0, copy.side1 = self.side0.clone(), self.side1.clone()
        return copy

    def copy_side(self, seat: int) -> Side:
        """Gives a new clone its own copy of a seat's side, which may then be changed."""
        if seat:
            self.side1 = self.side1.clone()
        else:
            self.side0 = self.side0.clone()
        return self.side(seat)
