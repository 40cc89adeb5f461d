"""Counts what is on the table, in units of which a crystal buys about 5."""

from paipu.games.duel.rules.state import Minion, Side

CARD_WORTH = 8  # of any card in hand


def body_worth(minion: Minion, turns: int) -> int:
    """Without its triggers."""
    attack = minion.attack * (3 + minion.shield - (minion.frozen_until > turns))
    return 2 + attack + 2 * minion.health + minion.taunt


def ready_attack(side: Side, turns: int) -> int:
    total = 0
    for minion in side.board:
        total += minion.attack * minion.can_attack(turns)
    return total


def taunting_health(side: Side) -> int:
    """Roughly how much attack it takes to get past the side's taunts."""
    total = 0
    for minion in side.board:
        total += minion.taunt * (minion.health + 2 * minion.shield)
    return total
