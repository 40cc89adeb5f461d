"""Actions and views as numbers. Models are trained on these, so neither may ever be reordered."""

from paipu._errors import PaipuError
from paipu.core.model.hooks.encoder import Encoder
from paipu.games.duel.action_table import ACTIONS
from paipu.games.duel.rules.cards import FULL_BOARD, FULL_HAND
from paipu.games.duel.rules.view import View

# Listed here, so that a new hero or keyword does not shift the cells after it.
_HEROES = ("priest", "hunter", "summoner")
_KEYWORDS = ("taunt", "charge", "shield", "freeze")
_CARD, _MINION, _HERO = 8, 9, 11
_LAYOUT = (
    ("hand", (FULL_HAND + 1) * _CARD),
    ("my_hero", _HERO),
    ("my_board", FULL_BOARD * _MINION),
    ("enemy_hero", _HERO),
    ("enemy_board", FULL_BOARD * _MINION),
    ("turns", 1),
)


class DuelEncoder(Encoder):
    def __init__(self) -> None:
        super().__init__(ACTIONS, _LAYOUT)

    def encode(self, view: View) -> bytearray:
        if view.seat is None:
            raise PaipuError("only a seat's view can be encoded, not a spectator's")
        cells: list[int] = []
        for card in view.hand:
            cells += 1, card.cost, card.attack, card.health
            cells += [keyword in card.keywords for keyword in _KEYWORDS]
        cells += [0] * _CARD * (FULL_HAND + 1 - len(view.hand))
        for seat in (view.seat, 1 - view.seat):
            hero, board = view.heroes[seat], view.boards[seat]
            cells += [hero.name == name for name in _HEROES]
            cells += hero.health, hero.crystals, hero.full_crystals, hero.power_used, hero.fatigue
            cells += view.hand_sizes[seat], view.deck_sizes[seat], view.turn == seat
            for minion in board:
                cells += 1, minion.attack, minion.health, minion.damage, minion.ready, minion.frozen
                cells += minion.taunt, minion.shield, "freeze" in minion.card.keywords
            cells += [0] * _MINION * (FULL_BOARD - len(board))
        return bytearray([min(cell, 255) for cell in (*cells, view.turns)])


def encoder(rules: object) -> DuelEncoder:
    return DuelEncoder()
