"""The public questions about one hand. What a caller passes is checked here, once."""

from collections.abc import Iterable

from paipu._errors import PaipuError
from paipu._ext.tiles.counts import count_held
from paipu._ext.tiles.rows import append_tile
from paipu._numpy_values import plain
from paipu._words import quoted
from paipu.games.riichi.hand import Hand
from paipu.games.riichi.scoring.conditions import (
    ABOUT_KAN,
    DOUBLE_RIICHI,
    DOUBLE_YAKUMAN,
    FIRST_DRAW,
    IPPATSU,
    LAST_TILE,
    NO_OPEN_TANYAO,
    RIICHI,
    TSUMO,
)
from paipu.games.riichi.scoring.score import Score, score_win
from paipu.games.riichi.tiles import FIRST_RED, KIND_OF, TILES, Tile, parse_tiles
from paipu.pieces.tiles.counts import copies_in, laid_tiles, shanten_of, waits_of
from paipu.pieces.tiles.counts import useful_tiles as useful_kinds
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import WIND_NUMBERS

_VARIANTS = {"tenhou": 0, "majsoul": DOUBLE_YAKUMAN}
_MOST_HONBA = 999


def shanten(hand: Hand | str) -> int:
    """How many tiles the hand is from ready, over all the winning shapes: -1 if it is complete."""
    # No melds are passed, here or below: only concealed copies make a wait void.
    return shanten_of(_hand(hand).counts, (), 0)


def waits(hand: Hand | str) -> tuple[Tile, ...]:
    """The tiles that complete a hand of 13, yaku or no, but for any that it conceals four of."""
    held = _waiting_hand(hand, "only a hand of 13 has waits, so discard one")
    return tuple([TILES[kind] for kind in waits_of(held.counts, (), 0)])


def useful_tiles(hand: Hand | str) -> tuple[Tile, ...]:
    """The tiles that would lower the shanten of a hand of 13."""
    held = _waiting_hand(hand, "only a hand of 13 has useful tiles, so discard one")
    return tuple([TILES[kind] for kind in useful_kinds(held.counts, (), 0)])


def score(
    hand: Hand | str,
    tile: Tile | str,
    *,
    tsumo: bool = False,
    riichi: bool = False,
    seat_wind: str = "E",
    round_wind: str = "E",
    indicators: Iterable[Tile | str] | str = (),
    ura_indicators: Iterable[Tile | str] | str = (),
    double_riichi: bool = False,
    ippatsu: bool = False,
    last_tile: bool = False,
    about_kan: bool = False,
    first_draw: bool = False,
    honba: int = 0,
    open_tanyao: bool = True,
    variant: str = "tenhou",
) -> Score | None:
    """What a hand of 13 scores by winning on `tile`; None if it is incomplete or has no yaku.

    `last_tile` says that the wall is empty, and `first_draw` that the tile is the seat's first,
    before any call. `about_kan` is the replacement tile on a tsumo, else robbing a kan.
    """
    held = _waiting_hand(hand, "give it without its winning tile")
    counts, melds, reds = held.counts, held.melds, held.reds
    winning = _tile(tile)
    kind = KIND_OF[winning]
    conditions = (
        _variant(variant)
        | (TSUMO if tsumo else 0)
        | (RIICHI if riichi else 0)
        | (RIICHI | DOUBLE_RIICHI if double_riichi else 0)
        | (IPPATSU if ippatsu else 0)
        | (LAST_TILE if last_tile else 0)
        | (ABOUT_KAN if about_kan else 0)
        | (FIRST_DRAW if first_draw else 0)
        | (0 if open_tanyao else NO_OPEN_TANYAO)
    )
    shown = _indicators(indicators, "indicators")
    ura = _indicators(ura_indicators, "ura_indicators")
    laid = laid_tiles(melds)
    _check_winning_tile(counts, laid, reds, winning, conditions)
    _check_indicators(counts, laid, kind, shown + ura)
    _check_riichi(melds, conditions)
    _check_timing(melds, laid, conditions)
    return score_win(
        counts,
        melds,
        kind,
        conditions,
        _wind(seat_wind, "seat_wind"),
        _wind(round_wind, "round_wind"),
        shown,
        len(reds) + (winning >= FIRST_RED),
        ura,
        _honba(honba),
    )


def _hand(hand: Hand | str) -> Hand:
    return hand if type(hand) is Hand else Hand.parse(hand)  # type: ignore[arg-type]


