"""The games of an uploaded file: a log, or records in any known format, plain or gzipped."""

import gzip
import io
import zlib
from collections.abc import Iterator
from itertools import count, islice

from paipu._errors import LogError, PaipuError
from paipu.auditor.run.overview import Overview
from paipu.core.storage.stored_games import StoredGame, gather
from paipu.formats.archives import Stream
from paipu.formats.detection import games_in
from paipu.formats.results import GameInFile, Unreadable
from paipu.formats.sources import as_stored_games
from paipu.log.frames import MAGIC
from paipu.log.scanner import Scanner
from paipu.log.sources import chunks_of
from paipu.server.http.replay_audit import FileAudit
from paipu.server.http.replay_replies import unread_rest
from paipu.server.refusals import Refusal
from paipu.system.notices import reporting_notices

UPLOAD_BYTES = 4 * 1024 * 1024  # replay/files.js knows this too
_GZIP = b"\x1f\x8b"


def check_size(size: int) -> None:
    if size > UPLOAD_BYTES:
        raise Refusal(
            "too_large",
            f"a log to upload has at most {UPLOAD_BYTES >> 20} MB; use paipu replay FILE --web",
            f"上传的牌谱不能超过 {UPLOAD_BYTES >> 20} MB；请用 paipu replay FILE --web",
        )


class Upload:
    """It is only ever in memory. `Refusal` if it holds no games at all."""

    def __init__(self, content: bytes, name: str) -> None:
        self.name = name
        self.content = _gunzipped(content, name) if content.startswith(_GZIP) else content
        if not self.content:
            raise Refusal("invalid", f"{name} is empty", f"{name} 是空文件")

    def game(self, number: int) -> tuple[StoredGame | None, int | None]:
        """That game, and how many there are. Records are slow to read, so may go uncounted."""
        records = self._records()
        if records is None:
            games = self._logged_games()
        else:
            games = list(islice(as_stored_games(records), number + 1))
        total = len(games) if records is None or len(games) <= number else None
        return games[number - 1] if number <= len(games) else None, total

    def audit(self) -> FileAudit:
        records = self._records()
        if records is None:
            self._logged_games()  # which refuses what is no log
        return FileAudit(Overview(self.content, games=records))

    def _records(self) -> Iterator[GameInFile] | None:
        """`None` unless it holds records, in any format but a log's."""
        if self.content.startswith(MAGIC[:4]):
            return None
        with reporting_notices(_ignore):
            games = games_in(self.name, Stream(io.BytesIO(self.content)), None)
        return None if games is None else self._numbered(games)

    def _numbered(self, games: Iterator[StoredGame | Unreadable]) -> Iterator[GameInFile]:
        for number in count(1):
            try:
                # What a reader assumed is for whoever runs it, and not for the server's own log.
                with reporting_notices(_ignore):
                    game = next(games)
            except StopIteration:
                return
            except PaipuError as error:
                yield self.name, number, Unreadable("unreadable_file", str(error), is_game=False)
                return
            yield self.name, number, game

    def _logged_games(self) -> list[StoredGame]:
        name, games = self.name, list[StoredGame]()
        try:
            games.extend(gather(Scanner(chunks_of(self.content), name)))
        except LogError as error:
            if games:
                return [*games, unread_rest(error)]
            if self.content.startswith(MAGIC):
                chinese = f"{name} 是较新版本的 paipu 写的；请先升级 paipu"
                raise Refusal("invalid", str(error), chinese) from None
            raise Refusal(
                "invalid",
                f"{name} is not a paipu log, nor records in a known format; for a zip or tar file "
                "or a server's store, use paipu replay FILE --web, or make a log with "
                "paipu import FILE -o games.paipu",
                f"{name} 不是 paipu 牌谱，也不是已知格式的记录；压缩包或服务器的数据库，请用 "
                "paipu replay FILE --web 打开，或先用 paipu import FILE -o games.paipu 转成牌谱",
            ) from None
        return games


def _gunzipped(content: bytes, name: str) -> bytes:
    """The limit on an upload holds for what it unpacks to as well."""
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            unpacked = file.read(UPLOAD_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal(
            "invalid", f"{name} is damaged or cut short", f"{name} 已损坏或不完整"
        ) from None
    check_size(len(unpacked))
    return unpacked


def _ignore(notice: str) -> None:
    pass
