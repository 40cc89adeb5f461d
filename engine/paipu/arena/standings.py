"""Adds up an arena's games: by bot, and by the role that it had."""

from collections import defaultdict
from collections.abc import Sequence

import msgspec

from paipu._errors import PaipuError
from paipu.arena.matchup import Matchup, SeatResult
from paipu.core.intervals import Estimate, Tally

_MOST_LISTED = 100


class Result(msgspec.Struct, frozen=True):
    """One game. Each tuple is by seat; a forfeited game has winners, but no scores."""

    bots: tuple[str, ...]
    roles: tuple[str, ...]
    won: tuple[bool, ...]
    scores: tuple[int, ...] | None
    forfeiter: int | None
    reason: str


class Standing(msgspec.Struct, frozen=True):
    """A bot in one role, or with `role` of `None` in all. Each game that it sat in counts once."""

    bot: str
    role: str | None
    games: int
    win_rate: Estimate
    score: Estimate | None  # over the games that were played to the end
    forfeits: int


class Forfeit(msgspec.Struct, frozen=True):
    number: int  # of the game, counted from 1
    bot: str
    seat: int
    reason: str


class Standings(msgspec.Struct, frozen=True):
    game: str
    seed: str | None  # as text; `None` if it was given as bytes
    games: int
    deals: int
    decided: Estimate  # the share of games played to a win
    standings: tuple[Standing, ...]  # by fewest forfeits, and then by mean score
    forfeits: tuple[Forfeit, ...]  # each bot's first hundred
    endless: int  # games stopped at the limit of events, which nobody wins
    matchup: tuple[SeatResult, ...] = ()  # only where the seats' options differ

    def of(self, bot: str, role: str | None = None) -> Standing:
        rows = {(row.bot, row.role): row for row in self.standings}
        if (bot, role) not in rows:
            raise PaipuError(f"no standing is for {(bot, role)}; there are: {list(rows)}")
        return rows[bot, role]


Key = tuple[str, str | None]  # a bot and a role
# A bot's seats share one game's weight. This divides by any number up to 16, so shares are whole.
_PARTS = 720720


class Scorer:
    def __init__(self, *, by_seat: bool = False) -> None:
        self._by_seat, self._matchup = by_seat, Matchup()
        self.games = self._endless = 0
        self._decided = Tally()
        self._wins: dict[Key, Tally] = defaultdict(Tally)
        self._scores: dict[Key, Tally] = defaultdict(Tally)
        self._forfeited: dict[Key, int] = defaultdict(int)
        self._forfeits: list[Forfeit] = []

    def add_deal(self, results: Sequence[Result]) -> None:
        wins: dict[Key, list[int]] = defaultdict(list)
        scores: dict[Key, list[int]] = defaultdict(list)
        for result in results:
            self.games += 1
            self._endless += result.scores is None and result.forfeiter is None
            for key, seats in _seats_by_key(result).items():
                share = _PARTS // len(seats)
                wins[key].append(share * sum(result.won[seat] for seat in seats))
                if result.scores is not None:
                    scores[key].append(share * sum(result.scores[seat] for seat in seats))
                self._forfeited[key] += result.forfeiter in seats
            seat = result.forfeiter
            if seat is not None and self._forfeited[result.bots[seat], None] <= _MOST_LISTED:
                self._forfeits.append(Forfeit(self.games, result.bots[seat], seat, result.reason))
        for tallies, added in ((self._wins, wins), (self._scores, scores)):
            for key, parts in added.items():
                tallies[key].add(sum(parts), _PARTS * len(parts))
        decided = [result.scores is not None and any(result.won) for result in results]
        self._decided.add(sum(decided), len(decided))
        if self._by_seat:
            self._matchup.add_deal([(each.scores, each.roles) for each in results if each.scores])

    def standings(self, game: str, seed: str | None) -> Standings:
        rows = {key: self._standing(key) for key in self._wins}

        def rank(key: Key) -> tuple[int, float, float, str, str]:
            overall = rows[key[0], None]
            score = 0.0 if overall.score is None else overall.score.mean
            return overall.forfeits, -score, -overall.win_rate.mean, key[0], key[1] or ""

        ranked = tuple([rows[key] for key in sorted(rows, key=rank)])
        decided, forfeits = self._decided, tuple(self._forfeits)
        figures = decided.rate(), ranked, forfeits, self._endless, self._matchup.results()
        return Standings(game, seed, self.games, decided.deals, *figures)

    def _standing(self, key: Key) -> Standing:
        wins = self._wins[key]
        score = self._scores[key].mean() if key in self._scores else None
        return Standing(*key, wins.count // _PARTS, wins.rate(), score, self._forfeited[key])


def _seats_by_key(result: Result) -> dict[Key, list[int]]:
    seats: dict[Key, list[int]] = defaultdict(list)
    for seat, bot in enumerate(result.bots):
        seats[bot, None].append(seat)
        if result.roles:
            seats[bot, result.roles[seat]].append(seat)
    return seats
