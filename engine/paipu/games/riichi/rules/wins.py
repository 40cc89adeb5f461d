"""What a hand is worth at this table and this moment, and who pays for it."""

from typing import Any

from paipu._ext.tiles.counts import without_tile
from paipu._ext.tiles.shapes import is_complete
from paipu.games.riichi.event_cache import kinds_of, tiles_of
from paipu.games.riichi.rules.events import Won
from paipu.games.riichi.rules.melds import as_set
from paipu.games.riichi.rules.reducer import STICK
from paipu.games.riichi.rules.state import DISCARDED, State
from paipu.games.riichi.scoring import conditions
from paipu.games.riichi.scoring.points import HONBA_POINTS, YAKUMAN_BASE, ron_payment, tsumo_payment
from paipu.games.riichi.scoring.score import Score, score_win
from paipu.games.riichi.scoring.yaku import BIG_FOUR_WINDS, BIG_THREE_DRAGONS, YAKUMAN_HAN
from paipu.games.riichi.tiles import FIRST_RED, KIND_OF, TILES
from paipu.pieces.tiles.tile import FIRST_DRAGON, FIRST_WIND

# The yakuman that the feeder of its last set is liable for, and the tiles of those sets.
_LIABILITIES = {
    BIG_THREE_DRAGONS: TILES[FIRST_DRAGON:FIRST_RED],
    BIG_FOUR_WINDS: TILES[FIRST_WIND:FIRST_DRAGON],
}


def tsumo_score(state: State) -> Score | None:
    """For the seat in turn, after its draw; None unless it has a complete hand and a yaku."""
    seat = state.turn
    if not is_complete(state.kinds(seat), 0):
        return None
    how = conditions.TSUMO
    if state.after_kan:
        how |= conditions.ABOUT_KAN
    elif not state.draws_left():
        how |= conditions.LAST_TILE
    elif state.is_first_turn():
        how |= conditions.FIRST_DRAW
    return score_of(state, seat, without_tile(state.hands[seat], state.drawn), state.drawn, how)


def ron_score(state: State, seat: int, hand: bytes) -> Score | None:
    """For a win on the latest tile given up, whether or not the seat is furiten."""
    how = 0
    if state.offered_as != DISCARDED:
        how = conditions.ABOUT_KAN
    elif not state.draws_left():
        how = conditions.LAST_TILE
    return score_of(state, seat, hand, state.offered, how)


def score_of(state: State, seat: int, hand: bytes, tile: int, how: int) -> Score | None:
    """For `hand` and `tile`. To `how` it adds all that the seat and the rules bring."""
    if state.riichi[seat]:
        how |= conditions.RIICHI
        how |= conditions.DOUBLE_RIICHI if state.double_riichi[seat] else 0
        how |= conditions.IPPATSU if state.ippatsu[seat] else 0
    how |= 0 if state.rules.open_tanyao else conditions.NO_OPEN_TANYAO
    how |= conditions.DOUBLE_YAKUMAN if state.rules.variant == "majsoul" else 0
    melds = state.melds[seat]
    reds = sum(hand[FIRST_RED:]) + (tile >= FIRST_RED)
    reds += len([each for meld in melds for each in meld.tiles if each >= FIRST_RED])
    return score_win(
        kinds_of(hand),
        tuple([as_set(meld) for meld in melds]),
        KIND_OF[tile],
        how,
        state.seat_wind(seat),
        state.round // 4,
        bytes([KIND_OF[each] for each in state.indicators()]),
        reds,
        bytes([KIND_OF[each] for each in state.ura_indicators()]),
    )


def win(state: State, seat: int) -> Won:
    """The seat's tsumo if it is in turn, and else its ron. The first winner takes the honba."""
    hand = state.hands[seat]
    if seat == state.turn:
        source, tile, score = None, state.drawn, tsumo_score(state)
        hand = without_tile(hand, tile)
    else:
        source, tile, score = state.turn, state.offered, ron_score(state, seat, hand)
    assert score is not None
    liable, share = _liability(state, seat, score)
    paid = _shares(state, seat, source, score.base - share)
    points = sum(_shares(state, seat, source, score.base))
    honba = 0 if state.wins else HONBA_POINTS * state.honba
    if liable is not None:
        owed = ron_payment(share, seat == state.dealer())
        paid[liable] += owed // 2 + honba
        paid[liable if source is None else source] += owed // 2
    elif source is not None:
        paid[source] += honba
    else:
        paid = [amount and amount + honba // 3 for amount in paid]
    payments: Any = [-amount for amount in paid]
    payments[seat] = sum(paid) + STICK * state.sticks
    return Won(
        seat,
        TILES[tile],
        source,
        tiles_of(hand),
        state.ura_indicators() if state.riichi[seat] else (),
        tuple([(yaku.id, yaku.han) for yaku in score.yaku]),
        score.han,
        score.fu,
        score.yakuman,
        points,
        liable,
        tuple(payments),
    )


def tsumo_shares(state: State, seat: int, base: int) -> list[int]:
    """What each seat pays for a tsumo of these basic points."""
    dealer = state.dealer()
    return [
        0 if payer == seat else tsumo_payment(base, dealer in (payer, seat)) for payer in range(4)
    ]


def _shares(state: State, seat: int, source: int | None, base: int) -> list[int]:
    if source is None:
        return tsumo_shares(state, seat, base)
    owed = ron_payment(base, seat == state.dealer())
    return [owed if payer == source else 0 for payer in range(4)]


def _liability(state: State, seat: int, score: Score) -> tuple[int | None, int]:
    """Who fed the last set of a yakuman, if anyone, and the basic points that they answer for."""
    for yaku in score.yaku:
        tiles = _LIABILITIES.get(yaku.id, ())
        sets = [meld for meld in state.melds[seat] if meld.tiles[0] in tiles]
        if tiles and len(sets) == len(tiles) and sets[-1].source is not None:
            own = YAKUMAN_BASE * (yaku.han // YAKUMAN_HAN)
            return sets[-1].source, own if state.rules.variant == "majsoul" else score.base
    return None, 0
