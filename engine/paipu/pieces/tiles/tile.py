"""The 42 tiles, and every way of writing them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import IntEnum
from itertools import groupby
from typing import TypeVar, overload

from paipu._errors import PaipuError
from paipu._numpy_values import plain

T = TypeVar("T")


class BaseTile(IntEnum):
    """What the tiles of every mahjong have. A subclass lists them, and gives their text."""

    def __repr__(self) -> str:
        return f"<Tile {self} {self.name}>"

    def __format__(self, spec: str) -> str:
        return format(int(self) if spec.endswith(("d", "x", "X")) else str(self), spec)

    def __bool__(self) -> bool:
        """True, though the index of 一万 is 0."""
        return True


class Tile(BaseTile):
    """A tile. Its value is its index in a hand's 42 slots, and its `name` is in Chinese."""

    一万 = 0
    二万 = 1
    三万 = 2
    四万 = 3
    五万 = 4
    六万 = 5
    七万 = 6
    八万 = 7
    九万 = 8
    一筒 = 9
    二筒 = 10
    三筒 = 11
    四筒 = 12
    五筒 = 13
    六筒 = 14
    七筒 = 15
    八筒 = 16
    九筒 = 17
    一索 = 18
    二索 = 19
    三索 = 20
    四索 = 21
    五索 = 22
    六索 = 23
    七索 = 24
    八索 = 25
    九索 = 26
    东 = 27
    南 = 28
    西 = 29
    北 = 30
    中 = 31
    发 = 32
    白 = 33
    春 = 34
    夏 = 35
    秋 = 36
    冬 = 37
    梅 = 38
    兰 = 39
    竹 = 40
    菊 = 41

    @property
    def index(self) -> int:
        return self._value_

    @property
    def code(self) -> int:
        """The suit in the high four bits and the rank in the low four: 0x13 is 三筒."""
        return _CODES[self]

    @property
    def english(self) -> str:
        return _ENGLISH[self]

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """One tile, in any spelling: `3m`, `三万`, `3萬`, `🀉`, `W3`, `3 characters`."""
        if (known := _SPELLINGS.get(normalized(text).lower())) is not None:
            return known
        tiles = parse_tiles(text)
        if len(tiles) != 1:
            raise PaipuError(f"{text!r} is {len(tiles)} tiles; give one, such as 3m or 三万")
        return tiles[0]

    @classmethod
    def from_code(cls, code: int) -> "Tile":
        code = plain(code)
        if not _is_whole_number(code) or code not in _CODES:
            shown = f"{code:#04x}" if _is_whole_number(code) else repr(code)
            raise PaipuError(
                f"no tile has the code {shown}; the codes are "
                "0x01-0x09, 0x11-0x19, 0x21-0x29, 0x31-0x34, 0x41-0x43 and 0x51-0x58"
            )
        return TILES[_CODES.index(code)]

    @classmethod
    def from_index(cls, index: int) -> "Tile":
        index = plain(index)
        if not _is_whole_number(index) or not 0 <= index < len(TILES):
            raise PaipuError(f"no tile has the index {index!r}; an index is from 0 to 41")
        return cls(index)

    def __str__(self) -> str:
        return _TEXTS[self]


TILES = tuple(Tile)
FIRST_WIND, FIRST_DRAGON, FIRST_FLOWER = 27, 31, 34
WINDS = ("E", "S", "W", "N")
WIND_NUMBERS = {
    spelling: number
    for spellings in (WINDS, "eswn", "东南西北")
    for number, spelling in enumerate(spellings)
}
FLOWERS = TILES[FIRST_FLOWER:]
FOUR_OF_EACH = tuple([tile for tile in TILES[:FIRST_FLOWER] for _ in range(4)])  # no flowers

# Each of these is in the order of the index.
_CODES = tuple(
    16 * suit + rank for suit, size in enumerate((9, 9, 9, 4, 3, 8)) for rank in range(1, size + 1)
)
_TEXTS = (
    *(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)),
    *(f"{rank}z" for rank in "1234765"),
    *(f"{rank}f" for rank in range(1, 9)),
)
_ENGLISH = (
    *(f"{rank} {suit}" for suit in ("Characters", "Dots", "Bamboo") for rank in range(1, 10)),
    *("East", "South", "West", "North", "Red Dragon", "Green Dragon", "White Dragon"),
    *("Spring", "Summer", "Autumn", "Winter", "Plum", "Orchid", "Bamboo", "Chrysanthemum"),
)
_UNICODE_TILES = "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀄🀅🀆🀦🀧🀨🀩🀢🀣🀤🀥"

