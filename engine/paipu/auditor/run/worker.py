"""A worker's part of an audit: checks a batch of games, and notes what later checks will need."""

import msgspec

from paipu.auditor.across.aborts import Abort, abort_of
from paipu.auditor.across.game_index import row_of
from paipu.auditor.across.series import LinkedGame, linked_game
from paipu.auditor.corpus.game_headers import header_of
from paipu.auditor.corpus.selection import EVERYTHING, Selection
from paipu.auditor.game.checks import is_game, verdict_on
from paipu.auditor.game.excerpts import MOST_EXCERPTS, Excerpt, excerpt_of
from paipu.auditor.game.findings import Finding
from paipu.auditor.proofs.receipts import AuditedGame
from paipu.core.record import decode_record
from paipu.core.storage.stored_games import StoredGame
from paipu.formats.results import GameInFile, Skipped


class CheckedBatch(msgspec.Struct):
    """What a worker learns from one batch."""

    games: int = 0
    findings: list[Finding] = []
    grades: list[str] = []
    aborts: list[Abort] = []
    rows: list[tuple[str, bytearray]] = []
    linked: list[LinkedGame] = []
    with_receipts: list[AuditedGame] = []
    excerpts: dict[Finding, Excerpt] = {}
    skipped: list[str] = []


def check_batch(
    selection: Selection, wanted: frozenset[str], with_excerpts: bool, items: list[GameInFile]
) -> CheckedBatch:
    checked, takes_all = CheckedBatch(), selection == EVERYTHING
    for file, number, game in items:
        if type(game) is Skipped:
            checked.skipped.append(file)
            continue
        if not checked.rows or checked.rows[-1][0] != file:
            rows = bytearray()
            checked.rows.append((file, rows))
        header = header_of(game) if type(game) is StoredGame else None
        if type(game) is StoredGame and header is not None:
            selected = takes_all or header.id in wanted or selection.takes(game, header)
            if game.table is None:
                rows += row_of(header, number, selected)
                if header.opened.meta is not None:
                    checked.linked += linked_game(file, number, game, header, selected)
            if not selected:
                continue
        verdict = verdict_on(file, number, game, b"" if header is None else header.digest)
        checked.games += is_game(game)
        checked.findings += verdict.findings
        if verdict.grade is not None:
            checked.grades.append(verdict.grade)
        if type(game) is not StoredGame or header is None:
            continue
        if verdict.aborted:
            checked.aborts.append(abort_of(decode_record(game.stored, game.count)))
        if header.id in wanted:
            checked.with_receipts.append(AuditedGame(header.id, file, number, game, verdict.grade))
        if with_excerpts and len(checked.excerpts) < MOST_EXCERPTS:
            faults = [f for f in verdict.findings if f.code != "unsupported"]
            checked.excerpts |= {f: excerpt_of(game, f.event) for f in faults}
    return checked
