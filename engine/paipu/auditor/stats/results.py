"""What `paipu stats` reports."""

from typing import Literal

import msgspec

from paipu.auditor.game.findings import Finding
from paipu.core.intervals import Estimate

Outcome = Literal["alarm", "fine", "too few games to tell"]
TOO_FEW: Outcome = "too few games to tell"


class Test(msgspec.Struct, frozen=True):
    """`effect` and `detectable` are shares of the expectation: 0.02 is 2% more than is fair."""

    game: str
    subject: str
    player: str | None
    deals: int
    outcome: Outcome
    observed: float | None  # for a table, in the cell that is farthest off
    expected: float | None
    cell: str | None
    effect: float | None
    detectable: float | None  # the least effect that so many deals would show 4 times in 5
    p: float | None
    adjusted: float | None  # for all the tests that were run; an alarm if below the level
    player_id: str | None = None  # `None` where `player` is a name


class Result(msgspec.Struct, frozen=True):
    """The results of a player, seat or role in finished games. A win is a score above zero."""

    game: str
    of: str
    games: int
    wins: int
    points: int
    mean: float
    error: float | None  # the standard error of the mean
    player_id: str | None  # `None` where `of` is a name, a seat or a role


class Tablemate(msgspec.Struct, frozen=True):
    game: str
    player: str
    games: int
    share: float  # of the chosen player's finished games
    flow: float  # the points that went from this tablemate to the chosen player, net
    mean_with: float  # the chosen player's mean score
    mean_without: float | None
    player_id: str | None
    of: str  # the chosen player, since several may answer to one name or id
    of_id: str | None


class Performance(msgspec.Struct, frozen=True):
    """How a player placed in whole matches, and what they did in every hand that ended."""

    game: str
    of: str
    player_id: str | None
    matches: int
    places: tuple[int, ...]  # how often first, second and so on
    mean_place: float | None
    hands: int
    counts: dict[str, int]  # by the game's name for each thing, the hands in which they did it
    rates: dict[str, float]  # the same, as shares of `hands`


class WinRate(msgspec.Struct, frozen=True):
    """Of the seats that had a trait. A game counts once for each, and a draw as half a win."""

    game: str
    category: str
    of: str
    games: int
    wins: int
    draws: int
    win_rate: Estimate


class Statistics(msgspec.Struct, frozen=True):
    ok: bool
    verdict: Outcome
    level: float
    games: int
    aborted: int
    deals: int
    repeated_deals: int  # left out, so that a duplicate match does not look like a bad shuffle
    arranged_deals: int
    tests_run: int
    shuffle: tuple[Test, ...]
    luck: tuple[Test, ...]  # every alarm, and then the few that came nearest
    aborts: tuple[Test, ...]
    players: tuple[Result, ...]
    seats: tuple[Result, ...]
    roles: tuple[Result, ...]
    tablemates: tuple[Tablemate, ...]
    names: dict[str, str]  # of the players who go by an id
    findings: tuple[Finding, ...]  # the games that could not be read
    versions: dict[str, list[int]]  # of each game's rules, whose results are added together
    without_deals: tuple[str, ...]  # the names of the games that have no `deals` hook
    performance: tuple[Performance, ...] = ()
    partial_matches: int = 0  # whose hands count, but which give no placing and no result
    win_rates: tuple[WinRate, ...] = ()
    capped_categories: dict[str, list[str]] = {}  # by game, those with too many traits to keep
