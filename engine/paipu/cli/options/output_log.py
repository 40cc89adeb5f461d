"""The log that `paipu import` and `paipu archive` add games to."""

from itertools import chain
from pathlib import Path

import click

from paipu._errors import PaipuError
from paipu.cli.options.value_types import PATH
from paipu.formats.exporters import foreign_suffixes
from paipu.formats.writers import WRITERS

output_option = click.option(
    "--output", "-o", type=PATH, required=True, metavar="LOG", help="The log to make, or to add to."
)


def check_log_name(command: str, output: Path) -> None:
    """Refuses a name that promises another format."""
    if output.suffix == ".paipu":  # the usual case, which need not load every game
        return
    suffixes = [*(writer.suffixes for writer in WRITERS.values()), *foreign_suffixes().values()]
    if output.suffix.lower() in chain(*suffixes):
        raise PaipuError(f"{command} writes a .paipu log; to write {output}, use paipu export")
