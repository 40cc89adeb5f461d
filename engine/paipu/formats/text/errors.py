"""Rewords a game's errors for a typed record: names, tags and lines replace seats and keys."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

import msgspec

from paipu._errors import PaipuError
from paipu._words import printable
from paipu.core.machine.machine import Machine
from paipu.core.model.game import Game
from paipu.core.model.settings import read_document, settings_text
from paipu.formats.text.tags import Setting, fits, settings_of

# The line of each setting's tag, or of the tag for one entry of it.
Lines = Mapping[tuple[Setting, int | None], int]

# What stands in quotes is the typist's own text. It is matched first, so as to be left alone.
_QUOTED = r"""(?<!\w)(?:'(?:[^'\\]|\\.)*'|"[^"]*")"""
_SEAT = re.compile(rf"{_QUOTED}|\bseat (\d)\b")
_RULE = re.compile(rf"{_QUOTED}|\bthe rule (\w+)=(\w+)")
_SETUP_PART = re.compile(rf"{_QUOTED}|\b([a-z_]+)\b(?![=`])(?: (\d)\b)?")


def place_of(lines: Sequence[int]) -> str:
    ordered = sorted(set(lines))
    return f"line{'s' * (len(ordered) > 1)} {', '.join(map(str, ordered))}"


def with_names(message: str, players: Sequence[str]) -> str:
    """`seat 1 cannot pass` as `Bo cannot pass`."""
    return _SEAT.sub(lambda found: _name(found[1], players) or found[0], message)


def with_tags(
    message: str, game: Game, players: Sequence[str], lines: Lines
) -> tuple[str, list[int]]:
    """`hand 1` as `Bo's hand`, and `the rule seats=3` as its tag; with the lines it speaks of."""
    settings = settings_of(game)

    def line_of(found: re.Match[str]) -> int | None:
        listed = settings.get(f"{found[1]}s") if found[2] else None  # `wall 1` is one of `walls`
        setting = listed or settings.get(found[1] or "")
        if setting is None or setting.section != "setup":
            return None
        if found[2] is None:  # a list's singular, with no number, is a word like any other
            return lines.get((setting, None)) if found[1] == setting.key else None
        return lines.get((setting, int(found[2]))) or lines.get((setting, None))

    def part(found: re.Match[str]) -> str:
        line = line_of(found)
        if line is None:
            return found[0]
        name = _name(found[2], players)
        words = f"{name}'s {found[1]}" if name else found[0]
        return f"{words} (line {line})" if len(set(spoken)) > 1 else words

    def rule(found: re.Match[str]) -> str:
        setting = settings.get(f"rules.{found[1]}")
        return f"the tag {tag_for(game, setting, found[2])}" if setting else found[0]

    spoken = list(filter(None, map(line_of, _SETUP_PART.finditer(message))))
    return _RULE.sub(rule, _SETUP_PART.sub(part, message)), spoken


def tag_for(game: Game, setting: Setting, value: object) -> str:
    is_bare = settings_of(game).get(setting.key) == setting
    name = setting.key if is_bare else f"{setting.section}.{setting.key}"
    return f"[{name.capitalize()} {value}]"


def tag_to_begin(machine: Machine, seat: int) -> str | None:
    """The tag that would give `seat` the first move, found by dealing with each in turn."""
    game, players = machine.game, [sat.name for sat in machine.sitters]
    setup = read_document(machine.opened.setup or "{}", "setup")
    for setting in settings_of(game).values():
        if setting.section == "setup" and fits(setting, seat):
            with suppress(PaipuError):
                text = settings_text(game.setup_type, setup | {setting.key: seat}, "setup")
                trial = Machine(game, msgspec.structs.replace(machine.opened, setup=text))
                for sat in machine.sitters:
                    trial.sit(sat, None)
                if seat in trial.to_act:
                    return tag_for(game, setting, _name(str(seat), players) or seat)
    return None


def _name(seat: str | None, players: Sequence[str]) -> str | None:
    """Only a name that tells the seat from the others."""
    if seat is None or int(seat) >= len(players) or players.count(players[int(seat)]) > 1:
        return None
    return printable(players[int(seat)])
