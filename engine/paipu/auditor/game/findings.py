"""What an audit reports."""

import msgspec

from paipu._words import printable

# A code keeps its meaning for good: programs act on them.
CODES = {
    "damaged": "bytes in the log fail their checksum or are not a frame",
    "torn_tail": "the log ends in a write that was cut short",
    "over_limit": "a frame, a game or an archive is larger than its limit",
    "malformed": "the bytes are sound, but are not the events of a game",
    "unsupported": (
        "the game, its version of the rules, or the format's version is not installed; "
        "or someone else's record is of rules that paipu lacks"
    ),
    "wrong_digest": "the events do not match the digest that closes them",
    "wrong_commitment": "the seed and rules do not match the commitment",
    "wrong_nonce": "a nonce is not the one promised, or comes at the wrong time",
    "wrong_deal": "what chance decided does not follow from the seed",
    "out_of_turn": "a seat acted when it was not its turn",
    "not_held": "a seat used cards that it did not hold",
    "illegal_action": "the rules do not allow the action",
    "unreadable_action": "someone else's record has text that is no action",
    "wrong_events": "an action is legal, but something else follows from it",
    "wrong_scores": "the result is not the one that the rules give",
    "after_end": "events follow the end of the game",
    "unfinished": "the game neither ended nor was aborted",
    "unreadable_game": "a game in a text, JSON or foreign file cannot be read",
    "unreadable_file": "a file, or the rest of one, cannot be read or is of no known format",
}
# These take more than one game's own bytes to find.
WIDER_CODES = {
    "duplicate_game": "a game is a byte-for-byte copy of an earlier one",
    "seed_reused": "a seed that should have been drawn anew is an earlier game's",
    "id_reused": "two games with different seeds have one id",
    "seal_missing": "a key was given, and the log has no seal",
    "seal_invalid": "the seal cannot be read, or the key did not sign it",
    "game_changed": "a game is not the one that was sealed in its place",
    "game_removed": "a sealed game is gone",
    "game_added": "a game that was never sealed stands among those that were",
    "game_reordered": "a sealed game has been moved",
    "log_cut": "sealed games are gone from the end of the log",
    "unsealed": "a game was begun or finished after the seal was made",
    "archive_missing": "a store's games were moved to a log that is not among those audited",
    "game_missing": "the game before this one in its series is not among those audited",
    "receipt_no_game": "the game that a receipt names is not in the log",
    "receipt_mismatch": "the log is not the game that a receipt or nonce was for",
    "receipt_forged": "a receipt's signature was not made by the key",
}


class Finding(msgspec.Struct, frozen=True):
    code: str
    file: str
    game: str | None  # its id; `None` where damage has taken that too
    event: int  # the place in `record.events`
    message: str
    number: int  # the game's place in its file, counted from 1; 0 if it has none, or is not counted
    action: int | None = None  # counted from 1, where an action is at fault
    place: str | None = None  # in a file that is not a log: "line 12"

    @property
    def where(self) -> str:
        if self.game is None and (self.place or self.code == "unreadable_file"):
            return self.file + (f", game {self.number}, {self.place}" if self.place else "")
        if not self.number:
            return self.file + (f", game {printable(self.game)}" if self.game else "")
        game = f"game {self.number}" + (f" ({printable(self.game)})" if self.game else "")
        game += f", {self.place}" if self.place else ""
        return f"{self.file}, {game}, event {self.event}"

    def __str__(self) -> str:
        return f"{self.where}: {self.code}: {self.message}"


def only_unsupported(findings: list[Finding]) -> bool:
    """Whether nothing is known against a game, except that it is not installed."""
    return all(finding.code == "unsupported" for finding in findings)


class Aborter(msgspec.Struct, frozen=True):
    player: str | None  # `None` where the abort names no seat
    games: int
    hands: int  # that they were dealt in those games, redeals included
    strength: float | None  # of those hands on average, in standard deviations from a fair one
    player_id: str | None = None  # `None` where `player` is a name


class Sealed(msgspec.Struct, frozen=True):
    """A seal that the key did sign. Findings say whether the log still fits it."""

    file: str
    games: int
    sealed: str


class ReceiptCheck(msgspec.Struct, frozen=True):
    """What one player's receipts say of one game."""

    source: str
    game: str
    receipts: int
    signed: bool  # all of them, by the key that was given
    matches: bool = False
    events: int = 0  # how many of the game's events they cover
    whole: bool = False
    deal: str | None = None  # its grade, where they match and the game has no finding


class Report(msgspec.Struct, frozen=True):
    ok: bool
    games: int
    findings: tuple[Finding, ...]
    aborted: int
    deals: dict[str, int]  # the games with no finding of their own, by the grade of their deal
    withheld: int = 0  # a store's games that are still in play, and were not looked at
    aborts: tuple[Aborter, ...] = ()
    seals: tuple[Sealed, ...] = ()
    receipts: tuple[ReceiptCheck, ...] = ()
    repeated_seeds: int = 0  # games whose given seed an earlier game had, which is not reported
