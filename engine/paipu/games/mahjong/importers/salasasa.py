"""Matches saved by Salasasa (open_mahjong_unity), each a JSON document of many hands."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.model.hooks.importer import Rejected, Transcript
from paipu.games.mahjong.importers.documents import documents
from paipu.games.mahjong.importers.moves import Move, attempt, check_draws, listed, transcript
from paipu.games.mahjong.rules.actions import WIN, Chow, Discard, Flower, Kong, Pung
from paipu.games.mahjong.rules.options import Seat
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import TILES, WINDS, Tile
from paipu.system.text_files import NOT_TEXT

_SIGNS = re.compile(r'"(game_title|game_round)"\s*:')
# In the order of the index, where the green dragon comes before the white.
_NUMBERS = (*range(11, 20), *range(21, 30), *range(31, 40), *range(41, 46), 47, 46, *range(51, 59))
_TILES = dict(zip(_NUMBERS, TILES, strict=True))
_WINS = ("hu_self", "hu_first", "hu_second", "hu_third")


class _Title(msgspec.Struct):
    rule: str = "guobiao"
    hepai_limit: int = 8
    p0_name: str = ""
    p1_name: str = ""
    p2_name: str = ""
    p3_name: str = ""


class _Match(msgspec.Struct):
    game_title: _Title
    game_round: dict[str, msgspec.Raw]


class _Round(msgspec.Struct):
    """Everything is by seat, from East, but for `seats`, which is where each player sits."""

    current_round: Annotated[int, Meta(ge=1)]
    seats: tuple[Seat, Seat, Seat, Seat]
    p0_tiles: list[int]
    p1_tiles: list[int]
    p2_tiles: list[int]
    p3_tiles: list[int]
    tiles_list: list[int]
    action_ticks: list[list[Any]]


class Salasasa:
    name = "Salasasa matches"

    def recognises(self, head: str) -> bool:
        return head.lstrip().startswith("{") and _SIGNS.search(head) is not None

    def read(self, lines: Iterator[str]) -> Iterator[Transcript | Rejected]:
        for number, text in documents(lines):
            try:
                match = msgspec.json.decode(text, type=_Match, strict=False)
            except (ValueError, RecursionError) as error:
                reason = NOT_TEXT if isinstance(error, UnicodeError) else str(error)[:300]
                yield Rejected(f"line {number}", reason)
                continue
            for key, hand in match.game_round.items():
                place = f"hand {key.removeprefix('round_index_')[:20]}"
                yield attempt(place, partial(_transcript, place, match.game_title, hand))


def _tile(number: object) -> Tile:
    if type(number) is not int or number not in _TILES:
        raise PaipuError(f"{quoted(number)} is no tile")
    return _TILES[number]


def _transcript(place: str, title: _Title, text: msgspec.Raw) -> Transcript:
    if title.rule.strip().lower() != "guobiao":
        raise PaipuError(f"its rules are {quoted(title.rule)}; only 'guobiao' can be read")
    given = msgspec.json.decode(text, type=_Round, strict=False)
    if len(set(given.seats)) != 4:
        raise PaipuError(f"its seats are {list(given.seats)}, so two players share one")
    hand = _Hand()
    for number, tick in enumerate(given.action_ticks, 1):
        try:
            hand.read(tick)
        except PaipuError as error:
            raise PaipuError(f"tick {number}: {error}") from None
    names = (title.p0_name, title.p1_name, title.p2_name, title.p3_name)
    players = [names[given.seats.index(seat)] for seat in range(4)]
    rules = {
        "flower_timing": "declared",
        "dealer": 0,
        "min_fan": title.hepai_limit,
        "round_wind": WINDS[(given.current_round - 1) // 4 % 4],
    }
    return transcript(
        place,
        rules,
        _setup(given, hand),
        hand.moves,
        hand.ended,
        players=players if len(set(players)) == 4 and all(players) else None,
        **hand.result,
    )


def _setup(given: _Round, hand: "_Hand") -> dict[str, Any]:
    dealt = (given.p0_tiles, given.p1_tiles, given.p2_tiles, given.p3_tiles)
    hands = [[_tile(number) for number in numbers] for numbers in dealt]
    wall = [_tile(number) for number in given.tiles_list]
    for number, tile in enumerate(hand.replaced, 1):
        # The wall is two tiles high, and either of its last two may be the upper one.
        if tile not in wall[-2:]:
            raise PaipuError(f"replacement {number} is {tile}, which is not at the wall's end")
        wall.pop(-1 if wall[-1] == tile else -2)
    check_draws(hand.drawn, wall, "draw")
    # East is given fourteen tiles, where the rules deal thirteen and draw one.
    return {
        "hands": [listed(hands[0][:13]), *map(listed, hands[1:])],
        "wall": listed(hands[0][13:] + wall),
        "replacements": listed(hand.replaced),
    }


class _Hand:
    def __init__(self) -> None:
        self.turn = 0  # draws and discards name no seat
        self.drawn: list[Tile] = []
        self.replaced: list[Tile] = []
        self.moves: list[Move] = []
        self.result: dict[str, Any] = {}
        self.ended = False

    def read(self, tick: list[Any]) -> None:
        match tick:
            case ["d", tile]:
                self.turn = (self.turn + 1) % 4
                self.drawn.append(_tile(tile))
            case ["c", tile, *_]:
                self.moves.append(Move(self.turn, Discard(_tile(tile))))
            case ["bh", tile, int(0 | 1 | 2 | 3) as seat, *_]:
                self.moves.append(Move(seat, Flower(_tile(tile))))
            case ["ag" | "jg", tile, *_]:
                self.moves.append(Move(self.turn, Kong(_tile(tile))))
            case ["g", tile, int(0 | 1 | 2 | 3) as seat, *_]:
                self.moves.append(Move(seat, Kong(_tile(tile)), True))
                self.turn = seat
            case ["bd" | "gd", tile, *_]:
                self.replaced.append(_tile(tile))
            case ["cl" | "cm" | "cr" | "p", claimed, int(0 | 1 | 2 | 3) as seat, first, second]:
                meld = Meld.of(map(_tile, (claimed, first, second)))
                action = Chow(meld.tile) if meld.kind == "chow" else Pung(meld.tile)
                self.moves.append(Move(seat, action, True))
                self.turn = seat
            case [kind, int(0 | 1 | 2 | 3) as seat, int(total), _, list(paid), *_] if kind in _WINS:
                self.moves.append(Move(seat, WIN, kind != "hu_self"))
                self.result = {"scores": paid, "facts": {"winner": seat, "fan": total}}
                self.ended = True
            case ["liuju", *_]:
                self.result = {"scores": [0] * 4, "facts": {"winner": None}}
                self.ended = True
            case ["end"]:
                self.ended = True
            case ["reset" | "ca", *_]:
                pass  # these only steer the platform's own replay
            case _:
                raise PaipuError(f"cannot read {quoted(tick)}")
