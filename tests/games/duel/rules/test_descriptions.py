"""Events in words."""

import paipu
from tests.games.duel.duels import card, duel, play

GAME = paipu.game("duel")
NAMES = ["甲", "乙"]


def test_a_fight_is_told_event_by_event():
    table = duel([card("Moth", 1, 2, "freeze") | {"zh": "蛾"}], [card("Bear", 2, 5)])
    fight = play(table, "summon 1; end; summon 1; end; attack 1 1")
    assert [GAME.describe(event, "en", NAMES) for event in fight] == [
        "甲's Moth attacks Bear",
        "乙's minion 1 takes 1 damage (4 left)",
        "乙's minion 1 is frozen",
        "甲's minion 1 takes 2 damage (0 left)",
        "甲's Moth dies",
    ]
    assert GAME.describe(fight[-1], "zh", NAMES) == "甲 的蛾阵亡"
