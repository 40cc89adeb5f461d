"""Win rates by seat, for a run whose seats have different options, such as two decks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import msgspec

from paipu.core.intervals import FEWEST_DEALS, Estimate, WinTally, halves_won, midway
from paipu.core.model.events import Sat

Outcome = tuple[Sequence[int], Sequence[str]]  # a game's scores and roles, by seat
Key = tuple[int, str | None]  # a seat and a role


class SeatResult(msgspec.Struct, frozen=True):
    """A seat in one role, or with `role` of `None` in all. A draw counts as half a win."""

    seat: int
    role: str | None
    games: int
    wins: int
    draws: int
    win_rate: Estimate


def is_matchup(sitters: Iterable[Sat]) -> bool:
    return len({sat.options for sat in sitters}) > 1


class Matchup:
    def __init__(self) -> None:
        self._tallies: dict[Key, WinTally] = defaultdict(WinTally)

    def add_deal(self, outcomes: Iterable[Outcome]) -> None:
        halves: dict[Key, list[int]] = defaultdict(list)
        for scores, roles in outcomes:
            for seat, won in enumerate(halves_won(scores)):
                for role in (None, *roles[seat : seat + 1]):
                    halves[seat, role].append(won)
        for key, each in halves.items():
            self._tallies[key].add_halves(each)

    def results(self) -> tuple[SeatResult, ...]:
        keys = sorted(self._tallies, key=lambda key: (key[0], key[1] or ""))
        return tuple(map(self._result, keys))

    def _result(self, key: Key) -> SeatResult:
        tally = self._tallies[key]
        rate = tally.rate()
        # Two seats and two roles, as first and second: which had more of the better is mere luck.
        by_role = [each for (seat, role), each in self._tallies.items() if seat == key[0] and role]
        is_pair = len(by_role) == len({seat for seat, _ in self._tallies}) == 2
        if key[1] is None and is_pair and all(each.deals >= FEWEST_DEALS for each in by_role):
            rate = midway(by_role[0].rate(), by_role[1].rate())
        return SeatResult(*key, *tally.games_wins_draws(), rate)
