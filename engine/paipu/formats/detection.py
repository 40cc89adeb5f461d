"""Tells a file's format from its content, and reads its games."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from paipu._errors import PaipuError
from paipu._ext.core.frames import read_head
from paipu._words import printable
from paipu.core.model.game import Game
from paipu.core.model.hooks.importer import Importer, Rejected, Transcript
from paipu.core.storage.stored_games import StoredGame, gather
from paipu.core.transcription import transcribe
from paipu.formats import jsonl
from paipu.formats.archives import Stream
from paipu.formats.games import loadable_games
from paipu.formats.results import Unreadable, as_stored, as_unreadable
from paipu.formats.text import reading
from paipu.formats.text.lines import has_a_game_tag
from paipu.log.frames import HEADER, MAGIC
from paipu.log.scanner import Scanner
from paipu.system.notices import notify, reporting_notices
from paipu.system.text_files import encoding_of, is_unicode, lenient_lines, report_encoding

_HEAD_CHARS = 4096
_MOST_NOTICES = 100  # from one file's importer
_JSON_DOCUMENT = re.compile(rb'\s*(\[\s*)?\{\s*"(paipu|game|actions)"')
_OTHER_ARCHIVES = (b"\xfd7zXZ", b"BZh", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"Rar!")

Games = Iterator[StoredGame | Unreadable]


def games_in(name: str, stream: Stream, given_encoding: str | None) -> Games | None:
    """`None` if the file is of no known format."""
    if stream.head.startswith(MAGIC[:4]) or read_head(stream.head, len(HEADER)):
        return gather(Scanner(iter(stream.read, b""), name))
    encoding = encoding_of(stream.head, given_encoding)
    read = _reader("\n".join(lenient_lines(iter([stream.head]), name, encoding)), name)
    if read is None:
        return None
    report_encoding(name, encoding, given_encoding)
    return read(lenient_lines(iter(stream.read, b""), name, encoding))


def why_unknown(head: bytes, given_encoding: str | None) -> str:
    if not head.strip():
        return "it is empty"
    if found := _JSON_DOCUMENT.match(head):
        command = "jq -c '.[]'" if found[1] else "jq -c ."
        return f"it is JSON, but not one game to a line; `{command}` writes it so"
    if head.startswith(_OTHER_ARCHIVES):
        return "it is packed with xz, bzip2, zstd, 7-Zip or RAR; unpack it, or use gzip, tar or zip"
    advice = "paipu.transcribe converts any other"
    encoding = encoding_of(head, given_encoding)
    if given_encoding is not None:
        advice += f"; it was read as {encoding.name}, so check --encoding or leave it out"
    elif not is_unicode(encoding) or b"\0" in head:
        advice += f"; it was read as {encoding.name}, and --encoding names another encoding"
    return f"it holds no games in a known format: {', '.join(_format_names())}; {advice}"


def _format_names() -> list[str]:
    foreign = [importer.name for game in loadable_games() for importer in game.importers()]
    return [
        "paipu logs",
        "text records that begin [Game name]",
        "JSON Lines",
        *dict.fromkeys(foreign),
    ]


def _reader(head: str, name: str) -> Callable[[Iterator[str]], Games] | None:
    if has_a_game_tag(head):
        return partial(reading.read_games, file=name)
    if jsonl.is_export(head):
        return partial(jsonl.read_games, file=name)
    if foreign := foreign_reader(head, name):
        return foreign
    return partial(jsonl.read_games, file=name) if jsonl.recognises(head) else None


def foreign_reader(head: str, name: str) -> Callable[[Iterator[str]], Games] | None:
    """For the lines of a text that begins so, if some game has an importer of it."""
    for game in loadable_games():
        for importer in game.importers():
            if importer.recognises(head[:_HEAD_CHARS]):
                return partial(_foreign_games, game, importer, name)
    return None


def _foreign_games(game: Game, importer: Importer, file: str, lines: Iterator[str]) -> Games:
    try:
        for item in _naming_the_file(file, iter(importer.read(lines))):
            place = printable(item.place)
            if isinstance(item, Rejected):
                yield Unreadable(item.code, printable(item.reason), place)
                continue
            try:
                record = transcribe(game, item.setup, item.actions, **item.keywords)
            except PaipuError as error:
                yield as_unreadable(error, place)
            else:
                yield as_stored(record, place, exact=False)
    except PaipuError:
        raise
    except Exception as error:
        # An importer may be anyone's, and its failing on one file must not stop the rest.
        raise PaipuError(f"the {importer.name} importer failed on it: {error!r}") from error


def _naming_the_file(
    file: str, found: Iterator[Transcript | Rejected]
) -> Iterator[Transcript | Rejected]:
    """An importer is given only lines, so its notices get the file's name here, once each."""
    told: set[str] = set()
    while True:
        notices: list[str] = []
        with reporting_notices(notices.append):
            item = next(found, None)
        for notice in notices:
            if notice not in told and len(told) <= _MOST_NOTICES:
                told.add(notice)
                last = len(told) > _MOST_NOTICES
                notify(f"{printable(file)}: {notice}" + "; no more notices are shown" * last)
        if item is None:
            return
        yield item
