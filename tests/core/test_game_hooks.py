"""What a game gets from the core when it offers nothing of its own."""

import paipu


def test_a_rematch_keeps_the_rules():
    table = paipu.Table("doudizhu", rules={"landlord": "random"}, seed=1)
    following = paipu.game("doudizhu").rematch(table.rules, table.state)
    assert following["landlord"] == "random"
    assert paipu.Table("doudizhu", rules=following).rules == table.rules


def test_no_event_invites_claims():
    table = paipu.Table("doudizhu", seed=1)
    assert not any(map(paipu.game("doudizhu").invites_claims, table.events))
