"""The JSON logs that Botzone's mahjong judge writes, one hand to a document."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from paipu._errors import PaipuError
from paipu.core.model.hooks.importer import Rejected, Transcript
from paipu.games.mahjong.importers.botzone import botzone_rules, chow_around, tile_named
from paipu.games.mahjong.importers.documents import documents
from paipu.games.mahjong.importers.moves import Move, attempt, check_draws, listed, transcript
from paipu.games.mahjong.rules.actions import WIN, Discard, Kong, Pung
from paipu.games.mahjong.rules.options import Seat
from paipu.pieces.tiles.tile import Tile

_SIGNS = re.compile(r'"(canHu|tileCnt)"\s*:|\\"walltiles\\"')
_SHARE = 34


class _Display(msgspec.Struct, rename={"middle": "tileCHI", "total": "fanCnt"}):
    action: str
    quan: Seat | None = None
    hand: tuple[list[str], list[str], list[str], list[str]] | None = None
    player: Seat | None = None
    tile: str | None = None
    middle: str | None = None
    total: int | None = None
    score: tuple[int, int, int, int] | None = None


class _Output(msgspec.Struct):
    display: _Display


class _Reply(msgspec.Struct):
    response: Any = None


class _Entry(msgspec.Struct, rename={"east": "0", "south": "1", "west": "2", "north": "3"}):
    """What the judge announced, or what the seats replied."""

    output: _Output | None = None
    east: _Reply | None = None
    south: _Reply | None = None
    west: _Reply | None = None
    north: _Reply | None = None


class _Player(msgspec.Struct):
    name: str = ""


class _Initial(msgspec.Struct):
    walltiles: str = ""


class _Log(msgspec.Struct):
    logs: list[_Entry]
    players: list[_Player] = []
    initdata: str | _Initial | None = None


class BotzoneJudge:
    name = "Botzone mahjong judge logs"

    def recognises(self, head: str) -> bool:
        return head.lstrip().startswith(("{", "[")) and _SIGNS.search(head) is not None

    def read(self, lines: Iterator[str]) -> Iterator[Transcript | Rejected]:
        for number, text in documents(lines):
            for place, hand in _hands(f"line {number}", text):
                yield attempt(place, partial(_transcript, place, hand))


def _hands(place: str, text: str) -> list[tuple[str, str]]:
    """An array may be one hand's bare entries, or a list of whole logs."""
    if text.lstrip().startswith("[") and '"logs"' in text:
        with suppress(ValueError, RecursionError):
            logs = enumerate(msgspec.json.decode(text, type=list[msgspec.Raw]), 1)
            return [(f"{place}, hand {number}", bytes(log).decode()) for number, log in logs]
    return [(place, text)]


def _transcript(place: str, text: str) -> Transcript:
    found = msgspec.json.decode(text, type=_Log | list[_Entry], strict=False)
    log = _Log(found) if isinstance(found, list) else found
    hand = _Hand()
    for number, entry in enumerate(log.logs):
        try:
            hand.read(entry)
        except PaipuError as error:
            raise PaipuError(f"entry {number} of its logs: {error}") from None
    if hand.wind is None or not hand.hands:
        raise PaipuError("its logs have no INIT with the wind, or no DEAL")
    names = [player.name for player in log.players]
    return transcript(
        place,
        botzone_rules(hand.wind),
        {"hands": list(map(listed, hand.hands)), "walls": list(map(listed, _walls(log, hand)))},
        hand.moves,
        bool(hand.result),
        players=names if len(set(names)) == 4 and all(names) else None,
        **hand.result,
    )


def _walls(log: _Log, hand: "_Hand") -> list[list[Tile]]:
    """The whole walls where the log declares them, and otherwise the tiles that were drawn."""
    initial = log.initdata or _Initial()
    if isinstance(initial, str):
        initial = msgspec.json.decode(initial, type=_Initial)
    tiles = [tile_named(name) for name in initial.walltiles.split()]
    if not tiles:
        return hand.drawn
    if len(tiles) != 4 * _SHARE:
        raise PaipuError(f"its walltiles are {len(tiles)} tiles, not {4 * _SHARE}")
    walls = []
    for seat, dealt in enumerate(hand.hands):
        share = tiles[_SHARE * seat : _SHARE * (seat + 1)][::-1]
        if sorted(dealt) != sorted(share[: len(dealt)]):
            raise PaipuError(f"the deal of seat {seat} is not what its walltiles give")
        walls.append(share[len(dealt) :])
        check_draws(hand.drawn[seat], walls[seat], f"seat {seat}'s draw")
    return walls


class _Hand:
    def __init__(self) -> None:
        self.wind: int | None = None
        self.hands: list[list[Tile]] = []
        self.drawn: list[list[Tile]] = [[], [], [], []]
        self.moves: list[Move] = []
        self.result: dict[str, Any] = {}
        self.has_drawn = False  # or else the last tile was given up, and may be claimed
        self.replies = _Entry()

    def read(self, entry: _Entry) -> None:
        if entry.output is None:
            self.replies = entry
            return
        shown = entry.output.display
        if shown.action == "INIT":
            self.wind = shown.quan
        elif shown.action == "DEAL":
            self.hands = [[tile_named(name) for name in hand] for hand in shown.hand or ()]
        elif shown.action == "HUANG":
            self.result = {"scores": shown.score or [0] * 4, "facts": {"winner": None}}
        elif shown.player is None:
            raise PaipuError(f"{shown.action[:20]!r} names no player")
        else:
            self._move(shown.player, shown)
        self.has_drawn, self.replies = shown.action == "DRAW", _Entry()

    def _move(self, seat: int, shown: _Display) -> None:
        match shown.action:
            case "DRAW":
                self.drawn[seat].append(tile_named(shown.tile))
            case "PLAY":
                self.moves.append(Move(seat, Discard(tile_named(shown.tile))))
            case "CHI" | "PENG":
                # `tile` is the discard that follows the claim.
                self._claim(seat, Pung() if shown.action == "PENG" else chow_around(shown.middle))
                self.moves.append(Move(seat, Discard(tile_named(shown.tile))))
            case "GANG" if not self.has_drawn:
                self._claim(seat, Kong())
            case "GANG" | "BUGANG":
                self.moves.append(Move(seat, Kong(tile_named(shown.tile))))
            case "HU":
                if self.has_drawn:
                    self.moves.append(Move(seat, WIN))
                else:
                    self._claim(seat, WIN)
                claims = {} if shown.total is None else {"fan": shown.total}
                self.result = {"scores": shown.score, "facts": {"winner": seat, **claims}}
            case _:
                # The judge stops a hand when a bot crashes, runs out of time or breaks a rule.
                self.result = {"aborted": (f"the judge says {shown.action[:20]!r}", seat)}

    def _claim(self, seat: int, action: Any) -> None:
        """The claim that won, and those that lost to it, which only the replies show."""
        self.moves.append(Move(seat, action, True))
        replies = self.replies
        for other, reply in enumerate((replies.east, replies.south, replies.west, replies.north)):
            if other != seat and reply is not None and (lost := _claim_in(reply)) is not None:
                self.moves.append(Move(other, lost, True))


def _claim_in(reply: _Reply) -> Any:
    match reply.response.split() if isinstance(reply.response, str) else None:
        case ["HU"]:
            return WIN
        case ["PENG", _]:
            return Pung()
        case ["GANG"]:
            return Kong()
        case ["CHI", middle, _]:
            return chow_around(middle)
    return None
