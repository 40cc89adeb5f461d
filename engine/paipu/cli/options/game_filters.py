"""The options that pick games out."""

from collections.abc import Callable, Sequence

import click

from paipu._words import counted
from paipu.auditor.corpus.selection import EVERYTHING, Selection

_OPTIONS = (
    click.option("--player", metavar="NAME", help="Only games with this name or id."),
    click.option("--since", metavar="TIME", help="Only games begun from 2025-03-01, say (UTC)."),
    click.option(
        "--until", metavar="TIME", help="Only games begun by the end of this day or time."
    ),
    click.option(
        "--game", "ids", multiple=True, metavar="ID", help="Only this game; may be repeated."
    ),
)


def filter_options(command: Callable[..., int]) -> Callable[..., int]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def no_match(selection: Selection, withheld: int = 0, skipped: Sequence[str] = ()) -> str:
    unread = [f"--live would read {counted(withheld, 'game')} still in play"] * bool(withheld)
    unread += [f"skipped {counted(len(skipped), 'file')} of no known format"] * bool(skipped)
    if selection == EVERYTHING:
        return "; ".join([f"there are no {'finished ' * bool(withheld)}games", *unread])
    timed = selection.since is not None or selection.until is not None
    hints = ["a player's name or id must be exact"] * (selection.player is not None)
    hints += ["one played without a clock has no time"] * timed
    return "; ".join(["no game matches", *hints, *unread])
