"""Reads a link that holds its own record, given in place of a file. Nothing is ever fetched."""

from collections.abc import Iterator

from paipu._errors import PaipuError
from paipu.core.storage.stored_games import StoredGame
from paipu.formats.detection import foreign_reader
from paipu.formats.results import Unreadable


def games_in_link(name: str, link: str) -> Iterator[StoredGame | Unreadable]:
    read = foreign_reader(link, name)
    if read is None:
        raise PaipuError(
            "this link does not hold a record itself, and paipu downloads nothing; "
            "save the record as a file, and give that"
        )
    return read(iter(link.splitlines()))
