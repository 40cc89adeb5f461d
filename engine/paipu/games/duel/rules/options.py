"""The rule options, the setup, and what each seat chooses for itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from paipu._errors import PaipuError
from paipu.core.model.added_fields import Added
from paipu.core.model.events import Name, Settings
from paipu.games.duel.rules.cards import Card, Keywords, Kind, OtherName, Points, folded
from paipu.games.duel.rules.effects.heroes import checked_hero
from paipu.games.duel.rules.effects.parser import MOST_EFFECTS
from paipu.games.duel.rules.events import Seat
from paipu.games.duel.rules.pools.classic import CLASSIC
from paipu.games.duel.rules.pools.ready_decks import READY_DECKS
from paipu.games.duel.rules.pools.starter import STARTER
from paipu.games.duel.rules.pools.validation import (
    MOST_CARDS,
    checked_card,
    checked_deck,
    checked_pool,
)

Deck = Literal["random"] | Annotated[tuple[Name, ...], Meta(max_length=MOST_CARDS)]


class Entry(Settings, frozen=True):
    """A card as the `pool` option lists it."""

    name: Name
    attack: Points | None = None
    health: Points | None = None
    cost: Points | None = None
    keywords: Keywords = ()
    zh: OtherName = ""
    kind: Added[Kind] = "minion"
    effects: Added[str | Annotated[tuple[str, ...], Meta(max_length=MOST_EFFECTS)]] = ""

    def __post_init__(self) -> None:
        effects = self.effects if isinstance(self.effects, str) else "; ".join(self.effects)
        with _as_bad_value():
            given = self.name, self.cost, self.attack, self.health, self.keywords, self.zh
            card = checked_card(*given, self.kind, effects)
        for field in self.__struct_fields__:
            force_setattr(self, field, getattr(card, field))

    def _card(self) -> Card:
        return Card(*[getattr(self, field) for field in Card.__struct_fields__])


class Rules(Settings, frozen=True, dict=True):
    pool: (
        Literal["starter", "random", "classic"]
        | Annotated[tuple[Entry, ...], Meta(max_length=MOST_CARDS)]
    ) = "starter"
    coin: Added[bool] = False
    mulligan: Added[bool] = False

    def __post_init__(self) -> None:
        if not isinstance(self.pool, str):
            with _as_bad_value():
                self._by_name  # noqa: B018

    def __deepcopy__(self, memo: object) -> "Rules":
        """Every state holds the rules, and a copy would check the whole pool again."""
        return self

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The pool's cards. The random pool has none here, since each game makes its own."""
        if isinstance(self.pool, str):
            return {"starter": STARTER, "classic": CLASSIC}.get(self.pool, ())
        return tuple([entry._card() for entry in self.pool])

    @cached_property
    def _has_effects(self) -> bool:
        return self.coin or any(card.effects for card in self.cards)

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        if self.pool == "random":
            raise PaipuError("a deck cannot be chosen from the random pool, which each game makes")
        return checked_pool(self.cards, "the pool", lambda index: f"card {index + 1} of the pool")

    @cached_property
    def _texts(self) -> dict[str, Any]:
        return {}

    def _card(self, name: str) -> Card:
        return self._by_name[folded(name)]

    def _deck_of(self, hero: str, chosen: Deck | None) -> list[Card] | None:
        """`None` if chance is to make it. The classic pool has a ready-made deck for each hero."""
        if chosen is None and self.pool == "classic" and hero in READY_DECKS:
            return self._ready_decks[hero]
        return None if chosen is None or chosen == "random" else self._deck(chosen)

    @cached_property
    def _ready_decks(self) -> dict[str, list[Card]]:
        return {hero: self._deck(names) for hero, names in READY_DECKS.items()}

    def _deck(self, names: tuple[str, ...]) -> list[Card]:
        return checked_deck(
            names, self._by_name, "the deck", lambda index: f"card {index + 1} of the deck"
        )


class Setup(Settings, frozen=True):
    first: Seat | None = None
    shuffle: bool = True


class Options(Settings, frozen=True):
    hero: Name | None = None
    deck: Deck | None = None

    def __post_init__(self) -> None:
        if self.hero is not None:
            with _as_bad_value():
                force_setattr(self, "hero", checked_hero(self.hero))


@contextmanager
def _as_bad_value() -> Iterator[None]:
    """Raises a `ValueError` instead, since msgspec adds the field's path only to those."""
    try:
        yield
    except PaipuError as error:
        raise ValueError(str(error)) from None
