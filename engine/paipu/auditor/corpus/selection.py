"""Picks games out by player, time and id."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

import msgspec

from paipu._arguments import checked_text
from paipu._errors import PaipuError
from paipu._words import quoted
from paipu.auditor.corpus.game_headers import GameHeader, header_of, sitters_of
from paipu.core.model.events import Sat
from paipu.core.storage.stored_games import StoredGame
from paipu.formats.results import GameInFile
from paipu.formats.stores import StoreReader, every_game, games_with_ids
from paipu.system.dates import time_from

_YEAR_OR_MONTH = re.compile(r"(\d{4})(?:[-/.年](\d\d?))?[年月]?")


class Selection(msgspec.Struct, frozen=True):
    """Times are in milliseconds, from `since` up to but not including `until`."""

    player: str | None = None
    since: int | None = None
    until: int | None = None
    ids: tuple[str, ...] = ()  # whole, or their first digits

    def takes(self, game: StoredGame, header: GameHeader | None) -> bool:
        """A game too damaged to judge is selected, so that a filter never hides damage."""
        if header is None or game.damage is not None:  # it may have swallowed later games
            return True
        if self.ids and not header.id.startswith(self.ids):
            return False
        if self.since is not None or self.until is not None:
            at = header.opened.at
            if at is None or (self.since is not None and at < self.since):
                return False
            if self.until is not None and at >= self.until:
                return False
        if self.player is None:
            return True
        if self.player.encode() not in game.stored:
            return False
        sitters = sitters_of(game)
        return sitters is None or any(map(self.names, sitters))

    @property
    def store_reader(self) -> StoreReader:
        """Reads no more of a store than it must to give every game that is selected."""
        return partial(games_with_ids, self.ids) if self.ids else every_game

    def names(self, sat: Sat) -> bool:
        return self.player in (sat.name, sat.player_id)

    def keeps(self, item: GameInFile) -> bool:
        game = item[2]
        if self == EVERYTHING or not isinstance(game, StoredGame):
            return True
        return self.takes(game, header_of(game))


EVERYTHING = Selection()


def selection_of(
    player: str | None, since: str | None, until: str | None, ids: Iterable[str] | None
) -> Selection:
    """From what a user typed. A year, month or day stands for the whole of it."""
    start = None if since is None else _period(since, "--since")[0]
    end = None if until is None else _period(until, "--until")[1]
    if start is not None and end is not None and start >= end:
        raise PaipuError(f"--since {quoted(since)} is later than --until {quoted(until)}")
    player = None if player is None else checked_text(player, "--player")
    return Selection(player, start, end, tuple(map(_id, ids or ())))


def start_of(text: str, option: str) -> int:
    """The first millisecond of the year, month, day or time that a user typed."""
    return _period(text, option)[0]


def names_an_id(digits: str) -> bool:
    """Whether it is a game's id, or enough of its first digits to pick a game by."""
    return re.fullmatch("[0-9a-f]{6,16}", digits) is not None


def _id(text: str) -> str:
    digits = text.strip().lower()
    if not names_an_id(digits):
        raise PaipuError(
            f"--game is a game's id, or its first 6 or more digits, not {quoted(text)}; "
            "paipu games lists them"
        )
    return digits


def _period(text: str, option: str) -> tuple[int, int]:
    with suppress(ValueError, OverflowError):
        if (span := _span(text)) is not None:
            return round(span[0].timestamp() * 1000), round(span[1].timestamp() * 1000)
    raise PaipuError(
        f"{option} is a date or time such as 2025-03-31, 2025-03 or 2025-03-31T20:00+08:00 "
        f"(UTC unless it says), not {quoted(text)}"
    )


def _span(text: str) -> tuple[datetime, datetime] | None:
    if found := _YEAR_OR_MONTH.fullmatch(unicodedata.normalize("NFKC", text).strip()):
        start = datetime(int(found[1]), int(found[2] or 1), 1, tzinfo=UTC)
        if found[2]:
            return start, (start + timedelta(days=31)).replace(day=1)
        return start, start.replace(year=start.year + 1)
    if (read := time_from(text)) is None:
        return None
    start, has_time = read
    return start, start + (timedelta(seconds=1) if has_time else timedelta(days=1))
