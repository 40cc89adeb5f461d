"""Actions and views as numbers. Models are trained on these, so neither may ever be reordered."""

from paipu._errors import PaipuError
from paipu.core.arrays.encoders import as_rules
from paipu.core.model.hooks.encoder import Encoder
from paipu.games.duel.action_table import ACTIONS, effect_actions
from paipu.games.duel.bots.row_writer import HEROES, KEYWORDS, DuelWriter
from paipu.games.duel.rules.cards import FULL_BOARD, FULL_HAND, OPENING_HAND, Card
from paipu.games.duel.rules.mulligan import answers
from paipu.games.duel.rules.options import Rules
from paipu.games.duel.rules.view import View

_CARD, _MINION, _HERO = 8, 9, 11
_LAYOUT = (
    ("hand", (FULL_HAND + 1) * _CARD),
    ("my_hero", _HERO),
    ("my_board", FULL_BOARD * _MINION),
    ("enemy_hero", _HERO),
    ("enemy_board", FULL_BOARD * _MINION),
    ("turns", 1),
)
_EFFECTS_LAYOUT = (
    ("hand_cards", (FULL_HAND + 1) * 3),
    ("my_cards", FULL_BOARD * 3),
    ("enemy_cards", FULL_BOARD * 3),
    ("mulligan", 1),
    ("first", 1),
)


class DuelEncoder(Encoder):
    _paipu_writer = DuelWriter

    def __init__(self) -> None:
        super().__init__(ACTIONS, _LAYOUT)

    def encode(self, view: View) -> bytearray:
        if view.seat is None:
            raise PaipuError("only a seat's view can be encoded, not a spectator's")
        cells: list[int] = []
        for card in view.hand:
            cells += 1, card.cost, card.attack, card.health
            cells += [keyword in card.keywords for keyword in KEYWORDS]
        cells += [0] * _CARD * (FULL_HAND + 1 - len(view.hand))
        for seat in (view.seat, 1 - view.seat):
            hero, board = view.heroes[seat], view.boards[seat]
            cells += [hero.name == name for name in HEROES]
            cells += hero.health, hero.crystals, hero.full_crystals, hero.power_used, hero.fatigue
            cells += view.hand_sizes[seat], view.deck_sizes[seat], view.turn == seat
            for minion in board:
                cells += 1, minion.attack, minion.health, minion.damage, minion.ready, minion.frozen
                cells += minion.taunt, minion.shield, "freeze" in minion.keywords
            cells += [0] * _MINION * (FULL_BOARD - len(board))
        return bytearray([min(cell, 255) for cell in (*cells, view.turns)])


class EffectsEncoder(DuelEncoder):
    """A card is known by its place in the pool, from 1, as two cells: the high byte and the low."""

    _paipu_writer = DuelWriter

    def __init__(self, rules: Rules) -> None:
        actions = (*ACTIONS, *effect_actions(), *answers(OPENING_HAND + 1))
        Encoder.__init__(self, actions, (*_LAYOUT, *_EFFECTS_LAYOUT))
        self._places = {card: place for place, card in enumerate(rules.cards, 1)}

    def encode(self, view: View) -> bytearray:
        cells = super().encode(view)
        assert view.seat is not None
        for card in view.hand:
            cells += bytes([*self._known_as(card), card.kind == "spell"])
        cells += bytes(3 * (FULL_HAND + 1 - len(view.hand)))
        for board in (view.boards[view.seat], view.boards[1 - view.seat]):
            for minion in board:
                cells += bytes([*self._known_as(minion.card), minion.effects != ""])
            cells += bytes(3 * (FULL_BOARD - len(board)))
        return cells + bytes([view.phase == "mulligan", view.first == view.seat])

    def _known_as(self, card: Card) -> tuple[int, int]:
        return divmod(self._places.get(card, 0), 256)


def encoder(rules: object) -> DuelEncoder:
    rules = as_rules(Rules, rules)
    return EffectsEncoder(rules) if rules._has_effects or rules.mulligan else DuelEncoder()
