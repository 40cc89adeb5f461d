"""Who aborts games, and with how good a hand."""

from collections.abc import Iterable, Sequence
from math import sqrt

import msgspec

from paipu._errors import PaipuError
from paipu.auditor.findings import Aborter
from paipu.auditor.headings import Player, player_of
from paipu.core.deals import Deal
from paipu.core.events import Aborted, Sat
from paipu.core.record import Record


class Abort(msgspec.Struct, frozen=True, gc=False):
    player: Player | None
    surplus: float | None = None  # of the hand's strength over its mean; `None` with no deal
    variance: float = 0.0


def deals_of(record: Record) -> Sequence[Deal]:
    """None for events that no game could produce; it is for audit to say what is wrong there."""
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
    deals = deals_of(record)
    if not deals or not deals[-1].measures:
        return Abort(player_of(sat))
    strength = deals[-1].measures[0]
    law = strength.laws[sat.seat]
    return Abort(player_of(sat), strength.values[sat.seat] - law.mean, law.variance)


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
            if abort.surplus is not None:
                total.hands += 1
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
