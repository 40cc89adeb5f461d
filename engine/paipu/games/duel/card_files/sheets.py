"""The rows of a CSV file or a deck list."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from paipu._errors import OverLimit, PaipuError
from paipu._words import quoted
from paipu.games.duel.card_files.effect_cells import are_effects, names_effects
from paipu.games.duel.card_files.remarks import NOT_CARDS, Remarks
from paipu.games.duel.card_files.rows import (
    MOST_COLUMNS,
    Layout,
    Row,
    field_named,
    fields_named,
    limited,
    plain,
)
from paipu.games.duel.card_files.values import points

LINE_CHARS = 50_000  # a spreadsheet may pad a row to 16,384 cells, and a cell holds 32,767
MOST_LINES = 10_000

_SEPARATORS = ",;\t|，；"
_TITLE_ROWS = 50
_RULED = re.compile(r"[-=:]{3,}")
_COMMENT = re.compile(r"#(\s|$)|```")
_TOTAL = re.compile(r"((grand |sub[- ]?)?totals?|sum)\b|[合总總小共][计計]|[汇匯彙][总總]")
_MOST_TOTALS = 100
_ODD_CARDS = "read as cards, not as comments or totals"

Cells = list[str]


def sheet_rows(text: str, layout: Layout, remarks: Remarks) -> list[Row]:
    return _Sheet(text, layout, remarks).rows()


class _Sheet:
    def __init__(self, text: str, layout: Layout, remarks: Remarks) -> None:
        self._layout, self._remarks, self._name = layout, remarks, remarks.file
        self._lines = _checked_lines(text, self._name)
        self._start, self._separator, self._headers = _header_in(self._lines)
        if not layout.required and "name" not in map(field_named, self._headers):
            self._start, self._headers = 0, []
        if len(self._headers) < 2:
            self._separator = max(_SEPARATORS, key=text.count)
        self._records = list(_records(self._lines, self._separator, self._name))
        self._fields = fields_named(self._headers, self._where(self._start))
        self._labels = [
            header if header and self._headers.index(header) == place else f"column {place + 1}"
            for place, header in enumerate(self._headers)
        ]
        self._effects = [place for place, label in enumerate(self._labels) if names_effects(label)]
        # What joins the rest of a row to its last column, whose separators people forget to quote.
        self._joiner = " " if self._fields[-1:] == ["keywords"] else None
        if len(self._labels) - 1 in self._effects and self._separator in ",;，；":
            self._joiner = self._separator

    def rows(self) -> list[Row]:
        self._check_header()
        body = limited(self._body(), self._name, spare=_MOST_TOTALS)
        kept = self._without_totals([(line, cells, self._row(line, cells)) for line, cells in body])
        for line, cells, _ in kept:
            self._check_effects(line, cells)
            self._check_width(line, cells)
        return limited((row for _, _, row in kept), self._name)

    def _without_totals(self, body: list[tuple[int, Cells, Row]]) -> list[tuple[int, Cells, Row]]:
        """A card named like a total, or equal to the sum of the rest, is kept but pointed out."""
        summed = self._layout.summed
        numbers = [[points(row.fields.get(f)) or 0 for f in summed] for _, _, row in body]
        named = {place for place, (_, cells, row) in enumerate(body) if _says_total(cells, row)}
        whole = _sums([each for place, each in enumerate(numbers) if place not in named])
        kept, start = [], 0
        for place, (line, cells, row) in enumerate(body):
            if place in named and self._is_total(row, numbers[start : place + 1], whole):
                self._pass_over(line, cells)
                start = place + 1
                continue
            if place in named or (len(body) > 3 and [2 * n for n in numbers[place]] == whole):
                self._keep(row)
            kept.append((line, cells, row))
        return kept

    def _is_total(self, row: Row, section: list[list[int]], whole: list[int]) -> bool:
        """A deck has no subtotals, since its counts are so small that they add up by chance."""
        *above, own = section
        has_sums = bool(self._layout.required and row.fields.get(self._layout.summed[0]))
        is_subtotal = has_sums and len(above) > 1 and own == _sums(above)
        return not self._layout.is_card(row) or (any(own) and own == whole) or is_subtotal

    def _body(self) -> Iterator[tuple[int, Cells]]:
        """The rows below the header, less comments, ruled lines and repeats of the header."""
        name_first = not self._headers or self._fields[0] == "name"
        for line, cells in self._records:
            self._check_quotes(line, cells)
            if line == self._start:
                continue
            if line < self._start or cells == self._headers or _RULED.fullmatch("".join(cells)):
                self._pass_over(line, cells)
            elif not _COMMENT.match(cells[0]):
                yield line, cells
            elif name_first and self._layout.is_card(row := self._row(line, cells)):
                self._keep(row)
                yield line, cells
            else:
                self._pass_over(line, cells)

    def _row(self, line: int, cells: Cells) -> Row:
        if not self._headers:
            return Row(self._where(line), {}, cells)
        last = len(self._fields) - 1
        if self._joiner:
            cells = [*cells[:last], self._joiner.join(cells[last:])]
        return self._layout.row(self._where(line), self._labels, self._fields, cells)

    def _check_header(self) -> None:
        if missing := [field for field in self._layout.required if field not in self._fields]:
            where = f"{self._where(self._start)}: the header" if self._headers else self._name
            raise PaipuError(
                f"{where} has no column for {', '.join(missing)}; "
                "the header should be like name,attack,health,cost,keywords"
            )

    def _check_effects(self, line: int, cells: Cells) -> None:
        """An effect that spills into the next column could be lost, or be taken for a name."""
        for place in self._effects if self._layout.required else ():
            after = place + 1
            is_spilt = after < min(len(cells), len(self._labels)) and after not in self._effects
            if is_spilt and self._separator in ";；" and are_effects(cells[after]):
                raise PaipuError(
                    f"{self._where(line)}, effects: {quoted(cells[after])} has run into the column "
                    f"{quoted(self._labels[after])}, since {self._separator} also separates this "
                    "file's columns; put quotes round the effects, or make them the last column"
                )

    def _check_width(self, line: int, cells: Cells) -> None:
        if self._headers and len(cells) > len(self._fields) and not self._joiner:
            problem = f"it has {len(cells)} cells, but the header has {len(self._fields)}"
            advice = "put quotes round a cell with a separator in it"
            if self._effects and self._separator in ";；":
                advice += f", such as effects with {self._separator} between them"
            raise PaipuError(f"{self._where(line)}: {problem}; {advice}")

    def _check_quotes(self, line: int, cells: Cells) -> None:
        """Two stray quotes make one sound cell, so a cell of several lines may hold no card."""
        for cell in cells:
            if "\n" not in cell:
                continue
            first, *whole, last = cell.split("\n")
            # Quotes in one column also enclose the end of one row and the start of another.
            for text in (*whole, last, f"{last} {first}"):
                inner = [part.strip() for part in text.split(self._separator, MOST_COLUMNS)]
                if self._separator in text and self._layout.is_card(self._row(line, inner)):
                    raise PaipuError(
                        f"{self._where(line)}: a quote is left open, and takes in the cards up "
                        f"to the next quote, on line {line + len(whole) + 1}; close it or remove it"
                    )
            line += len(whole) + 1

    def _keep(self, row: Row) -> None:
        if self._layout.required:  # in a deck, the pool settles that it is a card
            self._remarks.add(_ODD_CARDS, _name_of(row), row.where)

    def _pass_over(self, line: int, cells: Cells) -> None:
        self._remarks.add(NOT_CARDS, self._separator.join(cells), self._where(line))

    def _where(self, line: int) -> str:
        return f"{self._name}, line {line}"


def _says_total(cells: Cells, row: Row) -> bool:
    """With no header, the name may follow its count."""
    return any(_TOTAL.match(plain(cell)) for cell in (cells[0], _name_of(row), *row.loose[1:2]))


def _name_of(row: Row) -> str:
    return str(row.fields.get("name", ""))


def _sums(rows: Sequence[list[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _checked_lines(text: str, name: str) -> list[str]:
    """Without the blank rows at the end, of which a spreadsheet may write any number."""
    end = text.index("\n", len(text.rstrip(f"{_SEPARATORS} \n")))
    lines = text[:end].split("\n")
    if len(lines) > MOST_LINES:
        raise OverLimit(f"{name} is over the limit of {MOST_LINES:,} lines")
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_CHARS:
            problem = f"it is longer than the limit of {LINE_CHARS:,} characters"
            raise OverLimit(f"{name}, line {number}: {problem}")
    return lines


def _header_in(lines: Sequence[str]) -> tuple[int, str, Cells]:
    """The line, separator and cells of the row near the top that names the most fields."""
    most, best = 0, (0, ",", Cells())
    for separator in _SEPARATORS:
        with suppress(PaipuError):  # which is raised again, if this is the separator
            rows = (
                row for row in _records(lines, separator, "") if not re.match(r"#\s", row[1][0])
            )
            for line, cells in islice(rows, _TITLE_ROWS):
                if (known := len(set(map(field_named, cells)) - {None})) > most:
                    most, best = known, (line, separator, cells)
    return best


def _records(lines: Sequence[str], separator: str, name: str) -> Iterator[tuple[int, Cells]]:
    """Each row that says anything, with its first line, and without empty cells at its end."""
    # Only a quote that is still open joins the added blank line to the one before.
    ended = (f"{line}\n" for line in [*lines, ""])
    reader, line = csv.reader(ended, delimiter=separator, skipinitialspace=True), 1
    advice = "close it or remove it"
    try:
        for row in reader:
            if row and reader.line_num > len(lines):
                line += sum(cell.count("\n") for cell in row[:-1])
                raise PaipuError(f"{name}, line {line}: a quote is left open; {advice}")
            # Line ends stay in a cell that has a separator, where they may show a stray quote.
            cells = [
                cell.strip(" " if separator in cell and "\n" in cell else None) for cell in row
            ]
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > MOST_COLUMNS:
                problem = f"it has more than the limit of {MOST_COLUMNS} columns"
                raise OverLimit(f"{name}, line {line}: {problem}")
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:  # a cell is longer than any line may be
        raise PaipuError(f"{name}, line {line}: a quote is left open; {advice}") from None
