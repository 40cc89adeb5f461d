"""Writes a game in the text format."""

import re
from collections.abc import Iterator
from typing import Any

from paipu.core.model.events import Marked, Reported, Sat
from paipu.core.model.json_data import to_data
from paipu.core.record import Record
from paipu.formats.steps import Move, Step, steps_of
from paipu.formats.text.syntax import DOCUMENTS, SEAT, folded, shown, time_text
from paipu.formats.values import FORMAT_VERSION, json_text, json_value

_PLAIN_NAME = re.compile(r"[^\W\d][\w -]*(?<! )")
_PLAIN_MOVE = re.compile(r'(?! )[^"#;；|{}]+(?<! )')


def write_game(record: Record) -> str:
    steps = list(steps_of(record))
    # Sittings that say no more than the Players tag does are left to it.
    sittings = [step for step in steps if isinstance(step.taken, Sat)]
    implied = len(sittings) == record._game.seats(record.rules) and all(map(_is_bare, sittings))
    lines = [f"[{name} {value}]" for name, value in _tags(record)]
    lines.append("")
    labels, number = _labels(record.players), 0
    for step in steps:
        if isinstance(step.taken, Move):
            number += 1
            lines.append(
                f"{number}. {labels[step.taken.seat]}: {_move_text(step.taken, step.mark)}"
            )
        elif not isinstance(step.taken, Reported) and not (implied and isinstance(step.taken, Sat)):
            lines.append(_directive(step))
        lines += [f"= {line}" for event in step.following for line in shown(event)]
    return "\n".join(lines) + "\n\n"


def _is_bare(step: Step) -> bool:
    sat = step.taken
    assert isinstance(sat, Sat)
    return step.mark is None and sat == Sat(sat.seat, sat.name, None, None, None)


def _tags(record: Record) -> Iterator[tuple[str, str]]:
    opened = record._opened
    yield "Paipu", str(FORMAT_VERSION)
    yield "Game", json_text(opened.game)
    if record.players:
        yield "Players", ", ".join(map(json_text, record.players))
    if opened.at is not None:
        yield "Started", json_text(time_text(opened.at))
    for section, text in (("rules", opened.rules), ("setup", opened.setup)):
        settings = {} if text is None else json_value(text)
        if section == "setup" and text is not None and not settings:
            yield "Setup", "{}"
        for key, value in settings.items():
            name = f"{section.title()}.{key}"  # in full, so that no later key can shadow it
            if value and isinstance(value, list) and all(isinstance(v, str) for v in value):
                yield from ((f"{name} {place}:", json_text(v)) for place, v in enumerate(value))
            else:
                yield name, json_text(value)
    if opened.meta is not None:
        yield "Meta", json_text(json_value(opened.meta))
    for event in record.events[-2:]:
        if isinstance(event, Reported) and event.scores is not None:
            yield "Scores", ", ".join(map(str, event.scores))
        if isinstance(event, Reported) and event.facts is not None:
            yield "Facts", json_text(json_value(event.facts))
    yield "Id", json_text(record.id)
    yield "Version", str(opened.version)
    yield "Origin", json_text(opened.origin)
    for name, value in (("Commitment", opened.commitment), ("StoredSeed", opened.seed)):
        if value is not None:
            yield name, json_text(value.hex())
    if opened.forks:
        yield "Forks", json_text(to_data(opened.forks))
    yield "Digest", json_text(record.digest)


def _labels(players: tuple[str, ...]) -> list[str]:
    """Each seat's name where that cannot be mistaken, and otherwise its number."""
    keys = [folded(name) for name in players]
    return [
        name
        if _PLAIN_NAME.fullmatch(name) and keys.count(key) == 1 and not SEAT.fullmatch(key)
        else f"seat {seat}"
        for seat, (name, key) in enumerate(zip(players, keys, strict=True))
    ]


def _move_text(move: Move, mark: Marked | None) -> str:
    plain = move.text.isprintable() and _PLAIN_MOVE.fullmatch(move.text)
    text = move.text if plain else json_text(move.text)
    return text if mark is None else f"{text} | {_attributes(_mark_fields(mark))}"


def _directive(step: Step) -> str:
    fields = to_data(step.taken)
    name = fields.pop("type")
    for key in DOCUMENTS:
        if fields.get(key) is not None:
            fields[key] = json_value(fields[key])
    return f"* {name} {_attributes(fields | _mark_fields(step.mark))}"


def _mark_fields(mark: Marked | None) -> dict[str, Any]:
    if mark is None:
        return {}
    if mark.at is None:
        return {"by": mark.by}
    return {"at": time_text(mark.at), "by": None if mark.by == "player" else mark.by}


def _attributes(fields: dict[str, Any]) -> str:
    return " ".join(f"{key}={json_text(v)}" for key, v in fields.items() if v is not None)
