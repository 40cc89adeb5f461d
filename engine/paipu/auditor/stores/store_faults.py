"""Looks through a store for damaged tables, and for rows that disagree."""

from collections.abc import Iterator

from paipu.auditor.stores.table_faults import TableFault, faults_in_play, faults_of
from paipu.core.storage.stored_games import game_of_table
from paipu.core.storage.stored_tables import id_bytes, id_of
from paipu.core.table_contents import contents_of, summary_fault
from paipu.log.stores.packs import unpack_notes
from paipu.log.stores.sql.database import Database
from paipu.log.stores.sql.indexes import numbered
from paipu.log.stores.sql.links import Links, Stray, all_links, strays
from paipu.log.stores.sql.tables import ARCHIVED


def faults_in(database: Database) -> Iterator[tuple[str | None, list[TableFault]]]:
    """Each faulty table's id, if that is known, and its faults.

    A packed table's frames are left to the audit of its game, which reads them anyway.
    """
    faulty, rows_are_lost = list[Links](), False
    for page in all_links(database):
        unsure = [table.number for table in page if not _is_settled(table)]
        rows = {row.number: row for row in numbered(database, unsure) if not row.archived}
        for table in page:
            faults = _link_faults(table)
            if (row := rows.get(table.number)) is not None:
                contents = contents_of(row.id, row.changes)
                faults += faults_of(row, contents)
                if row.live and all(fault.part != "rows" for fault in faults):
                    faults += faults_in_play(contents)
            if faults:
                faulty.append(table)
                rows_are_lost |= any(fault.part == "rows" for fault in faults)
                yield table.id, faults
    yield from _stray_faults(database, faulty, rows_are_lost)


def _is_settled(table: Links) -> bool:
    """Whether it is archived, or wholly packed with its notes intact, and so need not be read."""
    if table.packed == ARCHIVED:
        return True
    if table.live or table.has_changes or table.last_version not in (None, table.packed - 1):
        return False
    notes = unpack_notes(table.packed_notes)
    intact = notes is not None and len(notes) == table.packed
    return intact and bool(id_bytes(table.id)) and summary_fault(table.id, table.summary) is None


def _link_faults(table: Links) -> list[TableFault]:
    archived = table.packed == ARCHIVED
    if table.place is None and (archived or (table.filed and not table.live)):
        problem = "it is marked as filed, but has no place among the finished games"
    elif table.place is not None and not table.has_finished_row:
        problem = f"its place among the finished games, {table.place}, has no row"
    elif archived and not (table.names_archive and id_bytes(table.id)):
        problem = "it is marked as archived, but lacks its id, its digest or its archive's name"
    elif archived and (table.live or table.has_changes):
        problem = "it is marked as archived, but is still due or has changes"
    else:
        return []
    return [TableFault(problem, "rows" if archived else "rest")]


def _stray_faults(
    database: Database, faulty: list[Links], rows_are_lost: bool
) -> Iterator[tuple[str | None, list[TableFault]]]:
    """One for each table that is gone, and none for the rows of a table that is named already."""
    named: set[object] = set()
    for table in faulty:
        named |= _keys(table.id, table.number, table.place)
    for stray in strays(database):
        name = stray.table or id_of(game_of_table(stray.opening, "").stored)
        keys = _keys(name, stray.number, stray.place)
        is_lost_row = rows_are_lost and name is None and stray.kind == "changes"
        if named.isdisjoint(keys) and not is_lost_row:
            yield name, [TableFault(_words(stray), gone=stray.table is None)]
        named |= keys


def _keys(name: str | None, number: int | None, place: int | None) -> set[object]:
    keys = {"id": name, "number": number, "place": place}
    return {pair for pair in keys.items() if pair[1] is not None}


def _words(stray: Stray) -> str:
    if stray.table is not None:
        return f"place {stray.place} among the finished games is given to it, but is not its own"
    if stray.kind == "changes":
        return f"the store has changes of table number {stray.number}, which is gone"
    what = "a packed game" if stray.kind == "packs" else "a finished game"
    return f"the store has {what} in place {stray.place}, whose table is gone"
