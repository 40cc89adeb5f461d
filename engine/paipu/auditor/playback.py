"""Finds one game in a log, and cuts as much of it as is sound into moves."""

from collections.abc import Iterator
from typing import Any

import msgspec

from paipu._errors import LogError, PaipuError
from paipu._words import counted, quoted
from paipu.auditor.corpus.game_headers import heading_of
from paipu.auditor.corpus.selection import names_an_id
from paipu.auditor.game.checks import check_entry
from paipu.auditor.game.findings import Finding
from paipu.core.machine.referee import Referee
from paipu.core.model.events import CORE_EVENTS, Event, Marked
from paipu.core.model.game import Game
from paipu.core.storage.codec import Undecodable, decode_game, split_events
from paipu.core.storage.stored_games import Entry


class Move(msgspec.Struct, frozen=True):
    """An action, its events and the state after them. Move 0 is the deal, and has no action."""

    seat: int | None
    action: Any
    events: list[Event]
    state: Any


class Playback(msgspec.Struct, frozen=True):
    id: str | None
    findings: list[Finding]
    game: Game | None = None
    rules: Any = None
    players: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()  # none if the game is not sound as far as its deal


def find(entries: Iterator[Entry], wanted: str, file: str) -> tuple[int, Entry]:
    """The game with this number or id, and its number. No other game is decoded."""
    wanted = wanted.strip().lower()
    is_number = wanted.isdecimal() and len(wanted) < 16
    by_id = not is_number and names_an_id(wanted)
    if not by_id and not (is_number and int(wanted)):
        asked = "a number from 1, or an id or its first 6 or more digits"
        raise PaipuError(f"--game is {asked}, not {quoted(wanted)}")
    place, number = 0 if by_id else int(wanted), 0
    first: tuple[int, Entry] | None = None
    try:
        for number, entry in enumerate(entries, 1):
            if number == place:
                return number, entry
            # Games from one given seed share an id, so the search goes on past the first.
            if by_id and (_id_of(entry) or "").startswith(wanted):
                first = first or (number, entry)
                if entry.stored != first[1].stored:
                    raise PaipuError(
                        f"games {first[0]} and {number} of {file} both have the id {wanted}; "
                        f"pick one by its number, as with --game {number}"
                    )
    except LogError:
        if first is None:  # or else what cannot be read lies beyond the game
            raise
    if first is None:
        raise PaipuError(f"{file} has no game {wanted}; it holds {counted(number, 'game')}")
    return first


def play_back(entry: Entry, file: str, number: int) -> Playback:
    name, findings = _id_of(entry), check_entry(entry, file, number).findings
    try:
        game, events = _readable(entry)
    except Undecodable as error:
        if error.code == "unsupported":
            raise LogError(f"{file}, game {number}: {error}") from None
        return Playback(name, findings)
    referee = Referee(game, events)
    referee.run()
    # A seed that breaks its commitment spoils the proof, but none of the moves.
    ends = [fault.event for fault in referee.faults if fault.code != "wrong_commitment"]
    sound = events[: min(ends, default=len(events))]
    if not sound or not referee.machine.dealt:
        return Playback(name, findings, game)
    machine = referee.machine
    moves = _moves(game, machine.rules, sound)
    if _game_events(sound) < _game_events(machine.events):
        moves.pop()  # the fault lies among the events that follow from its action
    players = tuple(sat.name for sat in machine.sitters)
    return Playback(name, findings, game, machine.rules, players, tuple(moves))


def _id_of(entry: Entry) -> str | None:
    heading = heading_of(entry)
    return None if heading is None else heading.id


def _readable(entry: Entry) -> tuple[Game, tuple[Event, ...]]:
    try:
        return decode_game(entry.stored, entry.count)
    except Undecodable as error:
        if not error.event:
            raise
        return decode_game(b"".join(split_events(entry.stored, error.event)), error.event)


def _game_events(events: tuple[Event, ...] | list[Event]) -> int:
    return sum(not isinstance(event, CORE_EVENTS) for event in events)


def _moves(game: Game, rules: Any, events: tuple[Event, ...]) -> list[Move]:
    moves, state = [], game.initial(rules)
    named: tuple[int | None, Any] = None, None
    gathered: list[Event] = []
    for event in events:
        if not isinstance(event, CORE_EVENTS):
            if following := game.action_of((event,)):
                mark = [gathered.pop()] if isinstance(gathered[-1], Marked) else []
                moves.append(Move(*named, gathered, state))
                named, gathered = following, mark
            state = game.apply(state, event)
        gathered.append(event)
    return [*moves, Move(*named, gathered, state)]
