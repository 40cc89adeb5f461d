"""Everything that a command prints. Users' text stays text: no markup, and no escape codes."""

from __future__ import annotations

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from paipu._words import printable
from paipu.core.model.json_data import to_data, to_json

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

_STAND_INS = dict(zip("♠♥♦♣×·–—«»“”", 'shdcx.--<>""', strict=True)) | {"…": "...", "→": "->"}
_LONGEST_WORD = 16  # cells; in a table, a longer one is a name, and may be broken


def prepare_streams() -> None:
    """Makes it so that no character can stop a command, whatever the terminal's encoding."""
    codecs.register_error("paipu", _stand_in)
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if name == "stdin" else "paipu")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(char) or ascii(char)[1:-1] for char in lacking), error.end


def can_show(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def line(text: str = "") -> None:
    """One line of plain text, never wrapped."""
    sys.stdout.write(printable(text) + "\n")


def warn(text: str) -> None:
    """One line on standard error."""
    sys.stderr.write(f"paipu: {printable(text)}\n")


def show_json(value: Any) -> None:
    text = to_json(value)
    if codecs.lookup(sys.stdout.encoding or "utf-8").name != "utf-8" or printable(text) != text:
        import json

        text = json.dumps(to_data(value), separators=(",", ":"))  # all in ASCII
    sys.stdout.write(text + "\n")


def show(picture: RenderableType, style: str | None = None) -> None:
    """Draws with Rich; but text only if it has a style and is for a terminal, where it is wrapped.

    Users' text inside a table or a `Text` must have been made `printable`.
    """
    if isinstance(picture, str):
        picture = "\n".join(map(printable, picture.split("\n")))
        if style is None or not sys.stdout.isatty():
            sys.stdout.write(picture + "\n")
            return
    rich_console().print(picture, style=style)


def show_figures(
    headings: Sequence[str],
    rows: Iterable[Sequence[str]],
    labels: int = 1,
    *,
    wrap_if_piped: bool = True,
) -> None:
    """A table whose first `labels` columns are words, and the rest numbers."""
    from rich.cells import cell_len
    from rich.table import Table

    screen, lines = rich_console(), [[*map(printable, row)] for row in rows]
    if not (wrap_if_piped or sys.stdout.isatty()):
        screen.width = 1_000
    columns = [" ".join(column).split() for column in zip(headings, *lines, strict=False)]
    widths = [min(max(map(cell_len, words), default=0), _LONGEST_WORD) for words in columns]
    if sum(widths) + 2 * (len(widths) - 1) > screen.width:
        _show_stacked(screen, headings, lines, labels)
        return
    table = Table(box=None, pad_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="left" if place < labels else "right", overflow="fold")
    for row in lines:
        table.add_row(*row)
    screen.print(table)


def _show_stacked(
    screen: Console, headings: Sequence[str], rows: list[list[str]], labels: int
) -> None:
    """A figure to a line, where columns would have to break numbers in two."""
    from rich.table import Column, Table

    for row in rows:
        screen.print(" ".join(filter(None, row[:labels])), style="bold")
        grid = Table.grid(Column(overflow="fold"), Column(overflow="fold"), padding=(0, 2))
        for heading, figure in zip(headings[labels:], row[labels:], strict=False):
            grid.add_row(f"  {heading}", figure)
        screen.print(grid)


def rich_console(*, stderr: bool = False) -> Console:
    from rich.console import Console

    class PipeAwareConsole(Console):
        def on_broken_pipe(self) -> None:  # Rich would exit with 1, which here means findings
            raise BrokenPipeError

    return PipeAwareConsole(stderr=stderr, markup=False, emoji=False, highlight=False)


@contextmanager
def progress(what: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count so far. Shows it on a terminal and nowhere else."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    count = "{task.completed:,.0f}" + ("" if total is None else "/{task.total:,.0f}")
    label = TextColumn("{task.description}", markup=False)
    # Drawn by the caller's thread alone, since a process with threads cannot safely fork workers.
    with Progress(
        *(label, BarColumn(), TextColumn(count), TimeRemainingColumn()),
        console=rich_console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task, drawn = bar.add_task(printable(what), total=total), 0.0

        def advance(done: int) -> None:
            nonlocal drawn
            if bar.get_time() - drawn >= 0.1:
                drawn = bar.get_time()
                bar.update(task, completed=done, refresh=True)

        yield advance


def drop_unwritable_output() -> None:
    """Keeps Python from complaining, as it exits, of output that has nowhere to go."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
