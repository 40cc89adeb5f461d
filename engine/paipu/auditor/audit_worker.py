"""A worker's part of an audit: checks a batch of games, and notes what later checks will need."""

import msgspec

from paipu.auditor.across.aborts import Abort, abort_of
from paipu.auditor.across.game_index import row_of
from paipu.auditor.corpus.game_headers import heading_of
from paipu.auditor.corpus.selection import EVERYTHING, Selection
from paipu.auditor.game.checks import is_game, verdict_on
from paipu.auditor.game.excerpts import MOST_EXCERPTS, Excerpt, excerpt_of
from paipu.auditor.game.findings import Finding
from paipu.auditor.proofs.receipts import Candidate
from paipu.core.record import decode_record
from paipu.formats.results import Found, Item, Skipped


class Checked(msgspec.Struct):
    """What a worker learns from one batch."""

    games: int = 0
    findings: list[Finding] = []
    grades: list[str] = []
    aborts: list[Abort] = []
    rows: list[tuple[str, bytearray]] = []
    candidates: list[Candidate] = []
    excerpts: dict[Finding, Excerpt] = {}
    skipped: list[str] = []


def check_batch(
    selection: Selection, wanted: frozenset[str], with_excerpts: bool, items: list[Item]
) -> Checked:
    checked, takes_all = Checked(), selection == EVERYTHING
    for file, number, game in items:
        if type(game) is Skipped:
            checked.skipped.append(file)
            continue
        if not checked.rows or checked.rows[-1][0] != file:
            rows = bytearray()
            checked.rows.append((file, rows))
        entry = game.entry if type(game) is Found else None
        heading = None if entry is None else heading_of(entry)
        if entry is not None and heading is not None:
            selected = takes_all or heading.id in wanted or selection.takes(entry, heading)
            rows += row_of(heading, number, selected)
            if not selected:
                continue
        verdict = verdict_on(file, number, game, b"" if heading is None else heading.digest)
        checked.games += is_game(game)
        checked.findings += verdict.findings
        if verdict.grade is not None:
            checked.grades.append(verdict.grade)
        if entry is None or heading is None:
            continue
        if verdict.aborted:
            checked.aborts.append(abort_of(decode_record(entry.stored, entry.count)))
        if heading.id in wanted:
            checked.candidates.append(Candidate(file, number, entry, heading, verdict.grade))
        if with_excerpts and len(checked.excerpts) < MOST_EXCERPTS:
            checked.excerpts |= {f: excerpt_of(entry, f.event) for f in verdict.findings}
    return checked
