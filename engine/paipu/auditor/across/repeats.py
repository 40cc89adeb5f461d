"""Finds a game, a drawn seed or an id that is used twice.

A given seed may recur, as in a duplicate match, and a fork shares its parent's on purpose.
"""

from array import array
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import compress, groupby
from typing import NamedTuple

from paipu.auditor.across.game_index import DIGEST, ID, SEED, GameIndex
from paipu.auditor.game.findings import Finding

_BUCKET = 4_096  # keys
_LONGEST_LISTED = 10  # a longer run is one finding, or a log's backup would make millions
_COPY, _SEED, _ID = 1, 2, 3
_WORDS = {
    _COPY: ("duplicate_game", "it is a copy of"),
    _SEED: ("seed_reused", "its seed should be new, but is that of"),
    _ID: ("id_reused", "it has the id, but not the seed, of"),
}


class Repeats(NamedTuple):
    findings: list[Finding]
    given_seeds: int  # the games with no finding here whose given seed is an earlier game's


class Repeat(NamedTuple):
    """One game that repeats another. Each is given by its file and its number there."""

    code: str
    game: tuple[str, int]
    earlier: tuple[str, int]


def repeats_in(
    index: GameIndex,
    wanted: Container[str] = (),
    on_repeat: Callable[[Repeat], None] | None = None,
) -> Repeats:
    """Each finding names the earlier game. A `wanted` id always gets a finding of its own.

    `on_repeat` hears of every game, even where a run of them makes one finding.
    """
    kinds, firsts, given = bytearray(len(index)), array("I", [0]) * len(index), 0

    def note(kind: int, first: int, places: Iterable[int]) -> None:
        for place in places:
            if not kinds[place]:
                kinds[place], firsts[place] = kind, first

    for first, *later in _alike(index, DIGEST, "digest"):
        note(_COPY, first, later)
    for places in _alike(index, SEED, "seed"):
        own = [place for place in places if not kinds[place] and index[place].own_seed]
        if any(index[place].drawn for place in own):
            note(_SEED, own[0], own[1:])
        else:
            given += sum(index[place].selected for place in own[1:])
    for first, *later in _alike(index, ID, "id"):
        seed = index[first].seed
        note(_ID, first, [at for at in later if (row := index[at]).own_seed and row.seed != seed])
    if on_repeat is not None:
        for place in compress(range(len(kinds)), kinds):
            pair = [(index.file_of(at), index[at].number) for at in (place, firsts[place])]
            on_repeat(Repeat(_WORDS[kinds[place]][0], *pair))
    return Repeats(list(_findings(index, kinds, firsts, wanted)), given)


def _findings(
    index: GameIndex, kinds: bytearray, firsts: "array[int]", wanted: Container[str]
) -> Iterator[Finding]:
    def fate(numbered: tuple[int, int]) -> object:
        count, place = numbered
        alone = place if index[place].id.hex() in wanted else None
        return kinds[place], index.file_of(place), place - count, alone

    repeated = compress(range(len(kinds)), kinds) if kinds.count(0) < len(kinds) else ()
    told = (at for at in repeated if index[at].selected or index[firsts[at]].selected)
    for _, numbered in groupby(enumerate(told), fate):
        run = array("I", (place for _, place in numbered))
        folded = len(run) > _LONGEST_LISTED
        more = f"; the next {len(run) - 1:,} repeat earlier games too" if folded else ""
        for place in run[:1] if folded else run:
            code, words = _WORDS[kinds[place]]
            earlier = _name(index, firsts[place], place)
            yield index.finding(code, place, f"{words} {earlier}{more}")


def _name(index: GameIndex, first: int, place: int) -> str:
    file = index.file_of(first)
    return f"game {index[first].number}" + ("" if file == index.file_of(place) else f" of {file}")


def _alike(index: GameIndex, word: int, field: str) -> Iterator[list[int]]:
    """Each group of two or more places whose rows share this field."""
    column = index.column(word)
    count = len(column) // _BUCKET + 1
    crowded = {bucket: array("I") for bucket in _with_repeats(column, count)}
    for place, key in enumerate(column) if crowded else ():
        if key % count in crowded:
            crowded[key % count].append(place)
    for places in crowded.values():
        groups: dict[bytes, list[int]] = {}
        for place in places:
            groups.setdefault(getattr(index[place], field), []).append(place)
        yield from (group for group in groups.values() if len(group) > 1)


def _with_repeats(keys: memoryview, count: int) -> list[int]:
    """Of `count` buckets, those that get some key twice."""
    # A set of all the keys would take 70 bytes a game; these arrays take 8.
    buckets = [array("Q") for _ in range(count)]
    for key in keys:
        buckets[key % count].append(key)
    return [number for number, bucket in enumerate(buckets) if len(set(bucket)) < len(bucket)]
