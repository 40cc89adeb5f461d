"""Reads games in the text format, by playing their moves through the rules."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from paipu import _limits
from paipu._errors import IllegalAction, PaipuError
from paipu._words import printable, quoted
from paipu.core.machine.machine import Machine
from paipu.core.machine.opening import seat_everyone
from paipu.core.machine.recorded_moves import actor_of, explained, moves_meant
from paipu.core.model.events import Event, Marked, Refused, is_transcript
from paipu.core.model.json_data import to_data
from paipu.core.model.settings import document_text, read_settings
from paipu.core.record import Record
from paipu.core.storage.stored_games import StoredGame
from paipu.formats.results import ReadError, Unreadable, as_stored, as_unreadable
from paipu.formats.steps import Move, core_event, finished, mismatch_code, take
from paipu.formats.text.blocks import Block, blocks_of
from paipu.formats.text.errors import place_of, tag_for, tag_to_begin, with_names, with_tags
from paipu.formats.text.header import Header
from paipu.formats.text.lines import Line, result_in
from paipu.formats.text.moves import directive, label_of, moves_in, split_move
from paipu.formats.text.syntax import folded, shown
from paipu.formats.text.tags import fits, settings_of, texts_of
from paipu.formats.text.titles import is_move_or_result, is_title, pass_over
from paipu.system.notices import notify

_EDITED = "it was edited; remove the Digest tag to import it as a new game"


def read_games(lines: Iterator[str], file: str = "") -> Iterator[StoredGame | Unreadable]:
    above: list[Line] = []  # the file's first tag
    last = None  # the previous game's last line
    for block in blocks_of(lines):
        if block.problem is None and not block.tags:
            above = block.body
            continue
        _name_stray_tag(block, last, file)
        last = max(block.body[-1][0], block.tags[-1].line) if block.body and block.tags else None
        game, reading = (block.problem, None) if block.problem else _read(block)
        machine = reading.machine if reading else None
        yield from pass_over(above, machine, file)
        yield game
        yield from pass_over(reading.below if reading else [], machine, file)
        above = []
    yield from pass_over(above, None, file)


def _name_stray_tag(block: Block, last: int | None, file: str) -> None:
    """One straight under a game, and apart from the next Game tag, looks like its own."""
    opener = next((n for n, tag in enumerate(block.tags) if tag.key == "game"), 0)
    if opener and block.line - 1 == last and block.tags[opener].line > block.line + opener:
        tag = quoted(block.tags[0].name)
        notify(f"{printable(file)}, line {block.line}: gave the tag {tag} to the game below it")


def _read(block: Block) -> tuple[StoredGame | Unreadable, "_Reading | None"]:
    header, reading = Header(block), None
    try:
        reading = _Reading(header)
        record = reading.play(block)
    except PaipuError as error:
        at_fault = error.lines if isinstance(error, _BadDeal) else []
        return as_unreadable(error, place_of(at_fault or [header.line])), reading
    place = place_of(reading.doubted or [block.line])
    return as_stored(record, place, exact=reading.exact), reading


class _BadDeal(PaipuError):
    """A deal's fault may lie in any of several tags, such as all the hands that hold a card."""

    def __init__(self, message: str, lines: list[int]) -> None:
        super().__init__(message)
        self.lines = lines


