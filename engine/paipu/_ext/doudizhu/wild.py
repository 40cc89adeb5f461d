"""Classifies and generates Dou Dizhu plays where the cards of one `rank` are wild.

A play is the `counts` that it stands for, and those of them that are `filled` by wild cards.
A wild card that stands for its own rank fills nothing. Readings are those of `plays`, except that
a bomb's top rank is raised by its class, so that `beats` orders bombs too.
"""

from collections.abc import Callable, Iterator
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.doudizhu.kinds import BOMB, NATURAL_BOMB, ROCKET, WILD_BOMB
from paipu._ext.doudizhu.plays import Catalogue, beats, classify, is_bomb, kind_of, top_of

_ONES = 0x111111111111111
_JOKERS = 0x11 << 52
_SHIFTS = range(0, 52, 4)  # of the ranks that a wild card can stand for
_PLAIN = Catalogue(int)
_BIG_JOKER = classify(1 << 56)  # which only bombs and the rocket beat


def classify_wild(counts: int, filled: int, rank: int) -> int:
    """The reading of this play, or 0."""
    own, reading = 15 << _shift_of(rank), classify(counts)
    if not reading or filled >> 52 or filled & (own | _ONES * 8) or lacking(filled, counts):
        return 0
    if _size(filled) + _size(counts & own) > 4 or (filled and not (counts - filled) & ~own):
        return 0
    if kind_of(reading) != BOMB or filled:
        return reading
    return reading + (WILD_BOMB if counts & own else NATURAL_BOMB)


def is_soft_bomb(reading: int) -> bool:
    return kind_of(reading) == BOMB and top_of(reading) < NATURAL_BOMB


def lacking(counts: int, hand: int) -> int:
    """How many of each rank but the jokers `hand` is short of `counts`. Neither has over seven."""
    gaps = (counts & _ONES * 7 | _ONES * 8) - (hand & _ONES * 7)
    return gaps & (gaps >> 3 & _ONES >> 8) * 7


def cards_of(counts: int, filled: int, rank: int) -> int:
    """The counts of the cards that a play takes from the hand; 0 if it is no play."""
    if not classify_wild(counts, filled, rank):
        return 0
    return counts - filled + (_size(filled) << 4 * rank)


class WildCatalogue:
    """Lists plays as objects, each made by `make(counts, wild=filled)`."""

    def __init__(self, make: Callable[..., Any]) -> None:
        self._make = make

    def plays(self, hand: int, rank: int, over: int, variant: int, first: Any) -> tuple[Any, ...]:
        """`first`, unless it is `None`; then the plays in `hand` that beat `over`, or all for 0.

        They are in the plain game's order by `counts`, and then in that of `filled` as a number.
        """
        plays = [
            self._make(each, wild=filled) for each, filled in _found(hand, rank, over, variant)
        ]
        return tuple(plays) if first is None else (first, *plays)

    def pick(
        self, hand: int, rank: int, over: int, variant: int, first: Any, last: Any, rng: BotRandom
    ) -> Any:
        """One of `plays`, with `last` after them unless it is `None`, chosen by `rng`."""
        plays = self.plays(hand, rank, over, variant, first) + (() if last is None else (last,))
        return plays[rng.below(len(plays))]


def _found(hand: int, rank: int, over: int, variant: int) -> Iterator[tuple[int, int]]:
    own = 15 << _shift_of(rank)
    too_many = hand & _ONES * 8 or (hand + _ONES * 3) & _ONES * 8 or hand >> 52 & ~0x11
    if too_many or kind_of(over) > ROCKET:
        raise ValueError("no such hand or play")
    wild, natural = _size(hand & own), hand & ~own
    reach = hand & _JOKERS | sum(min((natural >> at & 15) + wild, 4) << at for at in _SHIFTS)
    for counts in _PLAIN.plays(reach, _BIG_JOKER if is_bomb(over) else over, variant, None):
        needed = lacking(counts, natural)
        spare = wild - _size(needed)
        for extra in _parts((counts - needed) & ~_JOKERS, spare) if spare >= 0 else ():
            filled = (needed + extra) & ~own
            if filled and not (counts - filled) & ~own:
                continue  # wild cards alone are themselves
            if not is_bomb(over) or beats(classify_wild(counts, filled, rank), over):
                yield counts, filled


def _parts(counts: int, most: int) -> Iterator[int]:
    """Every way to take at most so many of these cards, in rising order."""
    if not counts or not most:
        yield 0
        return
    shift = counts.bit_length() - 1 & ~3
    for copies in range(min(counts >> shift, most) + 1):
        for rest in _parts(counts & ~(15 << shift), most - copies):
            yield (copies << shift) + rest


def _shift_of(rank: int) -> int:
    if not 0 <= rank < 13:
        raise ValueError("a wild rank is from 0 to 12")
    return 4 * rank


def _size(counts: int) -> int:
    return ((counts + (counts >> 4)) & 0x0F0F0F0F0F0F0F0F) % 255
