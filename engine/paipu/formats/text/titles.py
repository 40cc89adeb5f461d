"""Tells a game's last moves from the words after them, such as the next game's title."""

from paipu._errors import IllegalAction
from paipu.core.match import Match
from paipu.formats.text.blocks import names_a_result
from paipu.formats.text.moves import moves_in, split_move, stranger_in

Line = tuple[int, str]  # its number, and its text


def title_start(lines: list[Line], match: Match) -> int:
    """Where the lines at the end begin in which no move or result can be read."""
    start = len(lines)
    while start and _is_prose(lines[start - 1][1], match):
        start -= 1
    # Straight after a move, what begins with a digit or looks like a stranger's move may be one.
    while follows_on(lines, start) and _is_doubtful(lines[start][1], match):
        start += 1
    return start


def follows_on(lines: list[Line], place: int) -> bool:
    return 0 < place < len(lines) and lines[place][0] == lines[place - 1][0] + 1


def _is_prose(line: str, match: Match) -> bool:
    if line[0] in "=*":
        return not line.strip("=* ")
    players = [sat.name for sat in match.sitters]
    for text, _ in moves_in(line.partition("|")[0]):
        seat, action = split_move(text, players)
        if seat is not None or _is_action(action, match) or names_a_result(stranger_in(text) or ""):
            return False
    return True


def _is_doubtful(line: str, match: Match) -> bool:
    label = stranger_in(line)
    return line[0].isdecimal() or bool(label and _is_action(line[len(label) + 1 :].strip(), match))


def _is_action(text: str, match: Match) -> bool:
    try:
        match.action_from(text)
    except IllegalAction:
        return False
    return True
