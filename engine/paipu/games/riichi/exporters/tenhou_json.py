"""Writes a match as the JSON of tenhou.net/6, on one line."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from paipu.games.riichi.exporters.matches import Hand, match_of
from paipu.games.riichi.exporters.tenhou_results import result_of
from paipu.games.riichi.importers.tenhou_turns import AS_DRAWN, NO_DISCARD, Entry
from paipu.games.riichi.importers.tile_codes import BY_TENHOU_CODE
from paipu.games.riichi.rules import events as ours
from paipu.games.riichi.rules.options import Rules
from paipu.games.riichi.tiles import Tile

_CODES = {tile: code for code, tile in BY_TENHOU_CODE.items()}
# A call's letter, and how many of the caller's tiles stand before it, by the seat that gave the
# tile: on the left, opposite, or on the right.
_CALLS = {"chi": ("c", (0,)), "pon": ("p", (0, 1, 2)), "kan": ("m", (0, 1, 3))}


class TenhouJson:
    name = "tenhou"
    suffixes: tuple[str, ...] = ()

    def write(self, rules: Rules, players: Sequence[str], events: Sequence[Any]) -> str:
        match = match_of(rules, events)
        room = "東" if rules.length == "east" else "南"
        room += "喰" * rules.open_tanyao + "赤" * rules.red_fives
        document = {
            "title": ["", ""],
            "name": players,
            "rule": {"disp": room, "aka": int(rules.red_fives)},
            "log": [_hand(hand) for hand in match.hands],
            "paipu_match": match.own,
        }
        if match.ended is not None and match.ended.results is not None:
            pairs = zip(match.ended.points, match.ended.results, strict=True)
            document["sc"] = [number for pair in pairs for number in pair]
        return msgspec.json.encode(document).decode() + "\n"


def _hand(hand: Hand) -> list[Any]:
    dealt, lists = hand.dealt, _Lists(hand.indicator)
    for event in hand.events:
        lists.add(event)
    parts: list[Any] = [
        [dealt.round, dealt.honba, dealt.sticks],
        dealt.points,
        lists.indicators,
        lists.ura,
    ]
    for seat, tiles in enumerate(dealt.hands):
        parts += [_in_order(tiles), lists.taken[seat], lists.put_out[seat]]
    return [*parts, result_of(hand)]


class _Lists:
    def __init__(self, indicator: Tile) -> None:
        self.indicators = [_CODES[indicator]]
        self.ura: list[int] = []
        self.taken: list[list[Entry]] = [[], [], [], []]
        self.put_out: list[list[Entry]] = [[], [], [], []]
        self._pons: dict[Tile, str] = {}

    def add(self, event: Any) -> None:
        match event:
            case ours.Drew(seat, Tile() as tile) | ours.DrewReplacement(seat, Tile() as tile):
                self.taken[seat].append(_CODES[tile])
            case ours.Discarded() | ours.RiichiDeclared():
                code = AS_DRAWN if event.drawn else _CODES[event.tile]
                is_riichi = type(event) is ours.RiichiDeclared
                self.put_out[event.seat].append(f"r{code}" if is_riichi else code)
                if event.indicator is not None:
                    self.indicators.append(_CODES[event.indicator])
            case ours.Called():
                self._call(event)
            case ours.KanAdded(seat, tile):
                self.put_out[seat].append(self._pons[tile.kind].replace("p", f"k{_CODES[tile]}"))
            case ours.KanConcealed(seat, tiles):
                self.put_out[seat].append("{}{}{}a{}".format(*_in_order(tiles)))
            case ours.IndicatorShown(Tile() as tile):
                self.indicators.append(_CODES[tile])
            case ours.Won() if event.ura_indicators:
                self.ura = [_CODES[tile] for tile in event.ura_indicators]

    def _call(self, called: ours.Called) -> None:
        letter, places = _CALLS[called.kind]
        parts = [str(code) for code in _in_order(called.own)]
        parts.insert(
            places[(called.seat - called.source - 1) % 4], f"{letter}{_CODES[called.tile]}"
        )
        text = "".join(parts)
        self.taken[called.seat].append(text)
        if called.kind == "pon":
            self._pons[called.tile.kind] = text
        elif called.kind == "kan":
            self.put_out[called.seat].append(NO_DISCARD)


def _in_order(tiles: Iterable[Tile]) -> list[int]:
    """Tenhou puts a red five after the plain ones."""
    return [code for _, code in sorted([(_CODES[tile.kind], _CODES[tile]) for tile in tiles])]