_NICKNAMES = {"红中": Tile.中, "发财": Tile.发, "白板": Tile.白, "幺鸡": Tile.一索}
_HONOUR_LETTERS = dict(zip("ESWNCFP", TILES[FIRST_WIND:FIRST_FLOWER], strict=True))
_NAMES = {
    **_HONOUR_LETTERS,
    **_NICKNAMES,
    **{f"{wind.name}风": wind for wind in TILES[FIRST_WIND:FIRST_DRAGON]},
    **{tile.name: tile for tile in TILES[FIRST_WIND:]},
    **dict(zip(_UNICODE_TILES, TILES, strict=True)),
}
_SPELLINGS = {text.lower(): tile for tile in TILES for text in (str(tile), tile.english)}
BOTZONE_NAMES = {f"{'WBTFJH'[code >> 4]}{code & 15}": TILES[n] for n, code in enumerate(_CODES)}
_NORMAL_FORMS = str.maketrans(
    "一二三四五六七八九伍万萬筒饼餅索条條東發財紅風蘭雞【】",
    "1234567895mmpppsss东发财红风兰鸡[]",
    "\ufe0e\ufe0f\ufeff\u200b",  # invisible marks that come along with pasted text
)
_SUITED = re.compile(r"([0-9]+) ?([mpszfMPSZF])")
_PIECE = re.compile(rf"{_SUITED.pattern}|({'|'.join(_NAMES)})|[ ,、;]+")
_BOTZONE_NAME = re.compile(r"[WBTFJHwbtfjh][0-9]")
_ALL_BOTZONE_NAMES = re.compile(rf"[ ,、;]*(?:{_BOTZONE_NAME.pattern}[ ,、;]*)+")
_TWO_READINGS = re.compile(r"[WF][0-9] ?[SPF]")  # W1 and South, or West and 1s
_LONGEST_TEXT = 2000


def _is_whole_number(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def normalized(text: str) -> str:
    """The text with ordinary letters, digits, suit letters, brackets and spaces."""
    if not isinstance(text, str):
        raise PaipuError(f"tiles are written as text, such as '23m456p11z', not as {text!r}")
    if len(text) > _LONGEST_TEXT:
        raise PaipuError(f"tiles take at most {_LONGEST_TEXT} characters, not {len(text)}")
    return " ".join(unicodedata.normalize("NFKC", text).translate(_NORMAL_FORMS).split())


def is_in_botzone_names(text: str) -> bool:
    """Whether `normalized` text is wholly in those. No other notation ends in a digit."""
    return _ALL_BOTZONE_NAMES.fullmatch(text) is not None


def has_honour_letters(text: str) -> bool:
    """Whether `normalized` text has any of ESWNCFP as a tile, as the MCR calculators write them."""
    letters = _HONOUR_LETTERS.keys() & _SUITED.sub("", text)
    return bool(letters) and not is_in_botzone_names(text)


@overload
def parse_tiles(text: str) -> tuple[Tile, ...]: ...
@overload
def parse_tiles(text: str, others: Mapping[str, T]) -> tuple[Tile | T, ...]: ...
def parse_tiles(text: str, others: Mapping[str, T] = {}) -> tuple[Tile | T, ...]:
    """Any number of tiles, in the order written. Digits share the suit that follows them.

    `others` are a game's own tiles, each under a digit and a suit, such as `0m`.
    """
    text = normalized(text)
    if is_in_botzone_names(text):
        return tuple(map(_botzone_tile, _BOTZONE_NAME.findall(text)))
    tiles: list[Tile | T] = []
    at = 0
    while at < len(text):
        piece = _PIECE.match(text, at)
        if piece is None:
            raise _unreadable(text, at)
        ranks, suit, name = piece.groups()
        if ranks:
            suit = suit.lower()
            tiles += [others.get(rank + suit) or _suited_tile(rank, suit) for rank in ranks]
        elif name:
            if both := _TWO_READINGS.match(text, at):
                raise PaipuError(
                    f"{both[0]!r} is ambiguous: {both[0][:2]} may be Botzone's name of a tile; "
                    f"use only Botzone's names, or write the suit in lower case"
                )
            tiles.append(_NAMES[name])
        at = piece.end()
    return tuple(tiles)


def _suited_tile(rank: str, suit: str) -> Tile:
    if rank + suit not in _SPELLINGS:
        highest = {"z": 7, "f": 8}.get(suit, 9)
        raise PaipuError(f"there is no tile {rank}{suit}; that suit is 1{suit} to {highest}{suit}")
    return _SPELLINGS[rank + suit]


def _botzone_tile(name: str) -> Tile:
    if name.upper() not in BOTZONE_NAMES:
        raise PaipuError(
            f"there is no tile {name}; Botzone's are W1-9, B1-9, T1-9, F1-4, J1-3 and H1-8"
        )
    return BOTZONE_NAMES[name.upper()]


def _unreadable(text: str, at: int) -> PaipuError:
    if text[at].isdigit() and text.endswith(("W", "F"), 0, at):
        at -= 1  # the letter was taken for an honour
    if _BOTZONE_NAME.match(text, at):
        advice = "Botzone's names, such as W1 B4 J2, have one digit each and mix with no others"
    elif text[at].upper() in _HONOUR_LETTERS:
        advice = "honours are the capitals E, S, W, N, C, F and P, and a suit follows its digits"
    else:
        advice = (
            "write digits and then their suit (m, p, s, z or f), such as 23m456p11z, "
            "or names such as 三万"
        )
    return PaipuError(f"cannot read {text[at:].split()[0][:20]!r} as tiles; {advice}")


def write_tiles(tiles: Iterable[int]) -> str:
    """The tiles sorted, with each suit's letter written once: `23m456p11z`."""
    texts = sorted((_TEXTS[tile] for tile in tiles), key=lambda text: ("mpszf".find(text[1]), text))
    return "".join(
        "".join(text[0] for text in run) + suit for suit, run in groupby(texts, lambda t: t[1])
    )
