"""The moves around a finding, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from paipu._errors import PaipuError
from paipu._words import printable
from paipu.core.model.descriptions import describe
from paipu.core.model.json_data import to_data, type_name
from paipu.core.record import decode_record
from paipu.core.storage.stored_games import StoredGame

MOST_EXCERPTS = 200
_BEFORE, _AFTER, _CHARS = 6, 3, 600


class Excerpt(NamedTuple):
    players: tuple[str, ...] = ()  # findings speak of seats, and the moves of names
    moves: Sequence[tuple[int, str]] = ()  # the place of each event, and what happened


def excerpt_of(game: StoredGame, at: int) -> Excerpt:
    try:
        record = decode_record(game.stored, game.count)
    except PaipuError:
        return Excerpt()
    told = []
    for place, event in enumerate(record.events):
        try:
            words = record._trusting(describe, record._game, event, "en", record.players)
        except PaipuError:
            words = str(to_data(event))
        if words or place == at:
            words = words.replace("\n", "; ") or f"({type_name(type(event))})"
            told.append((place, printable(words[:_CHARS])))
    before = [line for line in told if line[0] < at]
    return Excerpt(record.players, before[-_BEFORE:] + told[len(before) :][: 1 + _AFTER])
