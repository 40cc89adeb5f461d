"""Splits the moves of a match into its hands."""

import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from paipu._errors import PaipuError
from paipu._words import counted, quoted
from paipu.auditor.playback import Playback


class Hand(NamedTuple):
    number: int  # from 1
    names: Sequence[str]  # its title, and then others
    first: int  # the move that deals it
    last: int

    def data(self) -> dict[str, Any]:
        moves = {"first_move": self.first, "last_move": self.last}
        return {"number": self.number, "title": self.names[0], **moves}


def hands_in(playback: Playback, lang: str) -> list[Hand]:
    """None in a game that is not a match of hands."""
    if playback.game is None:
        return []
    hand_begun = playback.game.terminal().hand_begun
    begun = {
        number: names
        for number, move in enumerate(playback.moves)
        for event in move.events
        if (names := hand_begun(event, lang))
    }
    ends = [*begun, len(playback.moves)][1:]
    spans = enumerate(zip(begun, ends, strict=True), 1)
    return [Hand(number, begun[first], first, end - 1) for number, (first, end) in spans]


def hand_named(hands: Sequence[Hand], wanted: str) -> Hand:
    """The one with this number, or the first with this name."""
    for hand in hands:
        if _plain(wanted) in map(_plain, (str(hand.number), *hand.names)):
            return hand
    raise PaipuError(
        f"there is no hand {quoted(wanted)}; the match has {counted(len(hands), 'hand')}, "
        f"from 1 ({hands[0].names[-1]}) to {len(hands)} ({hands[-1].names[-1]})"
    )


def _plain(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).lower().split())
