"""The public questions about one hand. What a caller passes is checked here, once."""

from paipu._errors import PaipuError
from paipu._ext.tiles.counts import count_held
from paipu._numpy_values import plain
from paipu.games.mahjong.scoring.score import score_win
from paipu.games.mahjong.scoring.shapes import EXTRA_SHAPES
from paipu.games.mahjong.scoring.tally import EDITIONS, Score
from paipu.pieces.tiles.counts import shanten_of, waits_of
from paipu.pieces.tiles.hand import Hand
from paipu.pieces.tiles.tile import WIND_NUMBERS, Tile


def _hand(hand: Hand | str) -> Hand:
    return hand if type(hand) is Hand else Hand.parse(hand)  # type: ignore[arg-type]


def _waiting_hand(given: Hand | str, remedy: str) -> Hand:
    hand = _hand(given)
    if count_held(hand.counts) % 3 != 1:
        raise PaipuError(f"{hand} has 14 tiles; {remedy}")
    return hand


def _wind(wind: object, name: str) -> int:
    number = WIND_NUMBERS.get(wind) if isinstance(wind, str) else None
    if number is None:
        raise PaipuError(f"{name} is E, S, W or N, not {wind!r}")
    return number


def shanten(hand: Hand | str) -> int:
    """How many tiles the hand is from ready, over all the winning shapes: -1 if it is complete."""
    held = _hand(hand)
    return shanten_of(held.counts, held.melds, EXTRA_SHAPES)


def waits(hand: Hand | str) -> tuple[Tile, ...]:
    """The tiles that complete a hand of 13, leaving out any of which it holds all four."""
    held = _waiting_hand(hand, "only a hand of 13 has waits, so discard one")
    return waits_of(held.counts, held.melds, EXTRA_SHAPES)


def score(
    hand: Hand | str,
    tile: Tile | str,
    *,
    self_drawn: bool = False,
    seat_wind: str = "E",
    round_wind: str = "E",
    flowers: int = 0,
    last_of_kind: bool = False,
    about_kong: bool = False,
    last_tile: bool = False,
    scoring: str = "standard",
) -> Score | None:
    """What a hand of 13 scores by winning on `tile`; None if that does not complete it.

    `last_of_kind` says that the tile's other three copies are in view, and `last_tile` that the
    wall is empty. `about_kong` is the replacement tile when self-drawn, else robbing the kong.
    """
    held = _waiting_hand(hand, "give it without its winning tile")
    winning = tile if type(tile) is Tile else Tile.parse(tile)  # type: ignore[arg-type]
    if type(flowers) is not int or type(scoring) is not str:
        flowers, scoring = plain(flowers), plain(scoring)
    if type(flowers) is not int or not 0 <= flowers <= 8:
        raise PaipuError(f"flowers is a count from 0 to 8, not {flowers!r}")
    if type(scoring) is not str or scoring not in EDITIONS:
        raise PaipuError(f"scoring is {' or '.join(map(repr, EDITIONS))}, not {scoring!r}")
    return score_win(
        held.counts,
        held.melds,
        winning,
        bool(self_drawn),
        _wind(seat_wind, "seat_wind"),
        _wind(round_wind, "round_wind"),
        flowers,
        bool(last_of_kind),
        bool(about_kong),
        bool(last_tile),
        scoring,
    )
