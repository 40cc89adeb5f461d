"""The rule options, the setup, and what each seat chooses for itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from paipu._errors import PaipuError
from paipu.core.model.events import Name, Settings
from paipu.games.duel.rules.abilities.heroes import checked_hero
from paipu.games.duel.rules.cards import Card, Health, Keywords, OtherName, Points
from paipu.games.duel.rules.events import Seat
from paipu.games.duel.rules.pools.starter import STARTER
from paipu.games.duel.rules.pools.validation import (
    MOST_CARDS,
    checked_deck,
    checked_keywords,
    checked_pool,
)


class Entry(Settings, frozen=True):
    """A card as the `pool` option lists it."""

    name: Name
    attack: Points
    health: Health
    cost: Points | None = None
    keywords: Keywords = ()
    zh: OtherName = ""

    def __post_init__(self) -> None:
        if self.cost is None:
            force_setattr(self, "cost", (self.attack + self.health) // 2)
        with _as_bad_value():
            force_setattr(self, "keywords", checked_keywords(self.keywords))

    def _card(self) -> Card:
        assert self.cost is not None
        return Card(self.name, self.cost, self.attack, self.health, self.keywords, self.zh)


class Rules(Settings, frozen=True, dict=True):
    pool: (
        Literal["starter", "random"] | Annotated[tuple[Entry, ...], Meta(max_length=MOST_CARDS)]
    ) = "starter"

    def __post_init__(self) -> None:
        if not isinstance(self.pool, str):
            with _as_bad_value():
                self._by_name  # noqa: B018

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The pool's cards. The random pool has none here, since each game makes its own."""
        if isinstance(self.pool, str):
            return STARTER if self.pool == "starter" else ()
        return tuple([entry._card() for entry in self.pool])

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        if self.pool == "random":
            raise PaipuError("a deck cannot be chosen from the random pool, which each game makes")
        return checked_pool(self.cards, "the pool", lambda index: f"card {index + 1} of the pool")

    def _deck(self, names: tuple[str, ...]) -> list[Card]:
        return checked_deck(
            names, self._by_name, "the deck", lambda index: f"card {index + 1} of the deck"
        )


class Setup(Settings, frozen=True):
    first: Seat | None = None
    shuffle: bool = True


class Options(Settings, frozen=True):
    hero: Name | None = None
    deck: Annotated[tuple[Name, ...], Meta(max_length=MOST_CARDS)] | None = None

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
