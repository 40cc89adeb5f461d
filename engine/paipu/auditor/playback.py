"""Finds one game in a log, and splits it into moves as far as its first fault."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from paipu._errors import LogError, PaipuError
from paipu._words import counted, quoted
from paipu.auditor.corpus.game_headers import header_of
from paipu.auditor.corpus.selection import names_an_id
from paipu.auditor.game.checks import check_stored_game
from paipu.auditor.game.findings import Finding, only_unsupported
from paipu.auditor.game.refused_moves import RefusedMove, refused_move
from paipu.core.machine.referee import Referee
from paipu.core.model.events import CORE_EVENTS, Event, Marked
from paipu.core.model.game import Game
from paipu.core.storage.codec import Undecodable, decode_game, split_events
from paipu.core.storage.stored_games import StoredGame
from paipu.formats.stores import games_with_ids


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
    refused: RefusedMove | None = None  # the move that comes next, if that is what is at fault
    grade: str | None = None  # of the deal, where there is no finding


def number_or_id(wanted: str) -> int | str:
    wanted = wanted.strip().lower()
    is_number = wanted.isdecimal() and len(wanted) < 16
    if is_number and int(wanted):
        return int(wanted)
    if is_number or not names_an_id(wanted):
        asked = "a number from 1, or an id or its first 6 or more digits"
        raise PaipuError(f"--game is {asked}, not {quoted(wanted)}")
    return wanted


def find(games: Iterator[StoredGame], wanted: int | str, file: str) -> tuple[int, StoredGame]:
    """The game with this number or id, and its number. No other game is decoded."""
    found, count = _search(enumerate(games, 1), wanted, file)
    if found is None:
        raise PaipuError(f"{file} has no game {wanted}; it holds {counted(count, 'game')}")
    return found


def find_in_store(location: str, live: bool, wanted: str, file: str) -> tuple[int, StoredGame]:
    """As `find`, through the store's index. The number is 0 if it was not counted."""
    found, _ = _search(games_with_ids([wanted], location, live), wanted, file)
    if found is None:
        raise PaipuError(f"{file} has no game {wanted}")
    return found


def _search(
    games: Iterable[tuple[int, StoredGame]], wanted: int | str, file: str
) -> tuple[tuple[int, StoredGame] | None, int]:
    """The game if it is there, and the last number that was seen."""
    first: tuple[int, StoredGame] | None = None
    number = 0
    try:
        for number, stored_game in games:
            if number == wanted:
                return (number, stored_game), number
            # Games from one given seed share an id, so the search goes on past the first.
            if isinstance(wanted, str) and (_id_of(stored_game) or "").startswith(wanted):
                first = first or (number, stored_game)
                if stored_game.stored == first[1].stored:
                    continue
                if not number:
                    both = f"{_id_of(first[1])} and {_id_of(stored_game)}"
                    raise PaipuError(f"games {both} of {file} both begin {wanted}; give a whole id")
                raise PaipuError(
                    f"games {first[0]} and {number} of {file} both have the id {wanted}; "
                    f"pick one by its number, as with --game {number}"
                )
    except LogError:
        if first is None:  # or else what cannot be read lies beyond the game
            raise
    return first, number


def play_back(stored_game: StoredGame, file: str, number: int) -> Playback:
    verdict = check_stored_game(stored_game, file, number)
    name, findings = _id_of(stored_game), verdict.findings
    try:
        game, events = _readable(stored_game)
    except Undecodable as error:
        if error.code == "unsupported" and only_unsupported(findings):
            raise LogError(f"{file}, game {number or name}: {error}") from None
        return Playback(name, findings)
    referee = Referee(game, events)
    referee.run()
    # A seed that breaks its commitment spoils the proof, but none of the moves.
    fault = next((each for each in referee.faults if each.code != "wrong_commitment"), None)
    sound = events if fault is None else events[: fault.event]
    if sound and isinstance(sound[-1], Marked):
        sound = sound[:-1]  # it marks the step that is at fault
    if not sound or not referee.machine.dealt:
        return Playback(name, findings, game)
    machine = referee.machine
    moves = _moves(game, machine.rules, sound)
    if _game_events(sound) < _game_events(machine.events):
        moves.pop()  # the fault lies among the events that follow from its action
    players = tuple(sat.name for sat in machine.sitters)
    refused = None if fault is None else refused_move(referee, fault)
    shown = players, tuple(moves), refused, verdict.grade
    return Playback(name, findings, game, machine.rules, *shown)


def _id_of(stored_game: StoredGame) -> str | None:
    header = header_of(stored_game)
    return stored_game.table or (None if header is None else header.id)


def _readable(stored_game: StoredGame) -> tuple[Game, tuple[Event, ...]]:
    try:
        return decode_game(stored_game.stored, stored_game.count)
    except Undecodable as error:
        if not error.event:
            raise
        return decode_game(b"".join(split_events(stored_game.stored, error.event)), error.event)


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
