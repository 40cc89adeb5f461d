"""Dou Dizhu passes the suite that every game must."""

import pytest

from paipu.testing import check_game


@pytest.mark.parametrize(
    "rules", [{}, {"landlord": "random", "deal": "round_robin"}, {"variant": "botzone"}], ids=str
)
def test_it_conforms_under_each_rule_option(rules):
    check_game("doudizhu", rules=rules, games=4)


def test_it_conforms_with_deals_held_ready():
    check_game("doudizhu", setup={"kitty": "BR2", "redeals": [{"first": 1}]}, games=2, bots=[])
