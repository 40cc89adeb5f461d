"""The tables that this process cannot play. Each is named in the log once, and leaves the lobby."""

from collections.abc import Iterator
from contextlib import contextmanager

from paipu._errors import PaipuError
from paipu._words import printable
from paipu.core.loading import registry
from paipu.core.storage.table_notes import NewerNoteError
from paipu.core.table_contents import Contents, StoredChanges, contents_of
from paipu.server.host.group_commit import logger
from paipu.server.refusals import Refusal, damaged, not_installed


class BadTables:
    def __init__(self) -> None:
        self.unplayable: set[str] = set()  # of those that are not over
        self._logged: set[tuple[str, str]] = set()

    def log(self, table: str, fault: str) -> None:
        if (table, fault) not in self._logged:
            self._logged.add((table, fault))
            logger.error("table %s: %s", printable(table[:64]), fault)

    def add(self, table: str, fault: str) -> None:
        if table not in self.unplayable:
            self.unplayable.add(table)
            self.log(table, f"{fault}. It cannot be played here; Host.abort ends it")

    def refusal(self, table: str, contents: Contents, fault: str | None = None) -> Refusal | None:
        """Why the table cannot be played, if its contents show a cause or `fault` gives one."""
        refusal, record, notes = None, contents.record, contents.notes
        fault = contents.fault or fault
        if record is not None and not record.installed and not contents.fault:
            try:
                registry.game(record.game, record.version)
            except PaipuError as error:
                fault, refusal = (
                    str(error),
                    not_installed(table, record.game, record.version, error),
                )
        if fault is None:
            return None
        if contents.finished is None and (notes is None or notes.progress.stage != "over"):
            self.add(table, fault)
        elif refusal is None:
            self.log(table, fault)
        return refusal or damaged(fault)

    @contextmanager
    def reading(self, table: str, changes: StoredChanges | None = None) -> Iterator[None]:
        """Refuses a table whose changes cannot be taken in. Give them, if they are all it has."""
        try:
            yield
        except NewerNoteError as error:
            self.add(table, str(error))
            raise Refusal("not_installed", f"this server cannot load that table: {error}") from None
        except Exception:  # damaged events can make a game's code raise anything, and name cards
            fault = "its changes do not follow from one another; audit the store with --live"
            contents = (
                Contents(None, None, None) if changes is None else contents_of(table, changes)
            )
            raise self.refusal(table, contents, fault) or damaged(fault) from None
