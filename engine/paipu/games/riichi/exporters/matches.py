"""A log's events, as the hands of a match."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from paipu._errors import PaipuError
from paipu.games.riichi.importers.matches import OwnMatch
from paipu.games.riichi.rules.events import Dealt, MatchEnded
from paipu.games.riichi.rules.options import Rules
from paipu.games.riichi.rules.walls import INDICATORS
from paipu.games.riichi.tiles import Tile


class Hand(NamedTuple):
    dealt: Dealt
    indicator: Tile  # the first
    events: list[Any]


class Match(NamedTuple):
    own: OwnMatch
    hands: list[Hand]
    ended: MatchEnded | None


def match_of(rules: Rules, events: Sequence[Any]) -> Match:
    hands: list[Hand] = []
    ended = None
    for event in events:
        if type(event) is Dealt:
            indicator = event.wall[INDICATORS]
            assert indicator is not None
            hands.append(Hand(event, indicator, []))
        elif type(event) is MatchEnded:
            ended = event
        elif hands:
            hands[-1].events.append(event)
    if not hands:
        raise PaipuError("it stops before its first deal, so there is nothing to write")
    return Match(OwnMatch(rules, ended is not None and ended.results is None), hands, ended)
