"""The JSON of Tenhou's viewer at tenhou.net/6, which converters of Mahjong Soul games write too."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, NamedTuple
from urllib.parse import unquote

import msgspec
from msgspec import Meta

from paipu._errors import PaipuError
from paipu.core.model.hooks.importer import Rejected, Transcript
from paipu.games.riichi.importers import matches
from paipu.games.riichi.importers.recorded_hand import RecordedHand
from paipu.games.riichi.importers.tenhou_results import last_to_move, points_of, read_result
from paipu.games.riichi.importers.tenhou_rules import rules_named
from paipu.games.riichi.importers.tenhou_turns import Entry, play, tile_of, turns_of
from paipu.games.riichi.rules.options import MOST_HANDS, Count
from paipu.pieces.importing.json_documents import games_in_json, is_json
from paipu.pieces.importing.rejections import Found, attempt, shaped, shaped_document, within
from paipu.system.notices import notify

_LINK = re.compile(r"\s*(?:https?://)?tenhou\.net/\d/?[^#\s]*#json=")
_ANY_LINK = re.compile(f"^{_LINK.pattern}", re.MULTILINE)
_SIGN = re.compile(r'"log"\s*:\s*\[\s*\[\s*\[\s*"?\d')
_PARTS = 17  # of a hand: four of its own, three for each seat, and the result

_Entries = Annotated[list[Entry], Meta(max_length=100)]
_Result = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Document(msgspec.Struct):
    log: Annotated[list[list[Any]], Meta(min_length=1)]
    name: list[str] = []
    rule: dict[str, Any] = {}
    sc: list[Any] = []  # each seat's final points and result
    paipu_match: matches.OwnMatch | None = None
    # These are not read, and hold no games.
    title: Any = None
    dan: Any = None
    rate: Any = None
    sx: Any = None


class _Run(NamedTuple):
    """Hands that go on from each other."""

    place: str
    document: _Document
    rules: dict[str, Any]
    hands: list[RecordedHand]
    is_whole: bool  # its document says where the match ends, so nothing is joined to it


class TenhouJson:
    name = "Tenhou JSON"

    def recognises(self, head: str) -> bool:
        return bool(_ANY_LINK.search(head) or (is_json(head) and _SIGN.search(head)))

    def read(self, lines: Iterator[str]) -> Found:
        for run in _joined(games_in_json(map(_without_link, lines), _runs)):
            yield run if isinstance(run, Rejected) else attempt(run.place, _transcript, run)


def _without_link(line: str) -> str:
    """A link's document, less the viewer's options after it. Any part may be percent-encoded."""
    link = _LINK.match(line)
    if link is None:
        return line
    text = unquote(line[link.end() :], errors="surrogateescape")
    return re.sub(r"(?<=\})(&\w+=\w*)+\s*$", "", text)


def _runs(place: str, value: Any) -> Iterator[_Run]:
    document = shaped_document(value, _Document)
    rules = rules_named(document.rule)
    hands: list[RecordedHand] = []
    matches.check_room_for_a_hand(document.log[1:])
    for number, parts in enumerate(document.log, 1):
        with within(f"hand {number}"):
            hands.append(_hand(parts))
    if document.paipu_match is None:
        matches.check_starting_points(hands[0])
    if document.paipu_match or (document.sc and matches.begins_a_match(hands[0])):
        yield _Run(place, document, rules, hands, True)
        return
    if document.sc:
        notify("its hands do not begin at East 1, so its final result is not checked")
    for number, hand in enumerate(hands, 1):
        yield _Run(place + f", hand {number}" * (number > 1), document, rules, [hand], False)


def _hand(parts: list[Any]) -> RecordedHand:
    if len(parts) == _PARTS - 3 or parts[13:16] == [[], [], []]:
        raise matches.three_players()
    if len(parts) != _PARTS:
        raise PaipuError(f"it must be a list of {_PARTS}, not of {len(parts)}")
    with within("its round, honba and sticks"):
        round_, honba, sticks = shaped(parts[0], tuple[Count, Count, Count])
    with within("its points"):
        points = points_of(parts[1])
    with within("its indicators"):
        indicators, ura = _tiles(parts[2]), _tiles(parts[3])
    dealt, turns = [], []
    for seat in range(4):
        with within(f"seat {seat}"):
            tiles, taken, put_out = parts[4 + 3 * seat : 7 + 3 * seat]
            dealt.append(_tiles(tiles))
            turns.append(turns_of(seat, _entries(taken), _entries(put_out)))
    hand = RecordedHand(round_, honba, sticks, points, dealt)
    hand.indicators += indicators
    with within("its result"):
        result = shaped(parts[16], list[Any])
    play(hand, turns, last_to_move(result))
    with within("its result"):
        read_result(hand, result, ura)
    return hand


def _entries(value: Any) -> list[Entry]:
    return shaped(value, _Entries)


def _tiles(value: Any) -> list[int]:
    return [tile_of(code) for code in _entries(value)]


def _joined(found: Iterable[_Run | Rejected]) -> Iterator[_Run | Rejected]:
    held = None
    for run in found:
        if held and isinstance(run, _Run) and _goes_on(held, run):
            held.hands.extend(run.hands)
            continue
        if held:
            yield held
        held = run if isinstance(run, _Run) else None
        if held is None:
            yield run
    if held:
        yield held


def _goes_on(run: _Run, later: _Run) -> bool:
    if run.is_whole or later.is_whole or len(run.hands) == MOST_HANDS:
        return False
    if (run.document.name, run.document.rule) != (later.document.name, later.document.rule):
        return False
    last, hand = run.hands[-1], later.hands[0]
    following = [(0, last.honba + 1), (1, last.honba + 1), (1, 0)]
    return last.has_ended() and (hand.round - last.round, hand.honba) in following


def _transcript(run: _Run) -> Transcript:
    document, hands = run.document, run.hands
    length = matches.length_of_whole(hands) if run.is_whole else "south"
    rules: Any = {"length": length, "red_fives": matches.shows_red_fives(hands)} | run.rules
    facts, excerpt = None, not run.is_whole
    if document.sc and run.is_whole:
        with within("sc"):
            points = points_of(document.sc[::2])
            results = shaped(document.sc[1::2], tuple[_Result, _Result, _Result, _Result])
        # Mahjong Soul gives other bonuses for the places.
        facts = {"points": points} if "variant" in rules else matches.final_facts(points, results)
    if document.paipu_match:
        rules, excerpt = document.paipu_match.rules, document.paipu_match.excerpt
    return matches.transcript(run.place, hands, rules, document.name, facts, excerpt=excerpt)
