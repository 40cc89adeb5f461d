"""Tenhou's own records: XML, which is called an mjlog when gzipped."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args
from urllib.parse import unquote

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.model.hooks.importer import Transcript
from paipu.games.riichi.importers import matches
from paipu.games.riichi.importers.recorded_hand import RecordedHand, text_of
from paipu.games.riichi.rules.options import Limit
from paipu.games.riichi.rules.walls import TENHOU_SEED, TENHOU_TILES
from paipu.games.riichi.scoring.yaku import YAKU, YAKUMAN_HAN
from paipu.pieces.importing.rejections import Found, Unsupported, attempt, with_rejections_limited
from paipu.pieces.importing.xml_documents import read_elements, xml_documents
from paipu.system.notices import notify

_ROOT = "mjloggm"
_BEGINNING = re.compile(rf"\s*(?=<).*?<{_ROOT}\b", re.DOTALL)

# The bits of a game's type. The others below `_LOBBY_RULES` give its room and its clock.
_NO_RED_FIVES, _NO_OPEN_TANYAO, _EAST_SOUTH, _THREE_PLAYERS = 0x02, 0x04, 0x08, 0x10
_LOBBY_RULES = 0x200

_LIMITS = (None, *get_args(Limit))
_DRAW_KINDS = {
    None: "exhausted",
    "nm": "nagashi_mangan",
    "yao9": "nine_terminals",
    "kaze4": "four_winds",
    "reach4": "four_riichi",
    "kan4": "four_kans",
    "ron3": "three_rons",
}
# `T12` is seat 0's draw of tile 12, and `D12` its discard.
_TURNS = {
    f"{letter}{number}": (place < 4, place % 4, number)
    for place, letter in enumerate("TUVWDEFG")
    for number in range(136)
}
_WITHOUT_PLAY = frozenset((_ROOT, "TAIKYOKU", "BYE"))

Attributes = dict[str, str]


class TenhouXml:
    name = "Tenhou XML"

    def recognises(self, head: str) -> bool:
        return _BEGINNING.match(head) is not None

    def read(self, lines: Iterator[str]) -> Found:
        documents = xml_documents(lines, _ROOT)
        return with_rejections_limited(
            attempt(f"line {line}", _transcript, line, text) for line, text in documents
        )


def _transcript(line: int, text: str) -> Transcript:
    match = _Match()
    read_elements(text, line, match.read)
    setup = {"source_seed": match.seed} if match.seed.startswith(TENHOU_SEED) else {}
    if match.hands and not setup:
        kind = f"a seed of another kind than {TENHOU_SEED[:-1]}" if match.seed else "no seed"
        notify(f"it has {kind}, so its walls are not checked")
    rules = match.rules
    return matches.transcript(f"line {line}", match.hands, rules, match.names, match.facts, **setup)


class _Match:
    def __init__(self) -> None:
        self.seed = ""
        self.rules: dict[str, Any] = {}
        self.names: list[str] = []
        self.hands: list[RecordedHand] = []
        self.facts: dict[str, Any] | None = None
        self._tiles: tuple[int, ...] = ()
        self._hand: RecordedHand | None = None
        self._melds: list[tuple[int, int]] = []  # this hand's, as seat and code
        self._drawn = -1  # Tenhou's number of it, which tells like tiles apart

    def read(self, name: str, attributes: Attributes) -> None:
        turn, hand = _TURNS.get(name), self._hand
        try:
            if turn is None or hand is None:
                self._read_other(name, attributes)
            else:
                self._turn(hand, *turn)
        except Unsupported:
            raise
        except PaipuError as error:
            number = len(self.hands) + (name == "INIT")
            place = f"hand {number}, " * (number > 0) + f"element {quoted(name)}"
            raise type(error)(f"{place}: {error}") from None

    def _turn(self, hand: RecordedHand, is_draw: bool, seat: int, number: int) -> None:
        if is_draw:
            hand.draw(seat, self._tiles[number])
            self._drawn = number
        else:
            hand.discard(seat, self._tiles[number], number == self._drawn)
            self._drawn = -1

    def _read_other(self, name: str, attributes: Attributes) -> None:
        if name == "INIT":
            self._deal(attributes)
        elif name in ("N", "REACH", "DORA", "AGARI", "RYUUKYOKU") or name in _TURNS:
            if self._hand is None:
                raise PaipuError("it comes before the first INIT")
            self._play(self._hand, name, attributes)
        elif name == "GO":
            self._set_rules(attributes)
        elif name == "SHUFFLE":
            self.seed = attributes.get("seed", "")
        elif name == "UN":  # which comes again when a player reconnects
            self.names = self.names or [_name(attributes, seat) for seat in range(4)]
        elif re.fullmatch(r"[TUVWDEFG]\d*", name):
            raise PaipuError("it must name a tile from 0 to 135")
        elif name not in _WITHOUT_PLAY:
            notify(f"ignored the element {quoted(name)}")

    def _set_rules(self, attributes: Attributes) -> None:
        kind = _number(attributes, "type", 2**32)
        if kind & _THREE_PLAYERS:
            raise matches.three_players()
        if kind >= _LOBBY_RULES:
            raise matches.own_rules(f"its type is {kind}")
        for key, value in attributes.items():
            if key not in ("type", "lobby") and value.strip("0,"):
                raise matches.own_rules(f"its setting {quoted(key)} is {quoted(value)}")
        self._tiles = TENHOU_TILES[not kind & _NO_RED_FIVES]
        self.rules = {
            "length": "south" if kind & _EAST_SOUTH else "east",
            "red_fives": not kind & _NO_RED_FIVES,
            "open_tanyao": not kind & _NO_OPEN_TANYAO,
        }

    def _deal(self, attributes: Attributes) -> None:
        if not self.rules:
            raise PaipuError("no GO comes before it, to give the rules")
        matches.check_room_for_a_hand(self.hands)
        round_, honba, sticks, _, _, indicator = _numbers(attributes, "seed", 6)
        points = _in_points(_numbers(attributes, "ten", 4))
        tiles = [self._tiles_in(attributes, f"hai{seat}") for seat in range(4)]
        hand = self._hand = RecordedHand(round_, honba, sticks, points, tiles)
        hand.indicators += self._tiles_of([indicator])
        self._melds = []
        if _number(attributes, "oya", 4) != round_ % 4:
            hand.contradict("its dealer is not the one of its round")
        if not self.hands:
            matches.check_starting_points(hand)
        self.hands.append(hand)

    def _play(self, hand: RecordedHand, name: str, attributes: Attributes) -> None:
        if name == "N":
            self._meld(hand, _number(attributes, "who", 4), _number(attributes, "m", 2**16))
        elif name == "DORA":
            hand.indicators += self._tiles_in(attributes, "hai")
        elif name != "REACH":
            self._end(hand, name == "AGARI", attributes)
        elif _number(attributes, "step", 3) == 1:
            hand.declare_riichi(_number(attributes, "who", 4))
        else:
            hand.accept_riichi(_number(attributes, "who", 4))
            if "ten" in attributes:
                hand.expect_points(_in_points(_numbers(attributes, "ten", 4)))

    def _meld(self, hand: RecordedHand, seat: int, code: int) -> None:
        source, (called, *own) = (seat + code) % 4, self._tiles_of(_tiles_of_meld(code))
        self._melds.append((seat, code))
        if code & 0x0C:
            hand.call(seat, "chi" if code & 0x04 else "pon", called, own, source)
        elif code & 0x10 or source == seat:
            hand.kan(seat, [called, *own], code & 0x10 != 0)
        else:
            hand.call(seat, "kan", called, own, source)

    def _end(self, hand: RecordedHand, is_win: bool, attributes: Attributes) -> None:
        changes = _in_points(_numbers(attributes, "sc", 8))
        hand.expect_points(changes[::2])
        if is_win:
            self._win(hand, attributes, changes[1::2])
        elif (kind := attributes.get("type")) in _DRAW_KINDS:
            hand.end_in_draw(_DRAW_KINDS[kind], changes[1::2])
            for seat in range(4):
                hand.show(seat, self._tiles_in(attributes, f"hai{seat}"))
        else:
            raise PaipuError(f"{quoted(kind)} is no kind of draw")
        if "owari" in attributes:
            self.facts = _final_facts(attributes["owari"])

    def _win(self, hand: RecordedHand, attributes: Attributes, payments: list[int]) -> None:
        seat = _number(attributes, "who", 4)
        fu, points, limit = _numbers(attributes, "ten", 3)
        listed = _numbers(attributes, "yaku", None)
        if len(listed) % 2 or not 0 <= limit < len(_LIMITS):
            raise PaipuError("yaku must hold pairs, and ten must end in a limit from 0 to 5")
        yaku = [*zip(listed[::2], listed[1::2], strict=True)]
        yaku += [(number, YAKUMAN_HAN) for number in _numbers(attributes, "yakuman", None)]
        for number, _ in yaku:
            if not 0 <= number < len(YAKU):
                raise PaipuError(f"{quoted(number)} is no yaku; they run from 0 to {len(YAKU) - 1}")
        claims = {
            "tile": text_of(self._tiles_in(attributes, "machi")),
            "han": sum([han for _, han in yaku]),
            "fu": fu,
            "limit": _LIMITS[limit],
            "points": points,
            "yaku": yaku,
            "liable": _number(attributes, "paoWho", 4) if "paoWho" in attributes else None,
            "payments": payments,
        }
        ura = self._tiles_in(attributes, "doraHaiUra")
        hand.win(seat, _number(attributes, "fromWho", 4), claims, ura)
        hand.show(seat, self._tiles_in(attributes, "hai"))
        if any((seat, code) not in self._melds for code in _numbers(attributes, "m", None)):
            hand.contradict(f"its win lists a meld that seat {seat} did not make")
        if self._tiles_in(attributes, "doraHai") != hand.indicators:
            hand.contradict("its win lists other dora indicators than those that were shown")

    def _tiles_in(self, attributes: Attributes, key: str) -> list[int]:
        return self._tiles_of(_numbers(attributes, key, None))

    def _tiles_of(self, numbers: Sequence[int]) -> list[int]:
        for number in numbers:
            if not 0 <= number < 136:
                raise PaipuError(f"{quoted(number)} is no tile; they run from 0 to 135")
        return [self._tiles[number] for number in numbers]


def _tiles_of_meld(code: int) -> list[int]:
    """Tenhou's numbers of a meld's tiles, with the one that was called or added first."""
    if code & 0x04:
        run, called = divmod(code >> 10, 3)
        lowest = run // 7 * 9 + run % 7
        tiles = [4 * (lowest + n) + (code >> (3 + 2 * n) & 3) for n in range(3)]
        return [tiles.pop(called), *tiles]
    if code & 0x18:
        kind, called = divmod(code >> 9, 3)
        tiles = [4 * kind + copy for copy in range(4)]
        fourth = tiles.pop(code >> 5 & 3)
        return [tiles.pop(called) if code & 0x08 else fourth, *tiles]
    return [(code >> 8) ^ copy for copy in range(4)]


def _name(attributes: Attributes, seat: int) -> str:
    return unquote(attributes.get(f"n{seat}", ""), errors="backslashreplace")


def _numbers(attributes: Attributes, key: str, count: int | None) -> list[int]:
    """Without a `count`, there may be any number of them, and the attribute may be absent."""
    text = attributes.get(key)
    try:
        numbers = [int(word) for word in text.split(",")] if text else []
        if count is None or len(numbers) == count:
            return numbers
    except ValueError:
        pass
    if text is None:
        raise PaipuError(f"it lacks the attribute {key}")
    wanted = "a whole number" if count == 1 else f"{count or 'a list of'} whole numbers"
    raise PaipuError(f"{key} must be {wanted}, not {quoted(text)}")


def _number(attributes: Attributes, key: str, end: int) -> int:
    number = _numbers(attributes, key, 1)[0]
    if not 0 <= number < end:
        raise PaipuError(f"{key} must be from 0 to {end - 1}, not {quoted(number)}")
    return number


def _in_points(hundreds: Sequence[int]) -> list[int]:
    return [100 * amount for amount in hundreds]


def _final_facts(text: str) -> dict[str, Any]:
    words = text.split(",")
    try:
        points, results = [int(word) for word in words[::2]], [float(word) for word in words[1::2]]
        if len(words) == 8 and all(map(math.isfinite, results)):
            return matches.final_facts(_in_points(points), results)
    except ValueError:
        pass
    raise PaipuError(f"owari must be four pairs of points and result, not {quoted(text)}")
