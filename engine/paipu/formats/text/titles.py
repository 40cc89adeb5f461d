"""Deals with the lines that stand outside any game: a title is passed over, and all else is not."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from paipu._errors import IllegalAction, PaipuError
from paipu._words import counted, printable, quoted
from paipu.core.machine.machine import Machine
from paipu.core.machine.recorded_moves import actor_of
from paipu.core.machine.referee import Referee
from paipu.formats.results import Unreadable
from paipu.formats.text.game_names import games_called
from paipu.formats.text.lines import Line, loose_tags, result_in
from paipu.formats.text.moves import (
    UNCLOSED,
    first_move_in,
    is_directive,
    is_numbered,
    label_of,
    leaves_a_comment_open,
    split_move,
)
from paipu.system.notices import notify

TITLE_LINES, TITLE_CHARS = 3, 100

_MOST_NAMES = 20  # that are looked up in one text, since each takes a while
_ADVICE = (
    "a game must begin with its tags in square brackets, such as [Game name], "
    "and # begins a comment"
)
# Not a hyphen, as in Round-2, nor a time zone.
_SIGNED_NUMBER = re.compile(r"(?:(?<!\w)[-−－–]|(?<!\d)(?<!UTC|GMT)[+＋])\d++(?![:：])")


def is_short_prose(lines: Sequence[str]) -> bool:
    """Whether they are too few to hold a game, whose moves each need a line or a semicolon."""
    return _excess_in(lines) is None


def _excess_in(lines: Sequence[str]) -> str | None:
    if len(lines) > TITLE_LINES:
        return f"more than {TITLE_LINES} lines"
    if any(len(line) > TITLE_CHARS for line in lines):
        return f"a line of more than {TITLE_CHARS} characters"
    return "a semicolon" if any(";" in line or "；" in line for line in lines) else None


def names_a_game(lines: Iterable[str]) -> bool:
    """Whether they have the Game tag of an installed game, in any brackets or none."""
    values = (value for line in lines for key, value in loose_tags(line) if key == "game")
    return any(
        games_called(value) or games_called(value.split()[0])
        for value in islice(values, _MOST_NAMES)
    )


def is_title(lines: Sequence[Line], machine: Machine | None) -> bool:
    """`machine` is that of the game beside the lines, if it could be set up."""
    return _why_no_title([text for _, text in lines], machine) is None


def _why_no_title(lines: Sequence[str], machine: Machine | None) -> str | None:
    if excess := _excess_in(lines):
        return excess
    for line in lines:
        if leaves_a_comment_open(line):
            return "a { that is not closed"
        if names_a_game([line]) or "seed" in dict(loose_tags(line)):
            return "a Game or Seed tag"
        if _SIGNED_NUMBER.search(line):
            return "a number with a sign, as in a score"
        if is_move_or_result(line, machine) or _lists_moves(line, machine):
            return "a move or a result"
    return None


def _lists_moves(line: str, machine: Machine | None) -> bool:
    """Whether it has commas where semicolons belong, as in `bid 3, 33`."""
    parts = [part.strip() for part in re.split("[,，]", line) if part.strip()][:2]
    return parts not in ([], [line]) and all(is_move_or_result(part, machine) for part in parts)


def pass_over(lines: Sequence[Line], machine: Machine | None, file: str) -> Iterator[Unreadable]:
    """Names a title in a notice. Any other lines could be a game, and so are a finding."""
    if not lines:
        return
    number, first = lines[0]
    if (held := _why_no_title([text for _, text in lines], machine)) is None:
        title = ", ".join(quoted(text) for _, text in lines)
        notify(f"{printable(file)}, line {number}: passed over the title {title}")
    elif leaves_a_comment_open(first) and not first.startswith('{"'):
        yield Unreadable("unreadable_game", UNCLOSED, f"line {number}")
    else:
        problem = f"cannot read {counted(len(lines), 'line')} beginning {quoted(first)}"
        problem += f": a title cannot have {held}; {_ADVICE}"
        yield Unreadable("unreadable_game", problem, f"line {number}")


def is_move_or_result(line: str, machine: Machine | None) -> bool:
    """Whether it begins with a step, a result or an action, or as only a player's move does."""
    if line[0] == "*":
        return is_directive(line)
    if line[0] == "=":
        return not line.startswith("==") and not line.endswith("=")
    if result_in(line) is not None:
        return True
    if machine is None or leaves_a_comment_open(line):
        return False
    text = first_move_in(line)
    seat, action = split_move(text, [sat.name for sat in machine.sitters])
    if seat is not None and seat < machine.seats and (label_of(text) or is_numbered(text)):
        return True
    return _is_action(action, machine)


def _is_action(text: str, machine: Machine) -> bool:
    """The words of a rule that this game is played without are none."""
    try:
        action = machine.action_from(text)
        referee = Referee(machine.game, tuple(machine.events))
        referee.run(most_actions=0)  # to the deal, since an ended game refuses everything alike
        referee.machine.act(actor_of(referee.machine, None), action, None)
    except IllegalAction as refusal:
        return refusal.code != "unreadable_action"
    except PaipuError:  # such as a move that needs a seed
        pass
    return True
