"""How the text of an option becomes a number or a path."""

import re
from pathlib import Path

import click

from paipu._words import quoted

PATH = click.Path(path_type=Path)


def integer(text: str | int) -> int:
    try:
        return int(re.sub(r"\.0+$", "", str(text)))  # a script may well write 100.0
    except ValueError:
        raise click.BadParameter(f"{quoted(text)} is not a whole number") from None


def number(text: str | float) -> float:
    try:
        return float(text)
    except ValueError:
        raise click.BadParameter(f"{quoted(text)} is not a number") from None
