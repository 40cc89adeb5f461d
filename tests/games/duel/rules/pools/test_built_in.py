"""The built-in pools."""

from hashlib import sha256

import msgspec

import paipu
from paipu.games.duel import CLASSIC, READY_DECKS, STARTER
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.effects.parser import checked_effects, script_of
from paipu.games.duel.rules.effects.targets import TARGETS
from paipu.games.duel.rules.effects.triggers import TRIGGERS
from paipu.games.duel.rules.effects.verbs import VERBS


def test_the_starter_pool_covers_all_costs_and_keywords_in_both_languages():
    assert len({each.name for each in STARTER}) == len({each.zh for each in STARTER}) == 40
    assert {each.cost for each in STARTER} == set(range(11))
    assert {word for each in STARTER for word in each.keywords} == set(KEYWORDS)


def test_the_classic_pool_and_its_decks_never_change_since_audit_deals_from_them():
    assert (
        sha256(paipu.to_json((CLASSIC, READY_DECKS)).encode()).hexdigest()[:16]
        == "15b1278b27bddef5"
    )


def test_the_classic_pool_has_the_starter_cards_and_every_kind_of_effect():
    effects = [effect for card in CLASSIC for effect in script_of(card.effects).effects]
    assert (CLASSIC[:40], len(CLASSIC)) == (STARTER, 101)
    assert {effect.verb for effect in effects} == set(VERBS.values())
    assert {effect.trigger for effect in effects} == {None, *TRIGGERS.values()}
    assert {effect.target for effect in effects} == {None, *TARGETS.values()}
    for card in CLASSIC:
        assert checked_effects(card.effects, is_spell=card.kind == "spell") == card.effects


def test_the_starter_pool_never_changes_since_audit_deals_old_games_from_it():
    stored = [msgspec.structs.asdict(card) for card in STARTER]
    assert {(each.pop("kind"), each.pop("effects")) for each in stored} == {("minion", "")}
    assert sha256(paipu.to_json(stored).encode()).hexdigest()[:16] == "351e06b8dbf9629c"
