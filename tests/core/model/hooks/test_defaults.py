"""What a game gets from the core when it offers nothing of its own, and what ours do alike."""

from functools import reduce

import pytest

import paipu
from tests.support import BUILT_IN_GAMES, play_on

GAMES = pytest.mark.parametrize("name", BUILT_IN_GAMES)


@GAMES
def test_there_are_no_scores_in_mid_game(name):
    with pytest.raises(paipu.PaipuError, match="until the game is over"):
        paipu.game(name).scores(paipu.Table(name).state)


@GAMES
def test_a_tables_events_fold_into_its_state(name):
    game, table = paipu.game(name), play_on(paipu.Table(name, seed=1, clock=lambda: 0))
    assert reduce(game.apply, table.events, game.initial(table.rules)) == table.state


def test_a_rematch_keeps_the_rules():
    table = paipu.Table("doudizhu", rules={"landlord": "random"}, seed=1)
    following = paipu.game("doudizhu").rematch(table.rules, table.state, 1)
    assert following["landlord"] == "random"
    assert paipu.Table("doudizhu", rules=following).rules == table.rules


def test_no_event_invites_claims():
    table = paipu.Table("doudizhu", seed=1)
    assert not any(map(paipu.game("doudizhu").invites_claims, table.events))
