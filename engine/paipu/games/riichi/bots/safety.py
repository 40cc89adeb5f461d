"""What a seat can see of the tiles, and how likely a discard is to deal into a riichi."""

from paipu.games.riichi.rules.view import View
from paipu.games.riichi.tiles import FIRST_RED, KIND_OF, Tile
from paipu.pieces.tiles.tile import FIRST_WIND

# Rough weights, not measured rates. A suited tile is judged by how far it is from its suit's end.
_HONOUR_DANGER = (0, 1, 3, 6, 6)  # by the copies unseen
_SUITED_DANGER = (6, 8, 9, 12, 12)
_SUJI_DANGER = (2, 4, 5, 4, 4)


def face_up(view: View) -> list[Tile]:
    """The indicators, and every tile among the discards and in melds."""
    tiles = [each.tile for row in view.discards for each in row if not each.called]
    tiles += [tile for melds in view.melds for meld in melds for tile in meld.tiles]
    return [*view.indicators, *tiles]


def unseen_kinds(view: View) -> list[int]:
    """How many of each kind the seat cannot see."""
    unseen = [4] * FIRST_RED
    for tile in (*view.hand, *face_up(view)):
        unseen[KIND_OF[tile]] -= 1
    return unseen


def discarded_since_riichi(view: View, seat: int) -> list[Tile]:
    """Everyone's discards from that seat's riichi on; none if it has not declared one."""
    for declaring in view.discards[seat]:
        if declaring.riichi:
            return [e.tile for row in view.discards for e in row if e.number >= declaring.number]
    return []


def dangers(view: View, unseen: list[int]) -> list[int]:
    """For each kind, summed over the other seats that are in riichi."""
    totals = [0] * FIRST_RED
    for seat in range(4):
        if seat != view.seat and view.riichi[seat]:
            passed = [each.tile for each in view.discards[seat]]
            safe = {KIND_OF[tile] for tile in (*passed, *discarded_since_riichi(view, seat))}
            for kind in set(range(FIRST_RED)) - safe:
                totals[kind] += _danger(kind, safe, unseen)
    return totals


def _danger(kind: int, safe: set[int], unseen: list[int]) -> int:
    if kind >= FIRST_WIND:
        return _HONOUR_DANGER[unseen[kind]]
    rank = kind % 9
    # A two-sided wait on this tile also waits on the one three away, so it would be furiten.
    is_suji = all(kind + step in safe for step in (-3, 3) if 0 <= rank + step < 9)
    return (_SUJI_DANGER if is_suji else _SUITED_DANGER)[min(rank, 8 - rank)]
