import random

import pytest

import paipu
from paipu.games.doudizhu import Play, classify
from tests.games.doudizhu.house_tables import COMBINATIONS, EVERY_RULE, after, with_wild

GAME = paipu.game("doudizhu")


def encoder_of(**rules):
    return GAME.encoder(GAME.rules_type(**rules))


def part(table, seat, name):
    encoder = GAME.encoder(table.rules)
    return list(encoder.encode(table.view(seat))[encoder.layout[name]])


@pytest.mark.parametrize("rules", [{"showing": True}, EVERY_RULE], ids=str)
def test_house_rules_keep_the_plain_numbers_and_layout(rules):
    plain, house = encoder_of(variant="botzone"), encoder_of(**rules)
    assert house.actions[:49144] == plain.actions
    assert list(map(str, house.actions[49144:49149])) == [
        "call",
        "rob",
        "double",
        "double 4",
        "show",
    ]
    assert plain.layout.items() <= house.layout.items()


def test_a_cap_or_a_counter_changes_no_number():
    assert encoder_of(cap=8, counter=False) is encoder_of()


def test_the_numbers_of_wild_plays_are_pinned():
    encoder = encoder_of(wild=True)
    assert len(encoder.actions) == 11_582_893
    assert [str(encoder.actions[n]) for n in (49149, 49150, -1)] == [
        "33*3",
        "44*4",
        "TTJJQQKKKKAAAA22*AA22",
    ]
    assert encoder.numbers([classify("34567*5")]) == [51764]


def test_each_number_is_one_action_and_each_action_one_number():
    encoder, luck = encoder_of(wild=True), random.Random(1)
    numbers = [*range(49100, 50500), *luck.sample(range(len(encoder.actions)), 300)]
    assert encoder.numbers([GAME.parse(str(encoder.actions[n])) for n in numbers]) == numbers
    assert classify("34567*5") in encoder.actions
    assert Play(2, (), 2) not in encoder.actions
    with pytest.raises(paipu.IllegalAction, match="no action number"):
        encoder_of().numbers([classify("34567*5")])


@pytest.mark.parametrize("rules", [each for each in COMBINATIONS if each["cap"]], ids=str)
def test_every_legal_action_and_view_has_its_numbers(rules):
    table, luck = paipu.Table("doudizhu", seed=5, rules=rules), random.Random(1)
    encoder = GAME.encoder(table.rules)
    while not table.over:
        seat = table.to_act[-1]
        legal = table.legal(seat)
        numbers = encoder.numbers(legal)
        assert len(set(numbers)) == len(legal)
        assert len(encoder.encode(table.view(seat))) == encoder.size
        place = luck.randrange(len(legal))
        assert encoder.actions[numbers[place]] == legal[place]
        table.act(seat, encoder.actions[numbers[place]])


def test_a_plain_plays_number_never_spends_a_wild_card():
    table = with_wild("2", "")
    encoder = GAME.encoder(table.rules)
    with pytest.raises(paipu.IllegalAction, match="lacks 3"):
        table.act(0, encoder.actions[encoder.numbers([classify("33")])[0]])


def test_an_observation_has_each_house_rule_from_its_own_seat():
    table = after("call,rob,pass,rob,1:double", landlord="rob", doubling=True)
    assert [part(table, 1, name) for name in ("calls", "robs", "doubling", "doubles")] == [
        [3, 1, 3],
        [2],
        [1],
        [2, 0, 0],
    ]
    assert part(table, 2, "doubles") == [0, 0, 0]
    table = with_wild("3", "show,AAAA", showing=True)
    assert part(table, 1, "shown") == [0, *[1] * 10, 0, 4, 1, 1]
    assert part(table, 1, "wild") == [1, *[0] * 14]
    assert part(table, 1, "to_beat_wild") == [*[0] * 11, 1, 0, 0, 0]
    assert part(table, 1, "soft_bombs") == [1]
