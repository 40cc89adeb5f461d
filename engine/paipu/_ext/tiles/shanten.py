"""How far concealed mahjong tiles are from a winning shape.

Shanten is one less than the fewest tiles missing from any winning hand that can exist. So the
tiles `laid` in melds matter: with them, the hand may hold no more than four of a kind. `extras`
names the optional shapes, as in `shapes`.

A word of *ways* records what some tiles can become: bit `13 * sets + missing` is set if that many
sets can be made with that many more tiles. Adding a set, or a missing tile, is then a shift, and
a choice is an `or`. Ways come in twos: without the pair, and with it.
"""

from functools import lru_cache

from paipu._ext.tiles.counts import count_held, count_tiles, with_tile
from paipu._ext.tiles.shapes import FOUR_AS_TWO_PAIRS, KNITS, KNITTED, ORPHANS

_LANE = 13
_WORD = 2**64 - 1
_KINDS = 34

_Ways = tuple[int, int]
_Shifts = tuple[tuple[int, ...], tuple[int, ...]]


def _fewest_missing(ways: int, sets: int) -> int:
    lane = ways >> _LANE * sets | 1 << _LANE
    return (lane & -lane).bit_length() - 1


def _best_shifts(ways: int) -> tuple[int, ...]:
    fewest = [_fewest_missing(ways & _WORD, sets) for sets in range(5)]
    return tuple(_LANE * sets + missing for sets, missing in enumerate(fewest) if missing < _LANE)


@lru_cache(maxsize=8192)
def _suit(held: bytes, laid: bytes) -> _Shifts:
    """The best way to each number of sets in one suit, or in the seven honours."""
    # Keyed by the chows that end on this rank and that pass through it. Three like chows are
    # also three pungs, so two are the most that need to start on one rank.
    open_chows: dict[tuple[int, int], _Ways] = {(0, 0): (1, 0)}
    for rank, count in enumerate(held):
        room = 4 - laid[rank]
        missing = [max(used - count, 0) for used in range(5)]
        following: dict[tuple[int, int], _Ways] = {}
        for (ending, passing), (bare, paired) in open_chows.items():
            for starting in range(3 if len(held) == 9 and rank < 7 else 1):
                used = ending + passing + starting
                if used > room:
                    break
                next_bare, next_paired = bare << missing[used], paired << missing[used]
                if used + 2 <= room:
                    next_paired |= bare << missing[used + 2]
                if used + 3 <= room:
                    next_bare |= bare << _LANE + missing[used + 3]
                    next_paired |= paired << _LANE + missing[used + 3]
                so_far = following.get((passing, starting), (0, 0))
                following[passing, starting] = (
                    so_far[0] | next_bare << _LANE * starting,
                    so_far[1] | next_paired << _LANE * starting,
                )
        open_chows = following
    bare, paired = open_chows[0, 0]
    return _best_shifts(bare), _best_shifts(paired)


def _missing_from_sets(held: bytes, laid: bytes, sets: int) -> int:
    bare, paired = 1, 0
    for suit in (slice(0, 9), slice(9, 18), slice(18, 27), slice(27, _KINDS)):
        bare_shifts, paired_shifts = _suit(held[suit], laid[suit])
        next_bare = next_paired = 0
        for shift in bare_shifts:
            next_bare |= bare << shift
            next_paired |= paired << shift
        for shift in paired_shifts:
            next_paired |= bare << shift
        bare, paired = next_bare, next_paired
    return _fewest_missing(paired, sets)


def _missing(held: bytes, laid: bytes, sets: int, extras: int) -> int:
    fewest = _missing_from_sets(held, laid, sets)
    if sets < 3:
        return fewest
    knits = KNITS if extras & KNITTED else ()
    knitted = [sum(held[tile] > 0 for tile in knit) for knit in knits]
    if sets == 4:
        usable = [count if extras & FOUR_AS_TWO_PAIRS else min(count, 2) for count in held[:_KINDS]]
        pairs = sum(count // 2 for count in usable)
        singles = sum(usable) - 2 * pairs
        orphans = [held[tile] for tile in ORPHANS]
        kept = max(
            2 * pairs + min(singles, 7 - pairs),
            13 - orphans.count(0) + (max(orphans) > 1),
            max(knitted) + 7 - held[27:_KINDS].count(0) if knits else 0,
        )
        fewest = min(fewest, 14 - kept)
    for knit, present in zip(knits, knitted, strict=True):
        if 9 - present < fewest and all(laid[tile] < 4 for tile in knit):
            rest, taken = bytearray(held), bytearray(laid)
            for tile in knit:
                rest[tile] -= rest[tile] > 0
                taken[tile] += 1
            beside = _missing_from_sets(bytes(rest), bytes(taken), sets - 3)
            fewest = min(fewest, 9 - present + beside)
    return fewest


def _checked(counts: bytes, laid: bytes) -> tuple[bytes, int]:
    """The laid tiles counted, and the number of sets that the concealed ones must make."""
    size = count_held(counts)
    if size > 14 or len(laid) > 4 * (4 - size // 3) or max(laid, default=0) >= _KINDS:
        raise ValueError("no hand has these tiles")
    melded = count_tiles(laid)
    if max(counts) > 4 or max(counts[_KINDS:]) > 1 or any(counts[t] + melded[t] > 4 for t in laid):
        raise ValueError("no hand has these tiles")
    return melded, size // 3


def shanten(counts: bytes, laid: bytes, extras: int) -> int:
    """-1 if complete, 0 if ready, and so on. `laid` lists the index of each tile in a meld."""
    return _missing(counts, *_checked(counts, laid), extras) - 1


def useful(counts: bytes, laid: bytes, extras: int) -> int:
    """A bit, at its index, for each tile that would bring the hand nearer to winning."""
    melded, sets = _checked(counts, laid)
    if sum(counts) % 3 != 1:
        raise ValueError("only a hand that is due to draw has useful tiles")
    missing = _missing(counts, melded, sets, extras)
    return sum(
        1 << tile
        for tile in range(_KINDS)
        if counts[tile] + melded[tile] < 4
        and _missing(with_tile(counts, tile), melded, sets, extras) < missing
    )
