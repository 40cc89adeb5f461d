"""What a game finds when it checks someone else's record against that record's own claims."""

from collections.abc import Sequence
from typing import Any

from paipu._words import printable
from paipu.core.machine.referee import Fault
from paipu.core.model.events import CORE_TYPES, Refused, Reported, is_transcript
from paipu.core.model.fairness import deal_grade
from paipu.core.model.game import Game
from paipu.core.model.hooks.importer import SourceCheck
from paipu.core.model.settings import read_settings

_NOTHING = SourceCheck()


def source_check(game: Game, events: Sequence[Any]) -> SourceCheck:
    """`events` are a log's, as far as they follow the rules."""
    is_dealt = any(type(event) not in CORE_TYPES for event in events)
    if not is_dealt or not is_transcript(opened := events[0]) or opened.setup is None:
        return _NOTHING
    rules = read_settings(game.rules_type, opened.rules, "rules")
    setup = read_settings(game.setup_type, opened.setup, "setup")
    return game.check_source(rules, setup, events) or _NOTHING


def grade_of(check: SourceCheck, opened: Any) -> str:
    return "source_seeded" if check.seeded and check.fault is None else deal_grade(opened)


def with_source_fault(
    check: SourceCheck, faults: list[Fault], events: Sequence[Any]
) -> list[Fault]:
    """The referee's `faults` after the source's own, less those that only follow from that."""
    found = check.fault
    if found is None:
        return faults
    follows = (Refused, Reported) if found.code == "wrong_deal" else (Reported,)
    others = [
        fault
        for fault in faults
        if fault.code == "malformed"
        or not any(type(e) in follows for e in events[fault.event :][:1])
    ]
    return [Fault(found.code, found.event, printable(found.message)), *others]
