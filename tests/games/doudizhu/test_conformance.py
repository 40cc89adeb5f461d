"""Dou Dizhu passes the suite that every game must."""

import pytest

from paipu.testing import check_game
from tests.games.doudizhu.house_tables import COMBINATIONS, EVERY_RULE


@pytest.mark.parametrize(
    "rules", [{}, {"landlord": "random", "deal": "round_robin"}, {"variant": "botzone"}], ids=str
)
def test_it_conforms_under_each_rule_option(rules):
    check_game("doudizhu", rules=rules, games=4)


def test_it_conforms_with_deals_held_ready():
    check_game("doudizhu", setup={"kitty": "BR2", "redeals": [{"first": 1}]}, games=2, bots=[])


@pytest.mark.parametrize("rules", COMBINATIONS, ids=str)
def test_it_conforms_under_every_combination_of_house_rules(rules):
    check_game("doudizhu", rules=rules, games=1, bots=[])


@pytest.mark.parametrize("variant", ["standard", "botzone"])
def test_its_bots_conform_under_all_the_house_rules(variant):
    check_game(
        "doudizhu", rules=EVERY_RULE | {"variant": variant}, setup={"wild_rank": "7"}, games=2
    )
