"""The plain-text hands of Botzone's mahjong data set."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from paipu import _limits
from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.model.hooks.importer import Rejected, Transcript
from paipu.games.mahjong.importers.botzone import botzone_rules, chow_around, tile_named
from paipu.games.mahjong.importers.moves import Move, attempt, listed, transcript
from paipu.games.mahjong.rules.actions import WIN, Discard, Kong, Pung
from paipu.pieces.tiles.tile import Tile

_DEAL = re.compile(r"^\W*player\W+[0-3]\W+deal\W+[wbtfj]\d", re.IGNORECASE | re.MULTILINE)
_RECORD_LINE = re.compile(r"(wind|player|fan|score) [-+]?\d|huang$|match \S+$", re.IGNORECASE)
_MOVE = re.compile(r"player ([0-3]) (\w+) (\w+)", re.IGNORECASE)
_MOST_LINES = 2000  # of one hand, which needs under 300


class BotzoneText:
    name = "Botzone mahjong text"

    def recognises(self, head: str) -> bool:
        return _DEAL.search(unicodedata.normalize("NFKC", head)) is not None

    def read(self, lines: Iterator[str]) -> Iterator[Transcript | Rejected]:
        hand: _Hand | None = None
        for number, raw in enumerate(lines, 1):
            line = " ".join(re.split(r"[\s,;]+", unicodedata.normalize("NFKC", raw))).strip()
            if not line or line.startswith("#"):
                continue
            known = _RECORD_LINE.match(line) is not None
            opens = known and line.lower().startswith("match")
            if known and (hand is None or hand.scores is not None or opens):
                if hand is not None:
                    yield attempt(hand.place, hand.transcript)
                hand = _Hand(f"line {number}")
            # Between hands there may be a title or a note.
            if hand is not None and hand.scores is None:
                hand.read(line, number)
        if hand is not None:
            yield attempt(hand.place, hand.transcript)


class _Hand:
    def __init__(self, place: str) -> None:
        self.place = place
        self.fault = ""
        self.lines = 0
        self.meta: dict[str, str] = {}
        self.wind: int | None = None
        self.hands: list[str | None] = [None] * 4
        self.walls: list[list[Tile]] = [[], [], [], []]
        self.moves: list[Move] = []
        self.has_drawn = False  # or else the last tile was given up, and may be claimed
        self.facts: dict[str, Any] = {}
        self.scores: list[int] | None = None

    def read(self, line: str, number: int) -> None:
        self.lines += 1
        if self.fault:
            return
        try:
            if self.lines > _MOST_LINES:
                raise PaipuError(f"a hand has at most {_MOST_LINES:,} lines")
            self._read(line)
        except PaipuError as error:
            self.fault = f"line {number}: {error}"

    def transcript(self) -> Transcript:
        if self.fault:
            raise PaipuError(self.fault)
        if self.wind is None:
            raise PaipuError("it has no Wind line")
        if None in self.hands:
            raise PaipuError(f"it has no deal for player {self.hands.index(None)}")
        return transcript(
            self.place,
            botzone_rules(self.wind),
            {"hands": self.hands, "walls": [listed(wall) for wall in self.walls]},
            self.moves,
            bool(self.facts) or self.scores is not None,
            scores=self.scores,
            facts=self.facts or None,
            meta=self.meta or None,
        )

    def _read(self, line: str) -> None:
        match line.lower().split():
            case ["match", _]:
                self.meta = {"match": line.split()[1][: _limits.NAME_CHARS]}
            case ["wind", "0" | "1" | "2" | "3" as wind]:
                self.wind = int(wind)
            case ["player", "0" | "1" | "2" | "3" as seat, "deal", *tiles]:
                if self.hands[int(seat)] is not None:
                    raise PaipuError(f"player {seat} is dealt twice")
                self.hands[int(seat)] = listed(map(tile_named, tiles))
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
                self.walls[seat].append(tile)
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
