"""What a seat at a server keeps of each game, and the check of the game's log against it."""

import os
from hashlib import sha256
from pathlib import Path
from typing import Any

import paipu
from paipu._errors import PaipuError
from paipu._words import say
from paipu.cli.terminal import console
from paipu.core.model.events import CORE_EVENTS
from paipu.core.record import Record
from paipu.system.atomic_file import saving

# A later game of a series is checked without the game before it.
_NOT_FAULTS = ("unsupported", "game_missing")


class Evidence:
    """One game's. `nonce` becomes `None` if the seat is dealt in without it."""

    def __init__(self) -> None:
        self.seat = 0
        self.nonce: bytes | None = os.urandom(32)
        self.nonce_hash = sha256(self.nonce).hexdigest()
        self.promise: dict[str, Any] | None = None  # the receipt held when the nonce was given
        self.receipts: list[dict[str, Any]] = []

    def document(self) -> dict[str, Any]:
        nonce = None if self.nonce is None else self.nonce.hex()
        secret = {"seat": self.seat, "nonce": nonce, "promise": self.promise}
        return secret | {"receipts": self.receipts}


class ReceiptFile:
    """A line for each game. With no path, nothing is saved."""

    def __init__(self, path: Path | None) -> None:
        if path is not None:
            if os.path.lexists(path):
                raise PaipuError(f"{path} exists; keep each game's receipts in a new file")
            with saving(path, replace=False):
                pass  # fails now, and not in mid-game, if it cannot be written
        self._path = path
        self._lines: dict[Evidence, bytes] = {}

    def save(self, evidence: Evidence) -> None:
        if self._path is not None:
            self._lines[evidence] = paipu.to_json(evidence.document()).encode() + b"\n"
            with saving(self._path, replace=True) as file:
                file.write(b"".join(self._lines.values()))


def checked(log: bytes, evidence: Evidence, table: str | None, game: str, lang: str) -> Record:
    """Checks the log against the seat's nonce and receipts, without trusting the server."""
    report = paipu.audit(log, receipts=evidence.document())
    is_sound = all(f.code in _NOT_FAULTS and f.game == table for f in report.findings)
    record = next(paipu.read(log)) if is_sound and report.games == 1 else None
    if unread := [finding for finding in report.findings if finding.code == "malformed"]:
        raise PaipuError(
            f"the log of game {table} cannot be checked: {unread[0].message}. "
            "If the server's paipu is newer than this one, upgrade; otherwise the log is faulty"
        )
    if record is None or (record.id, record.game) != (table, game):
        raise PaipuError(f"the log of game {table} does not match what this seat was shown")
    if not record.installed:
        english = (
            "The log matches your receipts, but its deal and moves are unchecked: "
            f"version {record.version} of {record.game} is not installed here."
        )
        chinese = f"牌谱与回执一致；本机没有第 {record.version} 版规则，未核对发牌和出牌。"
        console.show(say(lang, english, chinese), "yellow")
    elif not all(isinstance(event, CORE_EVENTS) for event in record.events):
        [grade] = report.deals
        _show_grade(grade, evidence, table, lang)
    return record


def _show_grade(grade: str, evidence: Evidence, table: str | None, lang: str) -> None:
    if grade == "verified":
        english = "Checked: the log matches your receipts, and the deal follows from your nonce."
        chinese = "已核对：牌谱与你的回执一致，发牌用到了你的随机数。"
        console.show(say(lang, english, chinese), "dim")
    elif grade == "consistent" and evidence.nonce is None:
        english = (
            "The log matches your receipts, but the deal is not verified: "
            "it was made before you came, without a nonce of yours."
        )
        chinese = "牌谱与你的回执一致；但发牌时你尚未入座，没有用到你的随机数，因此无法验证发牌。"
        console.show(say(lang, english, chinese), "yellow")
    else:
        raise PaipuError(
            f"the server could have chosen the deal of game {table}: "
            f"it is {grade}, and not verified by this seat's nonce"
        )
