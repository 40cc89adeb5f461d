import pytest

import paipu
from paipu.games.doudizhu.bots.house.wagers import doublings_left
from tests.games.doudizhu.rules.test_rules import after

BOTS = ["rule", "search@16"]
STRONG = {"hands": ["3456789TJQKA2222B", None, None], "kitty": "AAR", "first": 0}
WEAK = {"hands": ["333 44 5 77 88 9 JJ QQ K A", None, None], "kitty": "7JA", "first": 0}


def choice(name, table, seat=0):
    bot = paipu.bot("doudizhu", name, 1)
    for event in table.events_for(seat) if hasattr(bot, "observe") else ():
        bot.observe(event)
    return str(bot.choose(table.view(seat), table.legal(seat)))


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(
    ("moves", "first", "rules", "wager"),
    [
        ("", 0, {"landlord": "rob"}, "call"),
        ("call", 2, {"landlord": "rob"}, "rob"),
        ("bid 3", 0, {"doubling": True}, "double 4"),
        ("bid 3", 2, {"doubling": True}, "double 4"),
        ("bid 3", 0, {"showing": True}, "show"),
    ],
)
def test_a_strong_hand_raises_the_stake_and_a_weak_one_does_not(bot, moves, first, rules, wager):
    assert choice(bot, after(moves, STRONG | {"first": first}, **rules)) == wager
    weak = choice(bot, after(moves, WEAK | {"first": first}, **rules))
    assert weak not in ("call", "rob", "double", "double 4", "show")


@pytest.mark.parametrize("bot", BOTS)
def test_nobody_doubles_or_shows_at_the_cap(bot):
    assert choice(bot, after("bid 3", STRONG, doubling=True, cap=3)) == "pass"
    assert choice(bot, after("bid 3", STRONG, showing=True, cap=3)) != "show"
    assert choice(bot, after("bid 3", STRONG, showing=True, cap=4)) == "show"


def test_a_peasant_who_doubled_to_the_cap_gains_nothing_from_a_bomb():
    table = after("bid 3,pass,double 4,pass", doubling=True, cap=12)
    assert [doublings_left(table.view(seat), 3) for seat in range(3)] == [2, 0, 2]
