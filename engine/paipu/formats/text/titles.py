"""Tells a game's last moves from the words after them, such as the next game's title."""

import re
from difflib import get_close_matches

from paipu._errors import IllegalAction
from paipu.core.machine.machine import Machine
from paipu.formats.text.blocks import Block, result_in
from paipu.formats.text.moves import is_directive, moves_in, split_move, stranger_in
from paipu.formats.text.syntax import folded

_DATE = re.compile(r"\d{4}[-/.年]\d")
_LONGEST_MOVE = 40  # characters, as people type them


def title_start(block: Block, machine: Machine) -> int:
    """The index at which the block's trailing lines, which hold no move or result, begin."""
    lines, start = block.body, len(block.body)
    while start and _is_prose(lines[start - 1][1], machine):
        start -= 1
    while _follows_on(block, start) and _may_be_a_slip(lines[start][1], machine):
        start += 1
    return start


def heads_the_next_game(block: Block, start: int, machine: Machine) -> bool:
    """Whether those lines are so plainly a title that a game in play can do without them."""
    lines = block.body[start:]
    if not block.followed or _follows_on(block, start):
        return False
    if lines and block.tags and block.tags[-1].line > lines[0][0]:
        return False  # a tag of this game comes after them
    return not any(
        _may_be_a_slip(line, machine) or _nears_a_move(line, machine) for _, line in lines
    )


def _follows_on(block: Block, place: int) -> bool:
    lines = block.body
    return 0 < place < len(lines) and lines[place][0] == lines[place - 1][0] + 1


def _is_prose(line: str, machine: Machine) -> bool:
    if line[0] == "*":
        return not is_directive(line)
    if line[0] == "=":
        return line.startswith("==") or not line.strip("= ")
    players = [sat.name for sat in machine.sitters]
    for text in _texts(line):
        seat, action = split_move(text, players)
        if seat is not None or _is_action(action, machine) or result_in(text):
            return False
    return True


def _may_be_a_slip(line: str, machine: Machine) -> bool:
    """Whether it is numbered or begins as cards do, or is a move under a name that nobody has."""
    if line[0].isdecimal():
        return not _DATE.match(line)
    named = [text for text in _texts(line) if stranger_in(text)]
    return any(_is_action(re.split("[:：]", text, maxsplit=1)[1], machine) for text in named)


def _nears_a_move(line: str, machine: Machine) -> bool:
    """Whether it would be a move but for one character, or for its first word."""
    players = [folded(sat.name) for sat in machine.sitters]
    for text in _texts(line):
        first, _, rest = text.partition(" ")
        if get_close_matches(folded(first), players, cutoff=0.8):
            return True
        shorter = [text[:at] + text[at + 1 :] for at in range(min(len(text), _LONGEST_MOVE))]
        numbered = rest.strip().isdecimal()  # as `Game 2` is
        if any(_is_action(part, machine) for part in shorter + [rest] * (not numbered)):
            return True
    return False


def _texts(line: str) -> list[str]:
    return [text for text, _ in moves_in(line.partition("|")[0])]


def _is_action(text: str, machine: Machine) -> bool:
    try:
        machine.action_from(text.strip())
    except IllegalAction:
        return False
    return True
