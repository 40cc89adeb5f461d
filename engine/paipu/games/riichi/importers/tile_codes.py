"""How tenhou.net/6 JSON and mjai write a tile."""

from paipu.games.riichi.tiles import RED_OF, Tile, parse_tiles

# Both put the white dragon first, where our indexes have the red one.
_KINDS = parse_tiles("123456789m123456789p123456789s1234567z")
_REDS = tuple(RED_OF.values())

_CODES = (*range(11, 20), *range(21, 30), *range(31, 40), *range(41, 48), 51, 52, 53)
BY_TENHOU_CODE: dict[int, Tile] = dict(zip(_CODES, _KINDS + _REDS, strict=True))

_NAMES = (*map(str, _KINDS[:27]), *"ESWNPFC", "5mr", "5pr", "5sr")
BY_MJAI_NAME: dict[str, Tile] = dict(zip(_NAMES, _KINDS + _REDS, strict=True))
