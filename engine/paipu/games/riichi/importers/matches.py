"""Joins a record's hands into a transcript, and settles the rules that the record does not name."""

import math
from collections.abc import Sequence
from typing import Any

import msgspec

from paipu._errors import OverLimit, PaipuError
from paipu.core.model.hooks.importer import Transcript
from paipu.games.riichi.importers.recorded_hand import RecordedHand
from paipu.games.riichi.rules.actions import NEXT
from paipu.games.riichi.rules.endings import LAST_ROUNDS, TARGET
from paipu.games.riichi.rules.options import MOST_HANDS, Rules
from paipu.games.riichi.rules.state import STARTING_POINTS
from paipu.pieces.importing.players import names_or_none
from paipu.pieces.importing.rejections import Unsupported
from paipu.system.notices import notify

_EAST_4, _SOUTH_4 = LAST_ROUNDS["east"], LAST_ROUNDS["south"]


class OwnMatch(msgspec.Struct, frozen=True):
    """What our own exports add under the key `paipu_match`, since neither format can say it."""

    rules: Rules
    excerpt: bool = False


def three_players() -> Unsupported:
    return Unsupported("it is a three-player game, and paipu has only the rules for four")


def own_rules(sign: str) -> Unsupported:
    return Unsupported(f"its lobby has rules of its own, which paipu lacks: {sign}")


def check_room_for_a_hand(hands: Sequence[Any]) -> None:
    if len(hands) >= MOST_HANDS:
        raise OverLimit(f"a match has at most {MOST_HANDS} hands")


def begins_a_match(hand: RecordedHand) -> bool:
    return hand.round == hand.honba == 0


def check_starting_points(hand: RecordedHand) -> None:
    points = set(hand.first_points or ())
    if begins_a_match(hand) and len(points) == 1 and points != set(STARTING_POINTS):
        raise own_rules(f"all start with {points.pop():,} points")


def length_of_whole(hands: Sequence[RecordedHand]) -> str:
    """East–South, unless the match ended where only an East match could have."""
    last = hands[-1]
    if last.points is None:  # the record gives no payments
        return "east" if _EAST_4 <= last.round < _SOUTH_4 else "south"
    if min(last.points) < 0 or not _EAST_4 <= last.round <= _SOUTH_4:
        return "south"
    return "east" if last.round < _SOUTH_4 or max(last.points) < TARGET else "south"


def shows_red_fives(hands: Sequence[RecordedHand]) -> bool:
    return any(hand.shows_a_red_five() for hand in hands)


def final_facts(points: Sequence[int], results: Sequence[float]) -> dict[str, Any]:
    """Results in tenths are rounded as the rules do it, with the first taking up the difference."""
    whole = [math.floor(result + 0.5) for result in results]
    if abs(sum(results)) < 0.05:
        whole[results.index(max(results))] -= sum(whole)
    return {"points": points, "results": whole}


def transcript(
    place: str,
    hands: Sequence[RecordedHand],
    rules: dict[str, Any] | Rules,
    names: Sequence[str],
    facts: dict[str, Any] | None,
    **setup: Any,
) -> Transcript:
    if not hands:
        raise PaipuError("it has no hands")
    actions = [*hands[0].moves]
    for hand in hands[1:]:
        actions += [(seat, NEXT) for seat in range(4)]
        actions += hand.moves
    actions += hands[-1].last_passes()
    for hand in hands[:-1]:
        if not hand.has_ended():
            hand.contradict("it has no result")
    first, *later = [hand.deal() for hand in hands]
    players = names_or_none(names, 4)
    if players is None and any(names):
        notify("it does not give four different names, so its seats go by their numbers")
    keywords = {"rules": rules, "players": players, "facts": facts}
    return Transcript(place, {**first, "later": later, **setup}, actions, keywords)
