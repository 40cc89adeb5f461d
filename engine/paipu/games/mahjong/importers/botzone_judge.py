"""The JSON logs that Botzone's mahjong judge writes, one hand to a document."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.model.hooks.importer import Transcript
from paipu.games.mahjong.importers.botzone import (
    EARLY_RULES,
    botzone_rules,
    chow_around,
    tile_named,
    tiles_drawn,
)
from paipu.games.mahjong.importers.moves import Draw, Move, check_draws, text_of, transcript
from paipu.games.mahjong.rules.actions import WIN, Discard, Kong, Pung
from paipu.games.mahjong.rules.options import Seat
from paipu.games.mahjong.rules.setup import PRIVATE_WALL
from paipu.pieces.importing.botzone import Match, Step, read_matches
from paipu.pieces.importing.json_documents import is_json
from paipu.pieces.importing.players import names_or_none
from paipu.pieces.importing.rejections import Found, Unsupported, shaped, within
from paipu.pieces.tiles.hand import HAND_SIZE
from paipu.pieces.tiles.tile import Tile

_SIGNS = re.compile(r'"(canHu|tileCnt|walltiles)\\?"\s*:|"action"\s*:\s*"DEAL"(?=.*"W\d")', re.S)
_SHARE = HAND_SIZE + PRIVATE_WALL
# A wrong reply, a false win, and the verdicts on a bot that crashed or overran a limit.
_FORFEITS = ("WA", "WH", "RE", "TLE", "MLE", "OLE", "NJ")


class _Display(msgspec.Struct, rename={"middle": "tileCHI", "total": "fanCnt", "left": "tileCnt"}):
    action: str
    quan: Seat | None = None
    hand: tuple[list[str], list[str], list[str], list[str]] | None = None
    player: Seat | None = None
    tile: str | None = None
    middle: str | None = None
    total: int | None = None
    score: tuple[int, int, int, int] | None = None
    left: Any = None


class _Initial(msgspec.Struct):
    walltiles: str = ""


class BotzoneJudge:
    name = "Botzone mahjong judge logs"

    def recognises(self, head: str) -> bool:
        return is_json(head) and _SIGNS.search(head) is not None

    def read(self, lines: Iterator[str]) -> Found:
        return read_matches(lines, _transcript)


def _transcript(place: str, match: Match) -> Transcript:
    match.demand("action", "Chinese-Standard-Mahjong")
    with within("its initdata"):
        shares = _shares(shaped(match.initial(), _Initial).walltiles)
    hand = _Hand()
    for step in match.steps:
        with within(step.place):
            hand.read(step)
    hands = hand.hands
    if not hands and "aborted" in hand.result:  # a bot can fail before the deal is shown
        hands = [share[:HAND_SIZE] for share in shares]
    if hand.wind is None or not hands:
        raise PaipuError("its log has no INIT with the wind, or no DEAL")
    walls = [_wall(seat, hands[seat], shares, hand.moves) for seat in range(4)]
    return transcript(
        place,
        botzone_rules(hand.wind, hand.moves),
        {"hands": list(map(text_of, hands)), "walls": list(map(text_of, walls))},
        hand.moves,
        bool(hand.result),
        players=names_or_none(match.names, 4),
        **hand.result,
    )


def _shares(walltiles: str) -> list[list[Tile]]:
    """Each seat's tiles in the order in which it takes them; nothing if the log has none."""
    tiles = [tile_named(name) for name in walltiles.split(maxsplit=1000)]
    if tiles and len(tiles) != 4 * _SHARE:
        raise PaipuError(f"walltiles are {len(tiles)} tiles, not {4 * _SHARE}")
    return [tiles[start : start + _SHARE][::-1] for start in range(0, len(tiles), _SHARE)]


def _wall(seat: int, dealt: list[Tile], shares: list[list[Tile]], moves: list[Move]) -> list[Tile]:
    """The whole wall where the log declares it, and otherwise the tiles that were drawn."""
    drawn = tiles_drawn(moves, seat)
    if not shares:
        return drawn
    if sorted(dealt) != sorted(shares[seat][: len(dealt)]):
        raise PaipuError(f"the deal of seat {seat} is not what its walltiles give")
    wall = shares[seat][len(dealt) :]
    check_draws(drawn, wall, f"seat {seat}'s draw")
    return wall


class _Hand:
    def __init__(self) -> None:
        self.wind: int | None = None
        self.hands: list[list[Tile]] = []
        self.moves: list[Move] = []
        self.result: dict[str, Any] = {}
        self.has_drawn = False  # or else the last tile was given up, and may be claimed
        self.replies: dict[str, Any] = {}

    def read(self, step: Step) -> None:
        shown, self.replies = shaped(step.display, _Display), step.replies
        if type(shown.left) is int:  # it counts one wall
            raise Unsupported(EARLY_RULES)
        if self.result:
            raise PaipuError("it comes after the end of the hand")
        if shown.action in ("INIT", "DEAL") and self.hands:
            raise PaipuError(f"{shown.action} comes after the deal")
        if shown.action == "INIT":
            self.wind = shown.quan
        elif shown.action == "DEAL":
            self.hands = [[tile_named(name) for name in hand] for hand in shown.hand or ()]
        elif shown.action == "HUANG":
            self.result = {"scores": shown.score or [0] * 4, "facts": {"winner": None}}
        elif shown.player is None:
            raise PaipuError(f"{quoted(shown.action)} names no player")
        else:
            self._move(shown.player, shown)
        self.has_drawn = shown.action == "DRAW"

    def _move(self, seat: int, shown: _Display) -> None:
        match shown.action:
            case "DRAW":
                self.moves.append(Move(seat, Draw(tile_named(shown.tile))))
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
            case code if code in _FORFEITS or shown.score is not None:
                self.result = {"aborted": (f"the judge says {code[:20]!r}", seat)}
            case other:
                raise PaipuError(f"{quoted(other)} is no action of the judge's")

    def _claim(self, seat: int, action: Any) -> None:
        """The claim that won, and those that lost to it, which only the replies show."""
        self.moves.append(Move(seat, action, True))
        for other in range(4):
            if other != seat and (lost := _claim_in(self.replies.get(str(other)))) is not None:
                self.moves.append(Move(other, lost, True))


def _claim_in(reply: Any) -> Any:
    match reply.split(maxsplit=3) if isinstance(reply, str) else None:
        case ["HU"]:
            return WIN
        case ["PENG", _]:
            return Pung()
        case ["GANG"]:
            return Kong()
        case ["CHI", middle, _]:
            return chow_around(middle)
    return None
