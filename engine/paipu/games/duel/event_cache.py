"""The commonest events that hold no card, each made only once. There is no rule here."""

from typing import Any

from paipu._ext.core.memo import Memo
from paipu.core.model.events import shared
from paipu.games.duel.rules.events import Damaged, TurnBegan, TurnEnded

_ENDINGS = (shared(TurnEnded(0)), shared(TurnEnded(1)))
_BEGINNINGS = Memo(lambda key: shared(TurnBegan(key & 1, key >> 1)))
# From the lowest bit: the seat, three bits of place, four of amount, and the health.
_DAMAGE = Memo(lambda key: shared(Damaged(key & 1, key >> 1 & 7, key >> 4 & 15, key >> 8)))


def turn_ended(seat: int) -> Any:
    return _ENDINGS[seat]


def turn_began(seat: int, crystals: int) -> Any:
    return _BEGINNINGS.get(crystals << 1 | seat)


def damaged(seat: int, place: int, amount: int, health: int) -> Any:
    if place >> 3 or amount >> 4 or health >> 5:
        return Damaged(seat, place, amount, health)
    return _DAMAGE.get(health << 8 | amount << 4 | place << 1 | seat)
