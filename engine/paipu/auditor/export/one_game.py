"""`paipu.export`: one game as text."""

from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.core.record import Record


def export(record: Record, to: str = "text") -> str:
    """What `paipu export --to` writes for this game; `PaipuError` where it would leave it out.

    `to` is `text`, `jsonl`, or a format that the game offers, such as riichi's `mjai`.
    """
    from paipu.auditor.corpus.selection import EVERYTHING
    from paipu.auditor.export.batch import export_batch
    from paipu.formats.exporters import foreign_suffixes
    from paipu.formats.results import as_stored
    from paipu.formats.writers import WRITERS

    if not isinstance(record, Record):
        raise PaipuError(f"export takes a Record, such as table.record(), not {quoted(record)}")
    if not isinstance(to, str) or (to not in WRITERS and to not in foreign_suffixes()):
        names = ", ".join([*WRITERS, *foreign_suffixes()])
        raise PaipuError(f"to is one of {names}; not {quoted(to)}")
    batch = export_batch(to, EVERYTHING, [("", 1, as_stored(record, None, exact=True))])
    for finding in batch.copy_filter.rejected:
        raise PaipuError(f"game {record.id} is not exported: {finding.code}: {finding.message}")
    text: str = batch.content.decode()
    return text
