"""The options of `paipu hand riichi`, and what they say of a win."""

from typing import Any

from paipu._errors import PaipuError
from paipu.core.model.hooks.terminal import Flag, Flags
from paipu.games.riichi.rules.options import Rules
from paipu.games.riichi.tiles import FIRST_RED, TILES, Tile, dora_of, parse_tiles
from paipu.pieces.tiles.flags import HAND, LAST_TILE, ROUND_WIND, SEAT_WIND, WIN, count_in, wind_in

FLAGS = (
    WIN,
    Flag("tsumo", "The winning tile was drawn; else it is a ron.", HAND),
    Flag("riichi", "The player declared riichi.", HAND),
    Flag("double-riichi", "The player declared it on the first turn.", HAND),
    Flag("ippatsu", "Won within a turn of riichi.", HAND),
    SEAT_WIND,
    ROUND_WIND,
    Flag("dora", "The dora themselves, one for each indicator.", HAND, "TILES"),
    Flag("indicators", "Or the dora indicators.", HAND, "TILES"),
    Flag("ura-dora", "The ura dora themselves.", HAND, "TILES"),
    Flag("ura-indicators", "Or the ura dora indicators.", HAND, "TILES"),
    Flag("honba", "How many honba are on the table.", HAND, "N"),
    Flag("sticks", "How many riichi sticks the winner takes.", HAND, "N"),
    LAST_TILE,
    Flag("about-kan", "Won on a kan's replacement, or by robbing a kan.", HAND),
    Flag("first-draw", "Won on the player's first draw, before any call.", HAND),
    Flag("seen", "Other tiles in view, which cannot be drawn.", HAND, "TILES"),
)
MOST_STICKS = _MOST_HONBA = 999

_SWITCHES = ("tsumo", "riichi", "double-riichi", "ippatsu", "last-tile", "about-kan", "first-draw")
_INDICATOR_OF = {dora_of(tile): tile for tile in TILES[:FIRST_RED]}


def score_options(rules: Rules, flags: Flags) -> dict[str, Any]:
    """The keywords of `score`."""
    options: dict[str, Any] = {name.replace("-", "_"): bool(flags.get(name)) for name in _SWITCHES}
    options |= {
        "seat_wind": wind_in(flags, "seat-wind"),
        "round_wind": wind_in(flags, "round-wind"),
        "indicators": _indicators(flags, "indicators", "dora"),
        "ura_indicators": _indicators(flags, "ura-indicators", "ura-dora"),
        "honba": count_in(flags, "honba", _MOST_HONBA),
        "open_tanyao": rules.open_tanyao,
        "variant": rules.variant,
    }
    if options["ura_indicators"] and not (options["riichi"] or options["double_riichi"]):
        raise PaipuError("ura dora count only after riichi; give --riichi too")
    return options


def tiles_in(flags: Flags, name: str) -> tuple[Tile, ...]:
    try:
        return parse_tiles(str(flags.get(name, "")))
    except PaipuError as error:
        raise PaipuError(f"--{name}: {error}") from None


def _indicators(flags: Flags, name: str, dora: str) -> tuple[Tile, ...]:
    if name in flags and dora in flags:
        raise PaipuError(f"--{dora} and --{name} say the same thing in two ways; give only one")
    if str(flags.get(dora, "")).strip().isdecimal():
        raise PaipuError(f"--{dora} takes tiles, not a count: such as --{dora} 4m")
    tiles = tiles_in(flags, name) + tuple([_INDICATOR_OF[t.kind] for t in tiles_in(flags, dora)])
    if len(tiles) > 5:
        given = name if name in flags else dora
        raise PaipuError(f"--{given} has {len(tiles)} tiles; the most is 5, after four kans")
    return tiles
