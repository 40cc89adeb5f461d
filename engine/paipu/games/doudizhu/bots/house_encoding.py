"""What the house rules add to the numbers of actions and views. Neither may ever be reordered."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu.core.arrays.encoders import as_rules
from paipu.core.model.hooks.encoder import Encoder
from paipu.games.doudizhu.bots.encoding import plain_encoder
from paipu.games.doudizhu.bots.ranks import by_rank
from paipu.games.doudizhu.bots.row_writer import CALL_CELLS, DouDizhuWriter
from paipu.games.doudizhu.bots.wild_numbers import WildNumbers
from paipu.games.doudizhu.rules.actions import Play
from paipu.games.doudizhu.rules.house.actions import HOUSE_ACTIONS
from paipu.games.doudizhu.rules.options import Rules
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import RANKS

_LAYOUT = (
    ("calls", 3),
    ("robs", 1),
    ("doubling", 1),
    ("doubles", 3),
    ("shown", 15),
    ("wild", 15),
    ("to_beat_wild", 15),
    ("soft_bombs", 1),
)


class HouseEncoder(Encoder):
    """Botzone's plays keep their numbers under any variant, so that the later ones do too."""

    _paipu_writer = DouDizhuWriter

    def __init__(self) -> None:
        self._plain = plain_encoder("botzone")
        layout = [(name, run.stop - run.start) for name, run in self._plain.layout.items()]
        super().__init__((*self._plain.actions, *HOUSE_ACTIONS), (*layout, *_LAYOUT))

    def encode(self, view: View) -> bytearray:
        cells = self._plain.encode(view)
        assert view.seat is not None
        seats, factors = [(view.seat + step) % 3 for step in range(3)], dict(view.factors)
        cells += bytes([CALL_CELLS[view.calls[seat]] for seat in seats])
        cells += bytes([_doublings(factors.get("robs", 1)), view.phase == "doubling"])
        cells += bytes([view.doubles[seat] or 0 for seat in seats])
        cells += by_rank(counts_of(mask_of(view.shown or ())))
        cells += bytes([rank == view.wild for rank in RANKS])
        cells += by_rank(0 if view.to_beat is None else view.to_beat.wild or 0)
        cells.append(_doublings(factors.get("soft bombs", 1)))
        return cells


class WildEncoder(HouseEncoder):
    _paipu_writer = DouDizhuWriter

    def __init__(self) -> None:
        super().__init__()
        self.actions = self._wild = WildNumbers(self.actions)

    def numbers(self, actions: Iterable[Any]) -> list[int]:
        listed = super().numbers
        return [
            self._wild.number_of(action)
            if type(action) is Play and action.wild
            else listed([action])[0]
            for action in actions
        ]


def encoder(rules: object) -> Encoder:
    rules = as_rules(Rules, rules)
    if rules.wild or rules.doubling or rules.showing or rules.landlord == "rob":
        return _house_encoder(rules.wild)
    return plain_encoder(rules.variant)


@cache
def _house_encoder(is_wild: bool) -> Encoder:
    return WildEncoder() if is_wild else HouseEncoder()


def _doublings(factor: int) -> int:
    return factor.bit_length() - 1
