"""Holds what someone else's record says of each hand against the rules, and against its seed."""

from collections.abc import Iterator, Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu.core.model.hooks.importer import SourceCheck, SourceFault
from paipu.games.riichi.rules.events import Dealt, HandDrawn, HandEnded, MatchEnded, Won
from paipu.games.riichi.rules.options import Deal, Report, ReportedWin, Rules, Setup
from paipu.games.riichi.rules.results import win_of
from paipu.games.riichi.rules.rounds import hand_label, round_number, round_text
from paipu.games.riichi.rules.setup import arrange
from paipu.games.riichi.scoring.yaku import YAKU
from paipu.games.riichi.tiles import Tile, parse_tiles, write_tiles

_LANDMARKS = frozenset((Dealt, Won, HandDrawn, HandEnded, MatchEnded))

Claim = tuple[str, Any, Any]  # what it is about, what the record says, and what the rules give


def check_source(rules: Rules, setup: Setup | None, events: Sequence[Any]) -> SourceCheck:
    if setup is None:
        return SourceCheck()
    return SourceCheck(next(_faults(rules, setup, events), None), setup.source_seed is not None)


def _faults(rules: Rules, setup: Setup, events: Sequence[Any]) -> Iterator[SourceFault]:
    deals = (setup, *setup.later)
    differences = arrange(rules, setup, False).differences if setup.source_seed else ()
    number, label, outcome = -1, "", list[Any]()
    for place in [place for place, event in enumerate(events) if type(event) in _LANDMARKS]:
        event = events[place]
        if type(event) is Dealt:
            number, outcome = number + 1, []
            if number == len(deals):
                return
            label = hand_label(number + 1, event.round, event.honba)
            yield from _untrue("wrong_scores", place, label, _opening(deals[number], event))
            if differences and differences[number] is not None:
                yield SourceFault("wrong_deal", place, f"{label}: {differences[number]}")
        elif type(event) is Won or type(event) is HandDrawn:
            outcome.append(event)
        elif (report := deals[number].reported) is not None:
            first = place - len(outcome)
            yield from _untrue("wrong_scores", first, label, _ending(report, outcome))
            yield from _untrue("wrong_deal", first, label, _tiles_shown(report, outcome))
            if report.contradiction is not None:
                problem = f"the record contradicts itself: {report.contradiction}"
                yield SourceFault("wrong_events", first, f"{label}: {problem}")


def _untrue(code: Any, place: int, label: str, claims: Iterator[Claim]) -> Iterator[SourceFault]:
    for what, theirs, ours in claims:
        if theirs is not None and theirs != ours:
            claim = f"the record claims {what} {_text(theirs)}, but the rules give {_text(ours)}"
            yield SourceFault(code, place, f"{label}: {claim}")


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{YAKU[n].name} {han}" for n, han in sorted(value.items())) or "none"
    return "none" if value is None else str(list(value) if isinstance(value, tuple) else value)


def _opening(deal: Deal, dealt: Dealt) -> Iterator[Claim]:
    if deal.round is not None and (claimed := round_number(deal.round)) != dealt.round:
        yield "the round", round_text(claimed, 0), round_text(dealt.round, 0)
    yield "honba", deal.honba, dealt.honba
    yield "sticks", deal.sticks, dealt.sticks
    yield "starting points", deal.points, dealt.points


def _ending(report: Report, outcome: list[Any]) -> Iterator[Claim]:
    wins = {won.seat: won for won in outcome if type(won) is Won}
    yield "wins by seats", sorted(win.seat for win in report.wins), sorted(wins)
    if not wins:
        yield "a draw by", report.draw, outcome[0].kind
        yield "payments", report.payments, outcome[0].payments
    for win in report.wins:
        yield from _win(win, wins[win.seat])


def _win(claimed: ReportedWin, won: Won) -> Iterator[Claim]:
    yield "a win from seat", claimed.source, won.seat if won.source is None else won.source
    if claimed.yaku is not None:
        # Records differ in the han that they write for a yakuman, so only its name is compared.
        ours = dict(won.yaku)
        theirs = {n: ours.get(n, han) if won.yakuman else han for n, han in claimed.yaku}
        yield "yaku", {number: han for number, han in theirs.items() if han}, ours
    if not won.yakuman:
        yield "han", claimed.han, won.han
        yield "fu", claimed.fu, won.fu
    if claimed.limit is not None:
        yield "the limit", claimed.limit, win_of(won).limit
    yield "points", claimed.points, won.points
    yield "the liability of seat", claimed.liable, won.liable
    yield "payments", claimed.payments, won.payments


def _tiles_shown(report: Report, outcome: list[Any]) -> Iterator[Claim]:
    wins = {won.seat: won for won in outcome if type(won) is Won}
    for win in report.wins:
        if win.tile is not None:
            yield from _same_tiles("the winning tile", win.tile, (wins[win.seat].tile,))
    for seat, text in enumerate(report.hands):
        if text is not None:
            held = (*wins[seat].hand, wins[seat].tile) if seat in wins else ()
            yield from _same_tiles(
                f"seat {seat} shows", text, held if wins else outcome[0].hands[seat]
            )


def _same_tiles(what: str, text: str, ours: Sequence[Tile]) -> Iterator[Claim]:
    try:
        theirs = parse_tiles(text)
    except PaipuError:
        yield what, repr(text[:60]), write_tiles(ours)
    else:
        if sorted(theirs) != sorted(ours):
            yield what, write_tiles(theirs), write_tiles(ours) or None
