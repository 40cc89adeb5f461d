"""Tells a player whether a log is the game that they were shown."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING

import msgspec

from paipu.auditor.game.findings import Finding, ReceiptCheck
from paipu.auditor.proofs.receipt_files import KeptReceipts
from paipu.core.model.events import Event, Revealed, Sat
from paipu.core.model.fairness import Receipt
from paipu.core.record import any_record
from paipu.core.storage.codec import Undecodable, is_closed, opening_of, split_events
from paipu.core.storage.stored_games import StoredGame

if TYPE_CHECKING:
    from paipu.auditor.proofs.keys import PublicKey


class AuditedGame(msgspec.Struct, frozen=True):
    """A game with the id that a receipt names. `grade` is `None` if it has findings."""

    id: str
    file: str
    number: int
    stored_game: StoredGame
    grade: str | None


def check_receipts(
    kept: KeptReceipts, with_receipts: Sequence[AuditedGame], key: PublicKey | None
) -> tuple[ReceiptCheck, list[Finding]]:
    signed = key is not None and all(signature for _, signature in kept.receipts)
    shown = ReceiptCheck(kept.source, kept.id, len(kept.receipts), signed)
    for number, (receipt, signature) in enumerate(kept.receipts, 1):
        if key is not None and signature and not key.signed_receipt(receipt, signature):
            words = f"receipt {number} was not signed by this key, so it shows nothing"
            forged = Finding("receipt_forged", kept.source, kept.id, 0, words, 0)
            return msgspec.structs.replace(shown, signed=False), [forged]
    if not with_receipts:
        words = "the game that these receipts are for is not in the log, or is still in play"
        return shown, [Finding("receipt_no_game", kept.source, kept.id, 0, words, 0)]
    # Tables given one seed share an id, and any of them may be the player's.
    outcomes = [_against(kept, game, shown) for game in with_receipts]
    return max(outcomes, key=lambda outcome: (outcome[0].matches, outcome[0].events))


def _against(
    kept: KeptReceipts, game: AuditedGame, shown: ReceiptCheck
) -> tuple[ReceiptCheck, list[Finding]]:
    stored_game = game.stored_game
    opened = opening_of(stored_game.stored)
    commitment = None if opened is None else opened.commitment
    running, reach = sha256(), {}
    for count, piece in enumerate(split_events(stored_game.stored, stored_game.count), 1):
        running.update(piece)
        reach[running.hexdigest()] = count
    covered = [reach.get(receipt.digest, 0) for receipt, _ in kept.receipts]
    shown = msgspec.structs.replace(shown, events=max(covered))

    def mismatch(event: int, words: str) -> tuple[ReceiptCheck, list[Finding]]:
        return shown, [Finding("receipt_mismatch", game.file, kept.id, event, words, game.number)]

    def commits_otherwise(receipt: Receipt) -> bool:
        return receipt.commitment not in (None, commitment.hex() if commitment else None)

    if any(commits_otherwise(receipt) for receipt, _ in kept.receipts):
        return mismatch(0, f"its commitment is not the one in {kept.source}")
    if 0 in covered:
        which = f"receipt {covered.index(0) + 1} of {len(covered)} in {kept.source}"
        event = min(shown.events, stored_game.count - 1)
        return mismatch(event, f"the log departs, here or later, from {which}")
    events: Sequence[Event] = ()
    with suppress(Undecodable):
        events = any_record(stored_game.stored, stored_game.count)._events
    seat = _seat_of_nonce(kept, events)
    if kept.nonce is not None and seat is None:
        return mismatch(0, f"the nonce in {kept.source} is not the one that the seat sat down with")
    grade = game.grade
    # A server that knows the nonce can send a receipt for any earlier point of the game.
    early = covered if kept.promise is None else [reach.get(kept.promise, 0)]
    if grade == "consistent" and seat is not None and _bound_before_reveal(events, seat, early):
        grade = "verified"
    whole = is_closed(stored_game.stored) and shown.events >= stored_game.count - 1
    return msgspec.structs.replace(shown, matches=True, whole=whole, deal=grade), []


def _seat_of_nonce(kept: KeptReceipts, events: Sequence[Event]) -> int | None:
    if kept.nonce is None:
        return None
    hashes = {sha256(kept.nonce.encode(errors="replace")).digest()}
    with suppress(ValueError):
        hashes.add(sha256(bytes.fromhex(kept.nonce)).digest())
    seats = [e.seat for e in events if type(e) is Sat and e.nonce_hash in hashes]
    return next((seat for seat in seats if kept.seat in (None, seat)), None)


def _bound_before_reveal(events: Sequence[Event], seat: int, covered: list[int]) -> bool:
    """Whether a receipt fixed the seed and every nonce's hash while this nonce was still secret."""
    seated = max(place for place, event in enumerate(events) if type(event) is Sat)
    reveals = {event.seat: place for place, event in enumerate(events) if type(event) is Revealed}
    owing = [e.seat for e in events if type(e) is Sat and e.nonce_hash is not None]
    dealt = all(owed in reveals for owed in owing)
    return dealt and any(seated < count <= reveals[seat] for count in covered)
