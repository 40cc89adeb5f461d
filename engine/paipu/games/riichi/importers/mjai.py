"""mjai, the format of riichi programs: a stream of JSON events, nearly always one to a line."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import msgspec

from paipu._errors import PaipuError
from paipu.games.riichi.importers.mjai_events import ANY_EVENT, EndGame, StartGame, Unknown
from paipu.games.riichi.importers.mjai_game import MjaiGame
from paipu.pieces.importing.json_documents import decoded, is_json, json_documents
from paipu.pieces.importing.rejections import (
    Found,
    attempt,
    rejection,
    shaped,
    with_rejections_limited,
)

_SIGN = re.compile(r'"type"\s*:\s*"start_(game|kyoku)"')
_TYPES = frozenset([kind.__struct_config__.tag for kind in ANY_EVENT.__args__])
_decode = msgspec.json.Decoder(ANY_EVENT).decode

# A line's number, and an event there or what is wrong with it.
Events = Iterator[tuple[int, Any]]


class Mjai:
    name = "mjai"

    def recognises(self, head: str) -> bool:
        return is_json(head) and _SIGN.search(head) is not None

    def read(self, lines: Iterator[str]) -> Found:
        return with_rejections_limited(_games(_events(lines)))


def _games(events: Events) -> Found:
    """A game runs to its `end_game`, or else to the next `start_game`."""
    game: MjaiGame | None = None
    is_spoiled = False  # by an event that could not be read, so the rest of the game is passed over
    for line, event in events:
        kind = type(event)
        if kind is StartGame or kind is EndGame:
            if game is not None:
                yield attempt(game.place, game.transcript, event if kind is EndGame else None)
            game = MjaiGame(f"line {line}", event) if kind is StartGame else None
            is_spoiled = False
        elif not is_spoiled:
            if game is None:
                game = MjaiGame(f"line {line}", StartGame())
            try:
                if isinstance(event, PaipuError):
                    raise event
                game.read(event)
            except PaipuError as error:
                yield rejection(f"line {line}", error)
                game, is_spoiled = None, True
    if game is not None:
        yield attempt(game.place, game.transcript, None)


def _events(lines: Iterator[str]) -> Events:
    for blank, first in enumerate(lines):
        if first.strip():
            lines = chain([""] * blank, [first], lines)
            is_one_line = first.rstrip().endswith("}")
            return _by_line(lines) if is_one_line else _by_document(lines)
    return iter(())


def _by_line(lines: Iterator[str]) -> Events:
    for number, line in enumerate(lines, 1):
        try:
            event = _decode(line)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            if line.strip():
                yield from _in_document(number, line)
        else:
            yield number, event


def _by_document(lines: Iterator[str]) -> Events:
    for number, text in json_documents(lines):
        yield from _in_document(number, text)


def _in_document(line: int, text: str) -> Events:
    """The slow way, which also reads a list of events, and says what is wrong with one."""
    try:
        value = decoded(text, line)
    except PaipuError as error:
        yield line, error
        return
    for number, entry in enumerate(value if isinstance(value, list) else [value], 1):
        try:
            unknown = shaped(entry, Unknown)
            event = shaped(entry, ANY_EVENT) if unknown.type in _TYPES else unknown
        except PaipuError as error:
            event = PaipuError(f"event {number}: {error}") if isinstance(value, list) else error
        yield line, event
