"""What tziakcha and Salasasa share: their rules, and the way in which they take the wall."""

from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu.games.mahjong.importers.moves import check_draws, text_of
from paipu.pieces.importing.rejections import Unsupported
from paipu.pieces.tiles.hand import HAND_SIZE
from paipu.pieces.tiles.tile import WINDS, Tile


def online_rules(min_fan: int, hands_before: int) -> dict[str, Any]:
    wind = WINDS[hands_before // 4 % 4]
    return {"flower_timing": "declared", "dealer": 0, "min_fan": min_fan, "round_wind": wind}


def online_setup(
    hands: Sequence[list[Tile]], wall: list[Tile], drawn: list[Tile], replaced: list[Tile]
) -> dict[str, Any]:
    """Demands that the tiles drawn come from the wall's front, and those replaced from its back."""
    wall = wall.copy()
    for number, tile in enumerate(replaced, 1):
        # The wall is two tiles high, and either of its last two may be the upper one.
        if tile not in wall[-2:]:
            raise PaipuError(f"replacement {number} is {tile}, which is not at the wall's end")
        wall.pop(-1 if wall[-1] == tile else -2)
    check_draws(drawn, wall, "draw")
    # East is given fourteen tiles, where the rules deal thirteen and draw one.
    return {
        "hands": [text_of(hands[0][:HAND_SIZE]), *map(text_of, hands[1:])],
        "wall": text_of(hands[0][HAND_SIZE:] + wall),
        "replacements": text_of(replaced),
    }


def false_win(seat: int) -> Unsupported:
    return Unsupported(f"seat {seat} is fined for a false win (错和), a rule that paipu lacks")


def first_turn_fan(name: str) -> Unsupported:
    return Unsupported(f"the win scores {name}, a fan for the first turn that paipu lacks")
