"""The public questions about cards on their own, away from any table."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from paipu._errors import PaipuError
from paipu._ext.doudizhu.hands import counts_of, mask_of, size_of, sorted_cards
from paipu._ext.doudizhu.plays import classify as reading_of
from paipu._ext.doudizhu.plays import is_allowed
from paipu._ext.doudizhu.wild import WildCatalogue, classify_wild
from paipu._numpy_values import plain
from paipu._words import quoted
from paipu.games.doudizhu.counts import ranks_text, without_rank
from paipu.games.doudizhu.rules.actions import CATALOGUE, Pass, Play, checked
from paipu.games.doudizhu.rules.notation import PASSES, read_cards, read_play, read_wild_rank
from paipu.games.doudizhu.rules.options import HAND_SIZE, KITTY_SIZE, VARIANTS
from paipu.pieces.cards.card import DECK, Card

Cards: TypeAlias = str | Play | Iterable[Card] | Iterable[str]


def plays(
    hand: Cards, over: Cards | None = None, *, variant: str = "standard", wild: str | None = None
) -> tuple[Play, ...]:
    """The distinct plays in a hand, or those that beat `over`; never the pass.

    `wild` is the rank that is wild, if one is.
    """
    given = _joined(hand)
    counts = read_cards(given).counts if isinstance(given, str) else _counts(given)
    rank = None if wild is None else read_wild_rank(wild)
    reading = 0 if over is None or _is_pass(over) else _reading(over, variant, rank)
    if rank is None:
        return CATALOGUE.plays(counts, reading, _variant(variant), None)
    if len(ranks_text(counts)) > HAND_SIZE + KITTY_SIZE:  # a deck would hold millions
        raise PaipuError(f"with wild cards a hand has at most {HAND_SIZE + KITTY_SIZE} cards")
    return WildCatalogue(Play).plays(counts, rank, reading, _variant(variant), None)


def classify(cards: Cards, *, variant: str = "standard") -> Play | None:
    """The play that these cards make, with its `kind`; `None` if they make none."""
    given = _joined(cards)
    play = read_play(given) if isinstance(given, str) else _suited(given)
    is_play = is_allowed(reading_of(play.counts), _variant(variant)) and play.wild != play.counts
    return play if is_play else None


def _reading(over: Cards, variant: str, rank: int | None) -> int:
    beaten = classify(over, variant=variant)
    if beaten is None:
        reading = 0
    elif rank is not None:
        reading = classify_wild(beaten.counts, without_rank(beaten.wild or 0, rank), rank)
    elif beaten.wild:
        raise PaipuError(f"{beaten} has wild cards, so say which rank is wild")
    else:
        reading = reading_of(beaten.counts)
    if not reading:
        raise PaipuError(f"{quoted(over)} is no play, so nothing beats it")
    return reading


def _joined(cards: Any) -> Any:
    """A list of texts, as JSON gives a hand, is one text."""
    cards = plain(cards)
    if isinstance(cards, (list, tuple)) and cards and all(isinstance(card, str) for card in cards):
        return " ".join(cards)
    return cards


def _is_pass(over: object) -> bool:
    return type(over) is Pass or (isinstance(over, str) and over.strip().upper() in PASSES)


def _suited(cards: Play | Iterable[Card]) -> Play:
    if isinstance(cards, Play):
        return checked(cards)
    mask = _mask(cards)
    return Play(counts_of(mask), sorted_cards(mask, DECK))


def _counts(cards: Play | Iterable[Card]) -> int:
    return checked(cards).counts if isinstance(cards, Play) else counts_of(_mask(cards))


def _mask(cards: Iterable[Card]) -> int:
    try:
        listed = tuple(cards)
        mask = mask_of(listed)
    except (TypeError, ValueError, OverflowError):
        raise PaipuError(f"cards are text, a play, or Card values; not {quoted(cards)}") from None
    if size_of(mask) != len(listed):
        raise PaipuError(f"{quoted(listed)} holds one card twice")
    return mask


def _variant(name: str) -> int:
    if not isinstance(name, str) or name not in VARIANTS:
        raise PaipuError(f"variant cannot be {quoted(name)}; it is one of {', '.join(VARIANTS)}")
    return VARIANTS[name]
