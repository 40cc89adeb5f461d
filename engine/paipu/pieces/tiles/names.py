"""Tiles, winds and hands in words, in English and Chinese."""

from collections.abc import Iterable, Sequence

from paipu._words import name_of, padded, say
from paipu.pieces.tiles.hand import Hand, MeldKind
from paipu.pieces.tiles.tile import FIRST_WIND, TILES, WINDS, Tile, write_tiles


def tile_text(tile: Tile, lang: str) -> str:
    """In English an honour or a flower has its name too, since `5z` says little."""
    return say(lang, str(tile) if tile < FIRST_WIND else f"{tile} ({tile.english})", tile.name)


def tiles_text(tiles: Iterable[Tile], lang: str) -> str:
    return " ".join(tile.name for tile in tiles) if lang == "zh" else write_tiles(tiles)


def meld_brackets(kind: MeldKind) -> tuple[str, str]:
    return ("(", ")") if kind == "concealed_kong" else ("[", "]")


def hand_text(hand: Hand, lang: str) -> str:
    parts = [tiles_text(hand.tiles, lang)]
    for meld in hand.melds:
        opening, closing = meld_brackets(meld.kind)
        parts.append(opening + tiles_text(meld.tiles, lang) + closing)
    return " ".join(parts)


def wind_text(wind: str, lang: str) -> str:
    tile = TILES[FIRST_WIND + WINDS.index(wind)]
    return say(lang, tile.english, tile.name)


def seat_headings(winds: Sequence[str], names: Sequence[str], lang: str) -> list[str]:
    """Each seat's name and wind, all of one width."""
    return padded(
        [f"{name_of(n, names, lang)} ({wind_text(wind, lang)}): " for n, wind in enumerate(winds)]
    )


def shanten_text(shanten: int, lang: str) -> str:
    if shanten < 0:
        return say(lang, "complete (shanten -1)", "已成和牌型")
    if shanten == 0:
        return say(lang, "ready (shanten 0)", "听牌")
    return say(lang, f"{shanten} from ready (shanten {shanten})", f"{shanten} 向听")
