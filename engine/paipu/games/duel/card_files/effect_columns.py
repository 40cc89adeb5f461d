"""Finds the columns that hold a pool's effects, and reads a row's."""

from collections.abc import Sequence

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.games.duel.card_files.effect_cells import (
    are_effects,
    is_prose,
    joined_effects,
    names_effects,
)
from paipu.games.duel.card_files.kinds import kind_of
from paipu.games.duel.card_files.other_columns import is_notes, other_columns
from paipu.games.duel.card_files.remarks import Remarks
from paipu.games.duel.card_files.rows import Row, header_word
from paipu.games.duel.card_files.values import points
from paipu.games.duel.rules.effects.parser import checked_effects

_RENAME = "if the column is only for people to read, head it notes"
_SAMPLED = 5  # cells of a column under some other header


class EffectColumns:
    """A column of prose is passed over, even if it is headed `effects`."""

    def __init__(self, rows: Sequence[Row], remarks: Remarks) -> None:
        self.headers: list[str] = []
        self.prose: list[str] = []
        self._is_proven = False  # by a column in which most cells read as effects
        for header, filled in other_columns(rows).items():
            if names_effects(header):
                self._add(header, [row for row in filled if kind_of(row) != "unplayable"], remarks)
            elif not is_notes(header) and _has_effects(header, filled):
                remarks.add("not played, unless the column is headed effects", header)
        self.headers.sort(key=_number_of)
        numbers = [*map(_number_of, self.headers)]
        if len(set(numbers)) < len(numbers):
            both = " and ".join(map(quoted, self.headers[:3]))
            problem = f"effects are given twice, under {both}; keep one, or head the other notes"
            raise PaipuError(f"{remarks.file}: {problem}")

    def of(self, row: Row) -> str:
        """In the standard spelling."""
        cells = [row.others.get(header) for header in self.headers]
        try:
            return _checked(row, cells)
        except PaipuError as error:
            advice = f"; {_RENAME}" * (not self._is_proven or any(map(is_prose, cells)))
            raise PaipuError(f"{row.where}, effects: {error}{advice}") from None

    def _add(self, header: str, rows: list[Row], remarks: Remarks) -> None:
        if sound := sum(are_effects(row.others[header]) for row in rows):
            self._is_proven |= 2 * sound > len(rows)
        elif 2 * sum(_is_described(row, header) for row in rows) > len(rows):
            self.prose.append(header)
            remarks.say(f"the column {quoted(header)} is ignored, {_why_prose(rows[0], header)}")
            return
        self.headers.append(header)


def _checked(row: Row, cells: list[object]) -> str:
    text = "; ".join(filter(None, map(joined_effects, cells)))
    return checked_effects(text, is_spell=kind_of(row) == "spell")


def _has_effects(header: str, rows: Sequence[Row]) -> bool:
    return any(are_effects(row.others[header]) for row in rows[:_SAMPLED])


def _is_described(row: Row, header: str) -> bool:
    """A spell with an attack or a health was written for some other game."""
    has_stats = points(row.fields.get("attack")) or points(row.fields.get("health"))
    return is_prose(row.others[header]) or bool(has_stats and kind_of(row) == "spell")


def _why_prose(row: Row, header: str) -> str:
    why = "as it holds prose; head it notes, or else write effects in it"
    try:
        _checked(row, [row.others[header]])
    except PaipuError as error:
        return f"{why}. At {row.where}: {error}"
    return why


def _number_of(header: str) -> int:
    last = header_word(header)[-1]
    return int(last) if last.isdigit() else 1
