"""Compares a log with its seal, and says what became of each game that differs."""

from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import groupby
from typing import Any

from paipu.auditor.across.game_index import GameIndex
from paipu.auditor.game.findings import Finding
from paipu.auditor.proofs.seal_file import Seal

_NOWHERE = -1


def differences(
    seal: Seal,
    index: GameIndex,
    file: str,
    rows: range,
    live: Container[bytes] = (),
    damaged: Container[bytes] = (),
) -> list[Finding]:
    """Consecutive games that differ in the same way are one finding, at the first of them.

    `live` has the ids of a store's games in play, which the index may lack. `damaged` has those of
    its tables that have a finding already, and are not reported again as missing.
    """

    def logged(place: int) -> bytes:
        return index.sealable(rows[place])

    places = array("q", [_NOWHERE]) * len(rows)  # of each game of the log, in the seal
    _pair(places, range(len(rows)), range(len(seal)), logged, seal.__getitem__)
    if len(rows) == len(seal) and all(map(int.__eq__, places, range(len(seal)))):
        return []
    changed = _pair_changed(places, seal, logged, damaged)
    in_order = _longest_rise(places)
    last_sealed = max((at for at, place in enumerate(places) if place != _NOWHERE), default=-1)

    def fate(at: int) -> str | None:
        if places[at] == _NOWHERE:
            return "game_added" if at < last_sealed else "unsealed"
        if changed[at] and seal.in_play(places[at]):
            return "unsealed"
        return "game_changed" if changed[at] else None if in_order[at] else "game_reordered"

    findings = []
    for code, first, count in _runs(range(len(rows)), fate):
        if code is not None:
            words = _words(code, seal, places[first], logged(first))
            more = f"; the same goes for the next {count - 1:,}" if count > 1 else ""
            findings.append(index.finding(code, rows[first], words + more))
    return findings + list(_missing(seal, places, file, live, damaged))


def _runs(places: Iterable[int], key: Callable[[int], Any]) -> Iterator[tuple[Any, int, int]]:
    """For each run of places with one key: the key, its first place and its length."""
    for shared, run in groupby(places, key):
        members = array("q", run)
        yield shared, members[0], len(members)


def _words(code: str, seal: Seal, place: int, game: bytes) -> str:
    if code == "unsealed":
        return f"it was not among the finished games that were sealed at {seal.sealed}"
    if code == "game_added":
        return "it stands among sealed games, but is not one of them"
    if code == "game_reordered":
        return f"it was sealed as game {place + 1}"
    if seal[place][:8] == game[:8]:
        return "its digest is not the one that was sealed"
    return f"it stands where game {seal[place][:8].hex()} was sealed"


def _pair(
    places: "array[int]",
    ours: Iterable[int],
    theirs: Iterable[int],
    logged: Callable[[int], bytes],
    sealed: Callable[[int], bytes],
) -> None:
    """Walks both lists in step, so that only games out of step are held in memory."""
    waiting: tuple[dict[bytes, list[int]], ...] = {}, {}
    sides = deque([(0, iter(ours), logged), (1, iter(theirs), sealed)])
    while sides:
        side, rest, key_of = turn = sides.popleft()
        if (at := next(rest, None)) is None:
            continue
        sides.append(turn)
        key, others = key_of(at), waiting[1 - side]
        if key in others:
            other = others[key].pop(0)
            if not others[key]:
                del others[key]
            places[other if side else at] = at if side else other
        elif len(sides) == 2:
            waiting[side].setdefault(key, []).append(at)


def _pair_changed(
    places: "array[int]", seal: Seal, logged: Callable[[int], bytes], damaged: Container[bytes]
) -> bytes:
    """Pairs the unmatched games by id, or else by position, and flags those that are paired."""
    loose = bytes([place == _NOWHERE for place in places])
    taken = _taken(places, len(seal))
    ours = (at for at, is_loose in enumerate(loose) if is_loose)
    theirs = (place for place, is_taken in enumerate(taken) if not is_taken)
    _pair(places, ours, theirs, lambda at: logged(at)[:8], lambda place: seal[place][:8])
    taken, before = _taken(places, len(seal)), _NOWHERE
    for at, place in enumerate(places):
        gap = before + 1
        is_free = place == _NOWHERE and gap < len(seal) and not taken[gap]
        if is_free and not seal.in_play(gap) and seal[gap][:8] not in damaged:
            places[at] = place = gap
            taken[place] = True
        before = before if place == _NOWHERE else place
    return loose


def _taken(places: "array[int]", size: int) -> bytearray:
    taken = bytearray(size)
    for place in places:
        if place != _NOWHERE:
            taken[place] = True
    return taken


def _longest_rise(places: "array[int]") -> bytearray:
    """Flags as many games as could have stayed put; the others are the ones that moved."""
    tops, ends, before = array("q"), array("q"), array("q", [_NOWHERE]) * len(places)
    for at, place in enumerate(places):
        if place != _NOWHERE:
            length = bisect_left(tops, place)
            before[at] = ends[length - 1] if length else _NOWHERE
            if length == len(tops):
                tops.append(place)
                ends.append(at)
            else:
                tops[length], ends[length] = place, at
    kept, at = bytearray(len(places)), ends[-1] if ends else _NOWHERE
    while at != _NOWHERE:
        kept[at], at = True, before[at]
    return kept


def _missing(
    seal: Seal, places: "array[int]", file: str, live: Container[bytes], damaged: Container[bytes]
) -> Iterator[Finding]:
    """These findings number a game by its place in the seal."""
    taken = _taken(places, len(seal))
    last = taken.rfind(True)

    def fate(place: int) -> tuple[str, str] | None:
        if taken[place] or seal[place][:8] in damaged:
            return None
        if seal.in_play(place):
            gone = "game_removed", "it was sealed while in play, and is gone from the log"
            return None if seal[place][:8] in live else gone
        if place > last:
            return "log_cut", "it was sealed, and is cut from the end of the log"
        return "game_removed", "it was sealed, and is gone from the log"

    for shared, first, count in _runs(range(len(seal)), fate):
        if shared is not None:
            code, words = shared
            more = f", with the {count - 1:,} after it" if count > 1 else ""
            yield Finding(code, file, seal[first][:8].hex(), 0, words + more, first + 1)
