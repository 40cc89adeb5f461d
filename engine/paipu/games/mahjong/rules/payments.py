"""What a hand is worth at this table and this moment, and who pays for it."""

from paipu._ext.tiles.counts import without_tile
from paipu._ext.tiles.shapes import completes, is_complete
from paipu.core.model.refusals import no_scores_yet
from paipu.games.mahjong.rules.events import Won
from paipu.games.mahjong.rules.state import DISCARDED, OVER, State
from paipu.games.mahjong.scoring.score import score_win
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.games.mahjong.scoring.tally import Score
from paipu.pieces.tiles.counts import copies_in, laid_tiles
from paipu.pieces.tiles.tile import TILES, WINDS

BASE_PAYMENT = 8


def seat_wind(state: State, seat: int) -> int:
    """From 0 for East, who is the dealer."""
    return (seat + state.seats - state.dealer) % state.seats


def copies_shown(state: State, tile: int) -> int:
    """How many of a tile lie face up, among the discards and in melds."""
    copies = 0
    for seat in range(state.seats):
        melds = tuple([meld for meld in state.melds[seat] if meld.kind != "concealed_kong"])
        copies += copies_in(laid_tiles(melds), tile) + copies_in(state.discards(seat), tile)
    return copies


def self_drawn_score(state: State) -> Score | None:
    """For the seat in turn, after its draw; None unless its hand is complete."""
    seat, tile = state.turn, state.tile
    if not is_complete(state.hands[seat], EXTRA_SHAPES):
        return None
    hand = without_tile(state.hands[seat], tile)
    last_of_kind = copies_shown(state, tile) == 3
    return _score(
        state, seat, hand, tile, True, last_of_kind, state.after_kong, state.on_last_tile()
    )


def claimed_score(state: State, seat: int, tile: int, robbing: bool) -> Score | None:
    """For a win on the tile that the seat in turn gives up, or is about to."""
    hand = state.hands[seat]
    if not completes(hand, tile, EXTRA_SHAPES):
        return None
    # Once it is discarded, the tile is itself among the copies shown.
    last_of_kind = copies_shown(state, tile) == (4 if state.phase == DISCARDED else 3)
    return _score(state, seat, hand, tile, False, last_of_kind, robbing, state.on_last_tile())


def discard_score(state: State, seat: int, hand: bytes) -> Score | None:
    """For a win on the latest discard, though the next seat may have drawn since."""
    tile = state.last_discard()
    last_of_kind = copies_shown(state, tile) == 4
    last_tile = state.phase == OVER or (state.phase == DISCARDED and state.on_last_tile())
    return _score(state, seat, hand, tile, False, last_of_kind, False, last_tile)


def fan_of_wait(state: State, seat: int, hand: bytes, tile: int, self_drawn: bool) -> int:
    """The fan, less flowers, that a ready hand would win with on an ordinary draw or discard."""
    last_of_kind = copies_shown(state, tile) == 3
    score = _score(state, seat, hand, tile, self_drawn, last_of_kind, False, False)
    return 0 if score is None else counted_fan(state, seat, score)


def fan_of_offer(
    state: State, seat: int, hand: bytes, tile: int, since: int, robbing: bool, last_tile: bool
) -> int | None:
    """The fan, less flowers, of a win on a tile that was given up; None if it did not fit.

    `since` is how many copies have been shown from then on, counting the tile itself.
    """
    if not completes(hand, tile, EXTRA_SHAPES):
        return None
    last_of_kind = copies_shown(state, tile) - since == 3
    score = _score(state, seat, hand, tile, False, last_of_kind, robbing, last_tile)
    return None if score is None else counted_fan(state, seat, score)


def counted_fan(state: State, seat: int, score: Score) -> int:
    """What counts toward the minimum: flowers do not."""
    return score.total - len(state.flowers[seat])


def is_enough(state: State, seat: int, score: Score | None) -> bool:
    return score is not None and counted_fan(state, seat, score) >= state.rules.min_fan


def win(state: State, seat: int, score: Score | None) -> Won:
    assert score is not None
    fans = tuple([(fan.id, fan.count) for fan in score.fans])
    return Won(
        seat, TILES[state.tile], None if seat == state.turn else state.turn, score.total, fans
    )


def fan_paid(won: Won, seat: int) -> int:
    """What a loser pays besides the base: the fan, unless another seat gave up the tile."""
    return won.total if won.source in (None, seat) else 0


def scores(state: State) -> tuple[int, ...]:
    if state.phase != OVER:
        raise no_scores_yet()
    won = state.won
    if won is None:
        return (0,) * state.seats
    paid = [
        0 if seat == won.seat else BASE_PAYMENT + fan_paid(won, seat) for seat in range(state.seats)
    ]
    return tuple([sum(paid) if seat == won.seat else -paid[seat] for seat in range(state.seats)])


def _score(
    state: State,
    seat: int,
    hand: bytes,
    tile: int,
    self_drawn: bool,
    last_of_kind: bool,
    about_kong: bool,
    last_tile: bool,
) -> Score | None:
    return score_win(
        hand,
        state.melds[seat],
        tile,
        self_drawn,
        seat_wind(state, seat),
        WINDS.index(state.rules.round_wind),
        len(state.flowers[seat]),
        last_of_kind,
        about_kong,
        last_tile,
        state.rules.scoring,
    )
