"""The search bot plays its guesses out without the rules, so here it is held to them."""

import pytest

import paipu
from paipu._ext.doudizhu.hands import counts_of
from paipu.games.doudizhu import Pass, Play
from paipu.games.doudizhu.bots.rollout import Rollout
from tests.support import play_on


@pytest.mark.parametrize("variant", ["standard", "botzone"])
def test_a_rollout_is_a_legal_game_with_the_winner_that_it_claims(variant):
    for seed in range(40):
        table = paipu.Table("doudizhu", seed=seed, rules={"landlord": "random", "variant": variant})
        state = play_on(table, seed, most=seed % 8).state
        hands = tuple(map(counts_of, state.hands))
        rollout = Rollout(state.landlord, state.variant, state.leader, state.to_beat, state.turn)
        for seat, counts in rollout.moves(hands):
            table.act(seat, Play(counts) if counts else Pass())
        assert (rollout.unaided(hands) > 0) == (table.scores[state.turn] > 0)
