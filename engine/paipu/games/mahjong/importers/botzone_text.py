"""The plain-text hands of Botzone's mahjong data set."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from paipu import _limits
from paipu._errors import OverLimit, PaipuError
from paipu._words import quoted
from paipu.core.model.hooks.importer import Transcript
from paipu.games.mahjong.importers.botzone import (
    botzone_rules,
    chow_around,
    tile_named,
    tiles_drawn,
)
from paipu.games.mahjong.importers.moves import Draw, Move, text_of, transcript
from paipu.games.mahjong.rules.actions import WIN, Discard, Kong, Pung
from paipu.pieces.importing.rejections import Found, attempt, with_rejections_limited, within
from paipu.system.notices import notify

_DEAL = re.compile(r"^\W*player\W+[0-3]\W+deal\W+[wbtfj]\d", re.IGNORECASE | re.MULTILINE)
# A line belongs to a hand if it begins as one of a hand's does, or names a tile.
_RECORD_LINE = re.compile(
    r"^((wind|player|fan|score) [-+]?\d|huang$|match \S+$)|\b[wbtfj][1-9]\b", re.IGNORECASE
)
_MOVE = re.compile(r"player ([0-3]) (\w+) (\w+)", re.IGNORECASE)
_MOST_LINES = 2000  # of one hand, which needs under 300
_LINE_CHARS = 1000


class BotzoneText:
    name = "Botzone mahjong text"

    def recognises(self, head: str) -> bool:
        return _DEAL.search(unicodedata.normalize("NFKC", head)) is not None

    def read(self, lines: Iterator[str]) -> Found:
        found = (attempt(hand.place, hand.transcript) for hand in _hands(lines))
        return with_rejections_limited(found)


def _hands(lines: Iterator[str]) -> Iterator["_Hand"]:
    hand: _Hand | None = None
    first_note, notes = "", 0
    for number, raw in enumerate(lines, 1):
        plain = unicodedata.normalize("NFKC", raw.strip()[: _LINE_CHARS + 1])
        line = " ".join(re.split(r"[\s,;]+", plain)).strip()
        too_long = len(raw.strip()) > _LINE_CHARS
        if line.startswith("#") or not (line or too_long):
            continue
        known = too_long or _RECORD_LINE.search(line) is not None
        between = hand is None or hand.is_closed
        if between and not known:
            first_note, notes = first_note or f"line {number}, {quoted(line)}", notes + 1
            continue
        if hand is None or between or (known and line.lower().startswith("match")):
            if hand is not None:
                yield hand
            hand = _Hand(f"line {number}")
        hand.add(number, None if too_long else line)
    if hand is not None:
        yield hand
    if notes:
        more = f", and {notes - 1:,} more" if notes > 1 else ""
        notify(f"passed over what is in no hand and names no tile: {first_note}{more}")


class _Hand:
    def __init__(self, place: str) -> None:
        self.place = place
        self.lines: list[tuple[int, str | None]] = []  # `None` for one that is too long
        self.is_closed = False
        self.meta: dict[str, str] = {}
        self.wind: int | None = None
        self.hands: list[str | None] = [None] * 4
        self.moves: list[Move] = []
        self.has_drawn = False  # or else the last tile was given up, and may be claimed
        self.facts: dict[str, Any] = {}
        self.scores: list[int] | None = None

    def add(self, number: int, line: str | None) -> None:
        if len(self.lines) <= _MOST_LINES:
            self.lines.append((number, line))
        self.is_closed = line is not None and line.lower().startswith("score ")

    def transcript(self) -> Transcript:
        for count, (number, line) in enumerate(self.lines, 1):
            with within(f"line {number}"):
                if line is None:
                    raise OverLimit(f"a line has at most {_LINE_CHARS:,} characters")
                if count > _MOST_LINES:
                    raise OverLimit(f"a hand has at most {_MOST_LINES:,} lines")
                self._read(line)
        if self.wind is None:
            raise PaipuError("it has no Wind line")
        if None in self.hands:
            raise PaipuError(f"it has no deal for player {self.hands.index(None)}")
        walls = [text_of(tiles_drawn(self.moves, seat)) for seat in range(4)]
        return transcript(
            self.place,
            botzone_rules(self.wind, self.moves),
            {"hands": self.hands, "walls": walls},
            self.moves,
            bool(self.facts) or self.scores is not None,
            scores=self.scores,
            facts=self.facts or None,
            meta=self.meta or None,
        )

    def _read(self, line: str) -> None:
        match line.lower().split():
            case ["wind", *_] if self.wind is not None:
                raise PaipuError("the hand has a second Wind line")
            case ["fan" | "huang", *_] if "fan" in self.facts:
                raise PaipuError("the hand has a second result")
            case ["match", _]:
                self.meta = {"match": line.split()[1][: _limits.NAME_CHARS]}
            case ["wind", "0" | "1" | "2" | "3" as wind]:
                self.wind = int(wind)
            case ["player", "0" | "1" | "2" | "3" as seat, "deal", *tiles]:
                if self.hands[int(seat)] is not None:
                    raise PaipuError(f"player {seat} is dealt twice")
                self.hands[int(seat)] = text_of(map(tile_named, tiles))
            case ["player", *_]:
                for part in re.split(" ignore ", line, flags=re.IGNORECASE):
                    self._move(part)
            case ["fan", total, *_] if re.fullmatch("[0-9]{1,4}", total):
                self.facts["fan"] = int(total)
            case ["huang"]:
                self.facts |= {"winner": None, "fan": 0}
            case ["score", *won] if re.fullmatch(r"( [-+]?[0-9]{1,9}){4}", " " + " ".join(won)):
                self.scores = [int(points) for points in won]
            case _:
                raise PaipuError(f"cannot read {quoted(line)}")

    def _move(self, text: str) -> None:
        found = _MOVE.fullmatch(text)
        if found is None:
            raise PaipuError(f"cannot read {quoted(text)}; a move is like: Player 0 Play W3")
        seat, verb, tile = int(found[1]), found[2].lower(), tile_named(found[3])
        match verb:
            case "draw":
                self.moves.append(Move(seat, Draw(tile)))
            case "play":
                self.moves.append(Move(seat, Discard(tile)))
            case "chi":
                self.moves.append(Move(seat, chow_around(found[3]), True))
            case "peng":
                self.moves.append(Move(seat, Pung(tile), True))
            case "gang" | "angang" | "bugang":
                self.moves.append(Move(seat, Kong(tile), verb == "gang"))
            case "hu":
                # The tile named here is the last discard, even where the win is self-drawn.
                self.moves.append(Move(seat, WIN, not self.has_drawn))
                self.facts.setdefault("winner", seat)
            case _:
                raise PaipuError(f"{quoted(found[2])} is no move")
        self.has_drawn = verb == "draw"