class _Reading:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.machine = Machine(*header.read())
        self.exact = header.value("digest") is not None  # an export, which leaves nothing out
        self.unshown: deque[tuple[Event, str]] = deque()  # what the `=` lines may show next
        self.doubted: list[int] = []  # the lines of faults that are kept, for audit to report
        self.below: list[Line] = []  # the lines that follow the game's end

    def play(self, block: Block) -> Record:
        header, machine = self.header, self.machine
        self._seat_players(block)
        taken = self._take_lines(block.body)
        self.below = block.body[taken:]
        if not self.exact and header.value("aborted") is None:
            self._follow(None, None, None)
        self._add_claims()
        if not machine.ended and taken:
            self.doubted.append(block.body[taken - 1][0])
        record = finished(machine)
        if (digest := header.text("digest")) is not None:
            if digest.lower() != record.digest:
                raise ReadError(f"the game does not match its digest: {_EDITED}", "wrong_digest")
            if header.text("id") not in (None, record.id):
                raise ReadError(f"the game's id is {record.id}: {_EDITED}", "wrong_digest")
        if header.value("players") is not None and list(record.players) != header.players:
            raise ReadError("the Players tag does not match those who sat", "wrong_digest")
        return record

    def _seat_players(self, block: Block) -> None:
        header, machine = self.header, self.machine
        sittings = any(line[0] == "*" and line[1:].split()[:1] == ["sat"] for _, line in block.body)
        if sittings or (not header.players and self.exact):
            return
        options = header.json("options")
        names: list[str | None] = [*header.players]
        if header.value("players") is None:
            names += [None] * (machine.seats - len(names))
        if len(names) != machine.seats:
            raise self._miscounted(len(names))
        try:
            seat_everyone(machine, names, options)
            # An export, which has an Origin, spells its setup as it was first given.
            if machine.opened.setup and not machine.opened.seed and header.value("origin") is None:
                setup = read_settings(machine.game.setup_type, machine.opened.setup, "setup")
                machine.game._check_typed(setup)
        except PaipuError as error:
            if not str(error).startswith("bad setup"):
                header.line = header.line_of("players" if options is None else "options")
                raise
            header.line = header.setup_line
            message, lines = with_tags(str(error), machine.game, header.players, header.lines)
            raise _BadDeal(message, lines) from None
        header.players = [sat.name for sat in machine.sitters]
        self._expect(machine.events[1 + machine.seats :])

    def _miscounted(self, players: int) -> PaipuError:
        header, game = self.header, self.machine.game
        entries = [line for (_, entry), line in header.lines.items() if entry is not None]
        is_listed = header.value("players") is not None
        header.line = header.line_of("players") if is_listed else max(entries)
        message = f"there are {players} players, but this game has {self.machine.seats} seats"
        seats = settings_of(game).get("rules.seats")
        if seats is not None and fits(seats, players):
            message += f"; use the tag {tag_for(game, seats, players)}"
        return PaipuError(message)

    def _take_lines(self, lines: list[Line]) -> int:
        """Returns how many are the game's. Once it is over, the first with no move ends them."""
        for place, (number, line) in enumerate(lines):
            if self._is_over(lines, place) and not self._goes_on(lines, place):
                return place
            self.header.line = number
            try:
                self._take_line(line)
            except IllegalAction as error:
                if is_title(lines[place:], self.machine):
                    hint = "the game is not over here, so this line cannot be a title"
                    raise ReadError(f"{error}; {hint}", error.code) from None
                raise
            except ReadError as error:
                if error.code == "after_end":
                    hint = f"{quoted(line)} reads as a move; if it is a title, begin it with #"
                    raise ReadError(f"{error}; {hint}", error.code) from None
                raise
        return len(lines)

    def _is_over(self, lines: list[Line], place: int) -> bool:
        """By the rules, by an Aborted tag below the moves, or but for passes of no effect."""
        machine, header = self.machine, self.header
        if machine.ended or self.exact:
            return machine.ended
        if header.value("aborted") is not None:
            if not place:  # it may have been aborted before any move
                return is_title(lines, machine) and not label_of(lines[0][1])
            return lines[0][0] < header.line_of("aborted") < lines[place][0]
        return _result_is_settled(machine)

    def _goes_on(self, lines: list[Line], place: int) -> bool:
        number, line = lines[place]
        if place and lines[place - 1][0] == number - 1 and label_of(line):
            return True  # straight under a move, it may be one with a slip in the name
        return is_move_or_result(line, self.machine)

    def _take_line(self, line: str) -> None:
        if line[0] == "=":
            self._check_shown(line[1:])
        elif line[0] == "*":
            self._take(*directive(line))
        else:
            for text, mark in moves_in(line):
                self._move(text, mark)

    def _move(self, text: str, mark: Marked | None) -> None:
        machine = self.machine
        seat, action = split_move(text, [sat.name for sat in machine.sitters])
        if seat is None:
            try:
                machine.action_from(action)
            except IllegalAction:
                if (tag := result_in(text)) is not None:
                    raise PaipuError(f"write this as a tag: {quoted(tag)}") from None
                if (stranger := label_of(action)) is not None:
                    names = ", ".join(quoted(sat.name) for sat in machine.sitters)
                    message = f"no player is called {quoted(stranger)}; the Players are {names}"
                    raise PaipuError(message) from None
                raise
        if self.exact:
            self._act(actor_of(machine, seat), action, mark)
        else:
            self._follow(seat, action, mark)

    def _follow(self, seat: int | None, text: str | None, mark: Marked | None) -> None:
        for who, meant in moves_meant(self.machine, seat, text):
            actor = actor_of(self.machine, who)
            if isinstance(meant, str):
                self._act(actor, meant, mark)
            else:
                self._act(actor, self.machine.game.notation(meant), None)

    def _act(self, seat: int, action: str, mark: Marked | None) -> None:
        machine = self.machine
        try:
            self._take(Move(seat, action), mark)
        except IllegalAction as error:
            refusal = explained(error, machine, seat, action)
            players = [sat.name for sat in machine.sitters]
            message = f"action {machine.actions + 1}: {with_names(str(refusal), players)}"
            if refusal.code == "out_of_turn" and machine.to_act:
                due = " or ".join(quoted(players[each]) for each in machine.to_act)
                message += f"; {due} is to act"
                is_open = not machine.actions and machine.opened.seed is None and not self.exact
                if is_open and (tag := tag_to_begin(machine, seat)):
                    message += f"; if {quoted(players[seat])} began, use the tag {tag}"
            raise ReadError(message, refusal.code) from None

    def _take(self, taken: Move | Event, mark: Marked | None) -> None:
        if isinstance(taken, Refused):
            self.doubted.append(self.header.line)
        self._expect(take(self.machine, taken, mark))

    def _expect(self, events: list[Event]) -> None:
        self.unshown = deque((event, line) for event in events for line in shown(event))

    def _check_shown(self, line: str) -> None:
        """Lines may be left out, but each that is there must be true."""
        expected, wanted = self.unshown[0] if self.unshown else None, line.split()
        while self.unshown:
            if self.unshown.popleft()[1].split() == wanted:
                return
        if expected is None:
            raise ReadError(f"nothing in the rules leads to {quoted(line.strip())}", "wrong_events")
        code = mismatch_code(self.machine, expected[0])
        raise ReadError(f"this is not what happens; the rules give: {expected[1][:300]}", code)

    def _add_claims(self) -> None:
        header, machine = self.header, self.machine
        if (reason := header.text("aborted")) is not None:
            self._take(core_event("aborted", {"reason": reason}), None)
        facts, scores = header.json("facts"), _scores(header.value("scores"))
        if facts is None and scores is None:
            return
        if is_transcript(machine.opened):
            text = None if facts is None else document_text(facts, "facts", _limits.META_BYTES)
            self._take(core_event("reported", {"scores": scores, "facts": text}), None)
            self._doubt_claims(scores, facts)
        elif facts is not None:
            raise PaipuError("only a game with no seed can have a Facts tag")
        elif machine.scores is None or scores != list(machine.scores):
            raise ReadError(f"the rules give the scores {machine.scores}", "wrong_scores")

    def _doubt_claims(self, scores: list[int] | None, facts: dict[str, Any] | None) -> None:
        machine = self.machine
        if machine.scores is None:
            return
        if scores not in (None, list(machine.scores)):
            self.doubted.append(self.header.line_of("scores"))
        if facts:
            true = to_data(machine.game.facts(machine.state))
            if any(claimed != true.get(key) for key, claimed in facts.items()):
                self.doubted.append(self.header.line_of("facts"))


def _result_is_settled(machine: Machine) -> bool:
    """Whether passing ends the game, and no seat that is yet to answer could change the scores."""
    if not moves_meant(machine, None, None) or (scores := _after_passes(machine)) is None:
        return False
    return all(
        _after_passes(machine, (seat, action)) == scores
        for seat in machine.to_act
        for action in machine.game.legal(machine.state, seat)
    )


def _after_passes(machine: Machine, *moves: tuple[int, Any]) -> tuple[int, ...] | None:
    trial = machine.copy()
    for seat, action in moves:
        trial.act(seat, action, None)
    for who, action in moves_meant(trial, None, None):
        trial.act(actor_of(trial, who), action, None)
    return trial.scores


def _scores(value: str | None) -> list[int] | None:
    if value is None:
        return None
    try:
        return [int(folded(text).replace("−", "-")) for text in texts_of(value.strip("[]"))]
    except ValueError:
        raise PaipuError(f"write scores by seat, as 6, -3, -3; not {quoted(value)}") from None
