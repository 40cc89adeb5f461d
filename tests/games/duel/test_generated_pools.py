"""Pools that Hypothesis makes from the grammar of effects."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import paipu
from paipu.games.duel.bots.judging import Judge
from paipu.games.duel.bots.tactics import AGGRO, best_move
from paipu.games.duel.rules.cards import MOST_EVENTS
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.effects.parser import checked_effects
from paipu.games.duel.rules.effects.targets import TARGETS
from paipu.games.duel.rules.effects.triggers import TRIGGERS
from paipu.games.duel.rules.effects.verbs import VERBS
from paipu.testing import check_game
from tests.games.duel.duels import duel, minion_with, play

MINIONS, SPELLS = 7, 4
NUMBERS = st.integers(1, 3) | st.integers(1, 10)
VALUES = {
    "number": NUMBERS,
    "stats": st.builds("{}/{}".format, st.integers(0, 3), NUMBERS | st.just(999)),
    "keyword": st.sampled_from(list(KEYWORDS)),
    "card": st.integers(0, MINIONS - 1).map("Minion {}".format),
    "nothing": st.just(""),
}


@st.composite
def effects(draw, is_spell):
    """Any words of the tables, less each effect that the parser refuses on this card."""
    kept = ["draw 1"] * is_spell
    for _ in range(draw(st.integers(1, 4))):
        verb = draw(st.sampled_from(list(VERBS.values())))
        when = "" if is_spell else draw(st.sampled_from(list(TRIGGERS))) + ": "
        whom = "" if verb.on == "owner" else " to " + draw(st.sampled_from(list(TARGETS)))
        effect = f"{when}{verb.name} {draw(VALUES[verb.takes])}{whom}"
        try:
            checked_effects("; ".join([*kept, effect]), is_spell=is_spell)
        except paipu.PaipuError:
            continue
        kept.append(effect)
    return kept[is_spell:] or kept


@st.composite
def rules(draw):
    pool = [
        {
            "name": f"Minion {n}",
            "attack": draw(st.integers(0, 4)),
            "health": draw(NUMBERS | st.just(999)),
            "keywords": draw(st.lists(VALUES["keyword"], max_size=2)),
            "effects": draw(effects(False)),
        }
        for n in range(MINIONS)
    ]
    pool += [
        {"name": f"Spell {n}", "kind": "spell", "effects": draw(effects(True))}
        for n in range(SPELLS)
    ]
    pool = [card | {"cost": draw(st.integers(0, 3))} for card in pool]
    return {"pool": pool, "coin": draw(st.booleans()), "mulligan": draw(st.booleans())}


@settings(
    max_examples=settings().max_examples // 15,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.nested_given],  # `check_game` has one
)
@given(rules())
def test_a_generated_pool_conforms(rules):
    check_game("duel", rules=rules, games=1, bots=[])


@given(rules=rules(), seed=st.integers(0, 2**32))
def test_no_generated_pool_hangs_or_raises_and_its_log_audits_clean(rules, seed, tmp_path_factory):
    log = tmp_path_factory.mktemp("pool") / "log"
    assert paipu.simulate("duel", games=3, seed=seed, rules=rules, log=log).games == 3
    assert paipu.audit(log).ok


@settings(max_examples=settings().max_examples // 6)
@given(rules=rules(), seed=st.integers(0, 2**32))
def test_the_bots_finish_a_game_on_any_generated_pool(rules, seed):
    assert paipu.simulate("duel", seed=seed, rules=rules, bots=["rule", "aggro"]).games == 1


def test_a_bot_tries_only_so_many_events_however_long_each_try_is():
    echo = "damaged: damage 1 to all minions; damaged: heal 9 to all minions"
    effects = f"battlecry: damage 1 to target minion; {echo}"
    table = duel([minion_with(effects, 0, 999, name=f"Echo {n}") for n in range(4)])
    play(table, "summon 1")
    counting = Judge(0, 4)
    counting.allow(50)
    best_move(table.state, table.legal(0), AGGRO, counting)
    assert -MOST_EVENTS < counting.events_left <= 0  # one try took it past, and no other followed
