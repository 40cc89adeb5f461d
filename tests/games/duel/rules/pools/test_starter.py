"""The starter pool."""

from hashlib import sha256

import msgspec

import paipu
from paipu.games.duel import STARTER
from paipu.games.duel.rules.effects.keywords import KEYWORDS


def test_the_starter_pool_covers_all_costs_and_keywords_in_both_languages():
    assert len({each.name for each in STARTER}) == len({each.zh for each in STARTER}) == 40
    assert {each.cost for each in STARTER} == set(range(11))
    assert {word for each in STARTER for word in each.keywords} == set(KEYWORDS)


def test_the_starter_pool_never_changes_since_audit_deals_old_games_from_it():
    stored = [msgspec.structs.asdict(card) for card in STARTER]
    assert {(each.pop("kind"), each.pop("effects")) for each in stored} == {("minion", "")}
    assert sha256(paipu.to_json(stored).encode()).hexdigest()[:16] == "351e06b8dbf9629c"
