"""Decides how each ended table is filed. The store then packs it, and gives it its place."""

from collections.abc import Sequence

from paipu.core.storage.table_notes import Note, encode_note, now, without_words
from paipu.core.table_contents import Contents, Notes, contents_of
from paipu.log.stores.catalog import Catalog
from paipu.log.stores.packs import pack_frames, pack_notes
from paipu.log.stores.sql import filing
from paipu.log.stores.sql.indexes import key_of
from paipu.log.stores.sql.tables import TableRow

BATCH = 32

Ended = tuple[TableRow, Contents]

_NOTHING = encode_note(Note())


async def next_to_file(catalog: Catalog) -> list[Ended]:
    rows = await catalog.read(filing.unfiled, BATCH)
    return [(row, contents_of(row.id, row.changes)) for row in rows]


async def file_tables(catalog: Catalog, tables: Sequence[Ended]) -> None:
    filings = []
    for row, contents in tables:
        if contents.fault is None and contents.finished is None:
            await catalog.write(filing.reopen, row)
        else:
            filings.append(_filing(row, contents))
    if filings:
        await catalog.write(filing.file, filings)


def _filing(row: TableRow, contents: Contents) -> filing.Filing:
    notes, record = contents.notes, contents.record
    if notes is None or contents.fault is not None:
        ended = None if record is None else record.ended
        return filing.Filing(row, now() if ended is None else round(ended * 1000))
    seatings = [note.seating for note in notes.each if note.seating is not None]
    players = {each.player_id for seating in seatings for each in seating.occupants if each}
    seated = {each.player_id for each in notes.seating.occupants if each}
    forgotten = {note.forgotten for note in notes.each} - seated
    frames = pack_frames([frame for frame, _ in row.changes])
    return filing.Filing(
        row,
        notes.progress.public_at,
        None if frames is None else (frames, pack_notes(_thinned(notes))),
        tuple([key_of(player) for player in players - forgotten if player]),
        tuple([key_of(player) for player in forgotten if player]),
    )


def _thinned(notes: Notes) -> list[bytes]:
    """Without the parts that later notes replaced, and without what forgotten players said.

    Each part that is left keeps its version, so a process that is behind still reads it.
    """
    each, seating = notes.each, None
    chats = [note.chat for note in each]
    last_progress = last_seating = 0
    for version, note in enumerate(each):
        if note.forgotten is not None and seating is not None:
            chats[:version] = [
                tuple([without_words(entry, note.forgotten, seating) for entry in chat])
                for chat in chats[:version]
            ]
        if note.progress is not None:
            last_progress = version
        if note.seating is not None:
            last_seating, seating = version, note.seating
    kept = [_NOTHING] * len(each)
    for version, note in enumerate(each):
        progress = notes.progress if version == last_progress else None
        seating = notes.seating if version == last_seating else None
        if progress or seating or note.chat or note.next_opening or note.forgotten:
            thinned = Note(progress, seating, chats[version], note.next_opening, note.forgotten)
            kept[version] = encode_note(thinned)
    return kept
