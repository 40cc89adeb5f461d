import pytest

import paipu
from paipu.core.loading.registry import game_names
from tests.cli.running import paipu_command


def test_a_deal_shows_sorted_hands_with_suits_and_the_kitty():
    outcome = paipu_command("deal", "doudizhu", "--players", "甲，乙, 丙", "--lang=zh", "--seed=1")
    assert outcome.out.splitlines() == [
        "甲：  ♠2 ♠A ♦A ♣K ♦K ♠Q ♣Q ♦Q ♥10 ♦10 ♦9 ♣7 ♠6 ♣6 ♥4 ♦4 ♠3",
        "乙：  小王 ♥2 ♥K ♥Q ♠J ♦J ♣10 ♥9 ♣8 ♠7 ♥7 ♦7 ♥6 ♠5 ♠4 ♥3 ♦3",
        "丙：  大王 ♣2 ♦2 ♥A ♣A ♠K ♥J ♣J ♠9 ♠8 ♥8 ♦8 ♦6 ♥5 ♣5 ♦5 ♣4",
        "底牌：♠10 ♣9 ♣3",
        "甲 先叫分。",
    ]


def test_a_seed_deals_what_it_deals_at_a_table():
    table = paipu.Table("doudizhu", seed=7)
    hands = [list(map(str, table.view(seat).hand)) for seat in range(3)]
    assert paipu_command("deal", "doudizhu", "--seed", 7, "--json").json["hands"] == hands


def test_without_a_seed_deals_differ():
    assert paipu_command("deal", "doudizhu").out != paipu_command("deal", "doudizhu").out


def test_a_landlord_picked_by_chance_holds_the_kitty():
    arguments = ["deal", "doudizhu", "--seed", 2, "--rule", "landlord=random"]
    dealt = paipu_command(*arguments, "--json").json
    assert set(dealt["kitty"]) < set(dealt["hands"][dealt["landlord"]])
    assert f"P{dealt['landlord']} is the landlord" in paipu_command(*arguments).out


def test_verbose_adds_codes_and_counts():
    lines = paipu_command("deal", "doudizhu", "--seed", 1, "--verbose").out.splitlines()
    assert lines[-3].split() == ["codes", "31", "25", "1"]
    assert [count for count in lines[-2].split() if count.endswith("1")] == ["T:1", "9:1", "3:1"]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("game", game_names())
def test_every_game_is_dealt(game, lang):
    outcome = paipu_command("deal", game, "--verbose", "--lang", lang)
    assert outcome.status == 0 and "P1" in outcome.out
    assert paipu_command("deal", game, "--json").json["game"] == game
