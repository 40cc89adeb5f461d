"""Classifies and generates Dou Dizhu plays, on the counts of `hands`.

A *reading* says what a play is, one byte each from the lowest: the top rank of its body, the
body's length in ranks, its place in `KINDS`, and the variants that allow it. 0 is no play.
"""

from collections.abc import Callable, Iterator
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.memo import Memo
from paipu._ext.doudizhu.kinds import BOMB, BOTZONE, KINDS, ROCKET, STANDARD, Kind

_ONES = 0x111111111111111  # the low bit of each rank
_RUN_RANKS = 0x111111111111  # 3 to A
_JOKERS = 0x11 << 52

# For each number of cards, the kinds and lengths of play that have so many.
_BY_SIZE: dict[int, list[tuple[int, int]]] = {}
for _place, _kind in enumerate(KINDS[:ROCKET]):
    for _length in range(_kind.shortest, _kind.longest + 1):
        _size = _length * (_kind.width + _kind.kicker_width * _kind.kickers)
        _BY_SIZE.setdefault(_size, []).append((_place, _length))


def classify(counts: int) -> int:
    """The one reading of these cards, or 0."""
    if counts == _JOKERS:
        return (STANDARD | BOTZONE) << 24 | ROCKET << 16 | 2 << 8 | 14
    if not _possible(counts):
        return 0
    size = ((counts + (counts >> 4)) & 0x0F0F0F0F0F0F0F0F) % 255
    for place, length in _BY_SIZE.get(size, ()):
        kind = KINDS[place]
        exactly = _at_least(counts, kind.width) & ~_at_least(counts, kind.width + 1)
        for start in _starts(exactly, length):
            kickers = counts - _run(start, length) * kind.width
            if variants := kind.variants & _allowing(kind, kickers, start, length):
                return variants << 24 | place << 16 | length << 8 | start + length - 1
    return 0


def beats(reading: int, over: int) -> bool:
    if (reading ^ over) & 0xFFFF00 == 0:
        return reading & 0xFF > over & 0xFF
    kind = reading >> 16 & 0xFF
    return kind >= BOMB and kind > over >> 16 & 0xFF


def is_allowed(reading: int, variant: int) -> bool:
    """Whether the cards make a play in this variant."""
    return reading >> 24 & variant != 0


def is_bomb(reading: int) -> bool:
    """The rocket counts as one."""
    return kind_of(reading) >= BOMB


def kind_of(reading: int) -> int:
    """The play's place in `KINDS`."""
    return reading >> 16 & 0xFF


def top_of(reading: int) -> int:
    """The highest rank of the play's body."""
    return reading & 0xFF


class Catalogue:
    """Lists plays as objects, each made once by `make(counts)` and kept."""

    def __init__(self, make: Callable[[int], Any]) -> None:
        self._known = Memo(make)

    def plays(self, hand: int, over: int, variant: int, first: Any) -> tuple[Any, ...]:
        """`first`, unless it is `None`; then the plays in `hand` that beat `over`, or all for 0."""
        if not _possible(hand) or over >> 16 & 0xFF > ROCKET:
            raise ValueError("no such hand or play")
        found: list[int] = []
        if over:
            place, length, top = over >> 16 & 0xFF, over >> 8 & 0xFF, over & 0xFF
            kind = KINDS[place]
            if place < ROCKET and kind.shortest <= length <= kind.longest:
                _add_plays(found, hand, kind, length, top, variant)
            if place < BOMB:
                _add_plays(found, hand, KINDS[BOMB], 1, -1, variant)
        else:
            for kind in KINDS[:ROCKET]:
                for length in range(kind.shortest, kind.longest + 1):
                    if not _add_plays(found, hand, kind, length, -1, variant):
                        break
        if hand & _JOKERS == _JOKERS and over >> 16 & 0xFF != ROCKET:
            found.append(_JOKERS)
        plays = map(self._known.get, found)
        return tuple(plays) if first is None else (first, *plays)

    def pick(self, hand: int, over: int, variant: int, first: Any, rng: BotRandom) -> Any:
        """One of `plays`, chosen by `rng`."""
        plays = self.plays(hand, over, variant, first)
        return plays[rng.below(len(plays))]


def _add_plays(
    found: list[int], hand: int, kind: Kind, length: int, above: int, variant: int
) -> bool:
    """Adds the plays of one kind and length whose top is over `above`; false if no body fits."""
    starts = _starts(_at_least(hand, kind.width), length) if kind.variants & variant else []
    for start in starts:
        if start + length - 1 <= above:
            continue
        run = _run(start, length)
        if not kind.kickers:
            found.append(run * kind.width)
            continue
        for kickers in _kickers(hand & ~(run * 15), kind.kicker_width, kind.kickers * length):
            if _allowing(kind, kickers, start, length) & variant:
                found.append(run * kind.width + kickers)
    return bool(starts)


def _kickers(spare: int, width: int, needed: int) -> Iterator[int]:
    """Every way to take `needed` solos, or pairs of different ranks, the lowest first."""
    if not needed:
        yield 0
        return
    for rank in _starts(_at_least(spare, width), 1):
        shift = 4 * rank
        most = min(spare >> shift & 15, needed, 3) if width == 1 else 1
        higher = spare >> shift + 4 << shift + 4
        for copies in range(most, 0, -1):
            for rest in _kickers(higher, width, needed - copies):
                yield (copies * width << shift) + rest


def _allowing(kind: Kind, kickers: int, start: int, length: int) -> int:
    """The variants in which these are fit kickers for this body."""
    if kind.kicker_width != 1:
        return 0 if kickers & ~(_ONES * 2) else STANDARD | BOTZONE
    variants = 0 if kickers & ~_ONES else BOTZONE
    run = _run(start, length)
    extends_the_run = _at_least(kickers, 3) & (run << 4 | run >> 4) & _RUN_RANKS
    if kickers & _JOKERS == _JOKERS or _at_least(kickers, 4) or extends_the_run:
        return variants
    return variants | STANDARD


def _possible(counts: int) -> bool:
    return not (counts & _ONES * 8 or _at_least(counts, 5) or counts >> 52 & ~0x11)


def _at_least(counts: int, copies: int) -> int:
    return (counts + (8 - copies) * _ONES) >> 3 & _ONES


def _run(start: int, length: int) -> int:
    return _ONES >> 60 - 4 * length << 4 * start


def _starts(ranks: int, length: int) -> list[int]:
    """Where runs of `length` begin among `ranks`."""
    if length > 1:
        ranks &= _RUN_RANKS
        for _ in range(length - 1):
            ranks &= ranks >> 4
    starts = []
    while ranks:
        starts.append((ranks & -ranks).bit_length() >> 2)
        ranks &= ranks - 1
    return starts