def _waiting_hand(given: Hand | str, remedy: str) -> Hand:
    hand = _hand(given)
    if count_held(hand.counts) % 3 != 1:
        raise PaipuError(f"{hand} has 14 tiles; {remedy}")
    return hand


def _tile(tile: Tile | str) -> int:
    return tile if type(tile) is Tile else Tile.parse(tile)  # type: ignore[arg-type]


def _wind(wind: object, name: str) -> int:
    number = WIND_NUMBERS.get(wind) if isinstance(wind, str) else None
    if number is None:
        raise PaipuError(f"{name} is E, S, W or N, not {quoted(wind)}")
    return number


def _variant(variant: object) -> int:
    conditions = _VARIANTS.get(variant) if isinstance(variant, str) else None
    if conditions is None:
        raise PaipuError(f"variant is {' or '.join(map(repr, _VARIANTS))}, not {quoted(variant)}")
    return conditions


def _honba(honba: object) -> int:
    if type(honba) is not int:
        honba = plain(honba)
    if type(honba) is not int or not 0 <= honba <= _MOST_HONBA:
        raise PaipuError(f"honba is a count from 0 to {_MOST_HONBA}, not {quoted(honba)}")
    return honba


def _indicators(given: Iterable[Tile | str] | Tile | str, name: str) -> bytes:
    if type(given) is tuple:  # the fastest test, for the usual case
        tiles = given
    elif isinstance(given, str):
        tiles = parse_tiles(given)
    elif isinstance(given, Iterable):
        tiles = tuple(given)
    else:
        tiles = (given,)
    if len(tiles) > 5:
        raise PaipuError(f"{name} has {len(tiles)} tiles; the most is 5, after four kans")
    kinds = b""
    for tile in tiles:
        kinds = append_tile(kinds, KIND_OF[_tile(tile)])
    return kinds


def _check_winning_tile(
    counts: bytes, laid: bytes, reds: tuple[tuple[Tile, object], ...], tile: int, conditions: int
) -> None:
    kind = KIND_OF[tile]
    copies = counts[kind] + copies_in(laid, kind)
    if copies == 4:
        raise PaipuError(f"the hand cannot win on {TILES[tile]}: it already holds all four")
    if tile >= FIRST_RED and TILES[tile] in dict(reds):
        raise PaipuError(f"the hand cannot win on {TILES[tile]}: it already holds the only one")
    if copies and conditions & ABOUT_KAN and not conditions & TSUMO:
        raise PaipuError(
            f"the hand cannot rob a kan of {TILES[kind]}, since it holds one of the four; "
            "for a win on a replacement tile, give tsumo too"
        )


def _check_indicators(counts: bytes, laid: bytes, tile: int, indicators: bytes) -> None:
    for kind in indicators:
        copies = counts[kind] + (kind == tile) + copies_in(laid, kind) + copies_in(indicators, kind)
        if copies > 4:
            raise PaipuError(
                f"the hand and the indicators have {copies} copies of {TILES[kind]}; "
                "a set has only four of each tile"
            )


def _check_riichi(melds: tuple[Meld, ...], conditions: int) -> None:
    if conditions & RIICHI:
        for meld in melds:
            if meld.kind != "concealed_kong":
                raise PaipuError(f"riichi takes a closed hand, and this one has called {meld}")
    if not conditions & IPPATSU:
        return
    if not conditions & RIICHI:
        raise PaipuError("ippatsu is a win within a turn of riichi; give riichi too")
    if conditions & ABOUT_KAN and conditions & TSUMO:
        raise PaipuError("a kan ends ippatsu, so a win on its replacement tile cannot have it")
    if conditions & DOUBLE_RIICHI and (melds or conditions & LAST_TILE):
        raise PaipuError("ippatsu after double riichi comes before any kan, and the last tile")


def _check_timing(melds: tuple[Meld, ...], laid: bytes, conditions: int) -> None:
    if conditions & FIRST_DRAW:
        if not conditions & TSUMO:
            raise PaipuError("first_draw is a win on the seat's own first tile; give tsumo too")
        if melds or conditions & (RIICHI | LAST_TILE | ABOUT_KAN):
            raise PaipuError("first_draw comes before any meld, riichi, kan or last tile")
    if conditions & ABOUT_KAN and conditions & TSUMO:
        if len(laid) == 3 * len(melds):
            raise PaipuError("about_kan with tsumo is a replacement tile, but the hand has no kan")
    elif conditions & ABOUT_KAN and conditions & LAST_TILE:
        raise PaipuError("no kan is made once the wall is empty, so last_tile cannot rob one")
