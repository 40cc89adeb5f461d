"""Runs an audit: hands the games to workers, and then makes the checks that look across games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path

import msgspec

from paipu.auditor.across.aborts import Aborts
from paipu.auditor.across.game_index import GameIndex
from paipu.auditor.across.repeats import Repeat, repeats_in
from paipu.auditor.across.series import LinkedGame, series_findings
from paipu.auditor.corpus.batches import IN_THIS_PROCESS, Workers
from paipu.auditor.corpus.selection import EVERYTHING, Selection
from paipu.auditor.game.excerpts import MOST_EXCERPTS, Excerpt, excerpt_of
from paipu.auditor.game.findings import Finding, Report, Sealed
from paipu.auditor.proofs.receipt_files import KeptReceipts
from paipu.auditor.proofs.receipts import check_receipts
from paipu.auditor.run.worker import check_batch
from paipu.auditor.stores.audited_stores import AuditedStores
from paipu.formats.results import GameInFile
from paipu.log.sources import FilePath


class Coordinator:
    """`run` it once. Only selected games are replayed, but all count for seals and repeats."""

    def __init__(
        self,
        selection: Selection = EVERYTHING,
        key: FilePath | None = None,
        receipts: Sequence[KeptReceipts] = (),
        seals: Mapping[str, Path] | None = None,
        *,
        with_excerpts: bool = False,
        on_batch: Callable[[list[Finding]], None] | None = None,
        on_repeat: Callable[[Repeat], None] | None = None,
    ) -> None:
        """`on_batch` is given each batch's findings as it is done; for `on_repeat`, see repeats."""
        self._on_batch, self._on_repeat = on_batch, on_repeat
        self._key, self._receipts, self._seals = None, receipts, seals or {}
        if key is not None:
            from paipu.auditor.proofs.keys import PublicKey

            self._key = PublicKey(key)
        self._wanted = frozenset(kept.id for kept in receipts)
        self._work = partial(check_batch, selection, self._wanted, with_excerpts)
        self.excerpts: dict[Finding, Excerpt] = {}
        self.skipped: list[str] = []
        self.stores = AuditedStores()  # whose `read` is to give the games of each store

    def run(
        self,
        items: Iterable[GameInFile],
        workers: Workers = IN_THIS_PROCESS,
        stores: Iterable[str] = (),
        withheld: Callable[[], int] = int,
    ) -> Report:
        """Each of `stores` needs a seal, even with no games. `withheld` counts games in play."""
        for store in stores:
            self.stores.add(store)
        linked: list[LinkedGame] = []
        index, aborts, grades = GameIndex(), Aborts(), Counter[str]()
        games, findings, with_receipts = 0, [], []
        for checked in workers.map(self._work, items):
            games += checked.games
            findings += checked.findings
            linked += checked.linked
            with_receipts += checked.with_receipts
            self.skipped += checked.skipped
            grades.update(checked.grades)
            aborts.add(checked.aborts)
            for file, rows in checked.rows:
                index.add(file, bytes(rows))
            if len(self.excerpts) < MOST_EXCERPTS:
                self.excerpts |= checked.excerpts
            if self._on_batch is not None:
                self._on_batch(checked.findings)
        across, given_seeds = repeats_in(index, self._wanted, self._on_repeat)
        seal_findings, seals = self._check_seals(index)
        findings = self.stores.with_table_findings(findings, seal_findings)
        across += seal_findings
        doubted = {finding.game for finding in across if finding.code != "unsealed"}
        # A player is handed one game, and not the rest of its series.
        across += series_findings(linked, index, self.stores.digests, whole=not self._receipts)
        shown = []
        for kept in self._receipts:
            named = [game for game in with_receipts if game.id == kept.id]
            if kept.id in doubted:
                named = [msgspec.structs.replace(game, grade=None) for game in named]
            outcome, faults = check_receipts(kept, named, self._key)
            shown.append(outcome)
            across += faults
            for fault, game in product(faults, named):
                if (fault.file, fault.number) == (game.file, game.number):
                    self.excerpts[fault] = excerpt_of(game.stored_game, fault.event)
        verified = len({outcome.game for outcome in shown if outcome.deal == "verified"})
        grades += Counter(consistent=-verified, verified=verified)
        aborters = aborts.by_player()
        return Report(
            not findings and not across,
            games,
            (*findings, *across),
            sum(aborter.games for aborter in aborters),
            dict(sorted(grades.items())),
            withheld(),
            aborters,
            tuple(seals),
            tuple(shown),
            given_seeds,
        )

    def _check_seals(self, index: GameIndex) -> tuple[list[Finding], list[Sealed]]:
        logs = {file for file, _ in index.files()}
        sealed = [name.removesuffix(".seal") for name in self.skipped if name.endswith(".seal")]
        self.skipped = [name for name in self.skipped if not name.endswith(".seal")]
        if self._key is None:
            return [], []
        from paipu.auditor.proofs.seal_checks import check_seals

        for file in dict.fromkeys([*sealed, *self.stores.by_name]):
            if file not in logs:
                index.add(file, b"")  # its games are all gone
        # A player is handed one game, and not the seal of the store that it came from.
        required = not self._receipts or bool(self._seals)
        return check_seals(index, self._key, self._seals, self.stores.by_name, required=required)
