"""Who aborts games, and with how good a hand."""

from collections.abc import Iterable, Sequence
from math import sqrt

import msgspec

from paipu._errors import PaipuError
from paipu.auditor.corpus.game_headers import Player, player_of
from paipu.auditor.game.findings import Aborter
from paipu.core.model.events import Aborted, Sat
from paipu.core.model.hooks.deal_statistics import Deal
from paipu.core.record import Record


class Abort(msgspec.Struct, frozen=True, gc=False):
    player: Player | None
    hands: int = 0
    surplus: float = 0.0  # of their strength over its mean
    variance: float = 0.0


def deals_of(record: Record) -> Sequence[Deal]:
    """The game's deals; none if its events are impossible, which an audit will report."""
    try:
        return record._trusting(record._game.deals, record.rules, record.events)  # type: ignore[no-any-return]
    except PaipuError:
        return ()


def abort_of(record: Record) -> Abort:
    ending = record._ending
    seat = ending.seat if isinstance(ending, Aborted) else None
    sat = next((e for e in record.events if type(e) is Sat and e.seat == seat), None)
    if sat is None:
        return Abort(None)
    # Every deal counts: weak ones are thrown in, so the last is stronger than a fair one.
    deals = [deal for deal in deals_of(record) if not deal.played_out]
    strengths = [deal.measures[0] for deal in deals if deal.measures]
    surplus = sum(each.values[sat.seat] - each.laws[sat.seat].mean for each in strengths)
    variance = sum(each.laws[sat.seat].variance for each in strengths)
    return Abort(player_of(sat), len(strengths), surplus, variance)


class _Sum(msgspec.Struct, gc=False):
    games: int = 0
    hands: int = 0
    surplus: float = 0.0
    variance: float = 0.0


class Aborts:
    def __init__(self) -> None:
        self._sums: dict[Player | None, _Sum] = {}

    def add(self, aborts: Iterable[Abort]) -> None:
        for abort in aborts:
            total = self._sums.setdefault(abort.player, _Sum())
            total.games += 1
            total.hands += abort.hands
            total.surplus += abort.surplus
            total.variance += abort.variance

    def by_player(self) -> tuple[Aborter, ...]:
        """Those who aborted most come first."""
        listed = [
            Aborter(
                player[0] if player else None,
                total.games,
                total.hands,
                total.surplus / sqrt(total.hands * total.variance) if total.variance else None,
                player[1] if player else None,
            )
            for player, total in self._sums.items()
        ]
        return tuple(sorted(listed, key=lambda aborter: -aborter.games))
