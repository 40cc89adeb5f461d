"""Reads the stores of an audit, and keeps what their games alone do not tell."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress

from paipu._errors import LogError
from paipu.auditor.across.game_index import GameIndex, bare_row
from paipu.auditor.game.findings import Finding
from paipu.auditor.stores.store_faults import faults_in
from paipu.auditor.stores.table_faults import TableFault
from paipu.core.storage.codec import digest_of
from paipu.core.storage.stored_games import game_of_table
from paipu.core.storage.stored_tables import id_bytes, id_of, tables_in
from paipu.formats.stores import NumberedGames
from paipu.log.sources import source_name
from paipu.log.stores.locations import logs_in_play, reading
from paipu.log.stores.sql.logs import logs_where


class AuditedStore:
    """Made before its games are read, so that one that ends meanwhile is not thought gone."""

    def __init__(self, location: str) -> None:
        self.location = location
        # Listed under the names of their archives, each with the number of the game before it.
        self.archived = GameIndex()
        self.live_numbers: list[int] = []
        self.in_play: set[bytes] = set()
        self.faulty: list[tuple[str | None, list[TableFault]]] = []
        self.error: LogError | None = None
        try:
            held = [id_of(game_of_table(log, "").stored) for log in logs_in_play(location)]
            self.in_play = {bytes.fromhex(each) for each in held if each}
            with reading(location) as database:
                self.faulty.extend(faults_in(database))
        except LogError as error:
            self.error = error
        self.damaged = self._ids(lambda fault: fault.code == "damaged")
        self.incomplete = self._ids(lambda fault: fault.part == "rows")
        self.gone = self._ids(lambda fault: fault.gone)

    def _ids(self, wanted: Callable[[TableFault], bool]) -> set[bytes]:
        return {id_bytes(table or "") for table, faults in self.faulty if any(map(wanted, faults))}


class AuditedStores:
    def __init__(self) -> None:
        self.by_name: dict[str, AuditedStore] = {}

    def add(self, location: str) -> AuditedStore:
        if (name := source_name(location)) not in self.by_name:
            self.by_name[name] = AuditedStore(location)
        return self.by_name[name]

    def read(self, location: str, live: bool) -> NumberedGames:
        """A `StoreReader`. One pass sees each table either with its game or as archived."""
        store, number = self.add(location), 0
        for table, game in tables_in(location, live=True):
            if table.live:
                store.live_numbers.append(table.number)
            if game is not None and game.table is not None:  # either id may be the sealed one
                store.damaged |= {id_bytes(table.id), id_bytes(id_of(game.stored) or "")}
            if game is None and id_bytes(table.id):
                store.archived.add(
                    table.archive or "", bare_row(id_bytes(table.id), table.digest, number)
                )
            elif game is not None and (live or not table.live):
                number += 1
                yield number, game

    def digests(self) -> Iterator[bytes]:
        """Of the games that are archived, and of those that were in play when they were read."""
        for store in self.by_name.values():
            yield from (store.archived[place].digest for place in range(len(store.archived)))
            with suppress(LogError), reading(store.location) as database:
                for number in store.live_numbers:
                    for table in logs_where(database, "WHERE t.number = ?", (number,)):
                        yield table.digest or digest_of(game_of_table(table.log, table.id).stored)

    def with_table_findings(
        self, of_games: list[Finding], of_seals: list[Finding]
    ) -> list[Finding]:
        """The findings about games, joined with those about tables so that none is told twice."""
        by_game = defaultdict[tuple[str, str | None], list[Finding]](list)
        for finding in of_games if self.by_name else ():
            by_game[finding.file, finding.game].append(finding)
        removed = {(f.file, f.game) for f in of_seals if f.code in ("game_removed", "log_cut")}
        added, explained = [], set[Finding]()
        for name, store in self.by_name.items():
            if store.error and all(f.code != "unreadable_file" for f in by_game[name, None]):
                added.append(Finding("unreadable_file", name, None, 0, str(store.error), 0))
            for table, faults in store.faulty:
                own = [] if table is None else by_game[name, table]
                if any(fault.part == "rows" for fault in faults):
                    explained.update(own)
                elif any(finding.code != "unfinished" for finding in own):
                    faults = [fault for fault in faults if fault.part != "log"]
                if (name, table) not in removed:
                    added += _findings(name, table, faults, own[0].number if own else 0)
        return [finding for finding in of_games if finding not in explained] + added


def _findings(file: str, table: str | None, faults: list[TableFault], number: int) -> list[Finding]:
    """One for each code."""
    return [
        Finding(code, file, table, 0, "; ".join(messages), number)
        for code in ("damaged", "unsupported")
        if (messages := [fault.message for fault in faults if fault.code == code])
    ]
