"""How a hand was won, and under which rules: bits that are joined with `|`."""

TSUMO = 1
RIICHI = 2
DOUBLE_RIICHI = 4  # always with RIICHI
IPPATSU = 8
LAST_TILE = 16  # the last draw, or the discard that follows it
ABOUT_KAN = 32  # with TSUMO the replacement tile, and otherwise a robbed kan
FIRST_DRAW = 64  # with TSUMO: the seat's first, before any call

NO_OPEN_TANYAO = 128
DOUBLE_YAKUMAN = 256  # Mahjong Soul's four patterns that count twice
