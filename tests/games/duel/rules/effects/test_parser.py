"""Effects as designers type them, and as cards show them."""

import pytest

import paipu
from paipu import PaipuError
from paipu.games.duel import CLASSIC, Healed, Rules
from paipu.games.duel.rules.effects import targets, triggers, verbs, words
from paipu.games.duel.rules.effects.card_text import effects_text
from paipu.games.duel.rules.effects.parser import checked_effects, script_of
from paipu.games.duel.rules.view import text_of
from tests.games.duel.duels import BEAR, FILLERS, FOX, board, duel, minion_with, play, spell


def read(text):
    return checked_effects(text, is_spell=":" not in text and "：" not in text)


@pytest.mark.parametrize(
    ("standard", "spellings"),
    [
        (
            "damage 6 to target",
            [
                "Deal 6 damage to any target.",
                "DAMAGE  6 target;",
                "对目标造成6点伤害",
                "伤害 ６ 到 目标",
            ],
        ),
        (
            "battlecry: heal 2 to target minion; battlecry: draw 1",
            [
                "Battlecry: restore 2 health to a minion\nbattlecry: draw 1 card",
                "战吼：为一个随从恢复2点生命值；战吼：抽一张牌",
                "戰吼：治療 2 目標隨從；戰吼：抽牌 1",
            ],
        ),
        (
            "buff 2/2 to friendly minions",
            ["give your minions +2/+2", "使所有友方随从获得+2/+2", "强化 2/2 我方随从"],
        ),
        ("deathrattle: summon Hatchling", ["Deathrattle: Summon Hatchling", "亡语：召唤Hatchling"]),
        ("freeze enemy minions", ["freeze all enemy minions", "冻结敌方随从", "冰冻全体敌方随从"]),
        ("give freeze to target", ["give target freeze", "使目标获得冰冻"]),
        (
            "turn end: damage 1 to random enemy",
            [
                "At the end of your turn: deal 1 damage to a random enemy",
                "回合结束：对随机敌人造成1点伤害",
            ],
        ),
        ("destroy random enemy minion", ["destroy random enemy", "消灭随机一个敌方随从"]),
        ("draw 1", ["Draw a card."]),
        ("damage 6 to target", ["对一个目标造成6点伤害"]),
        ("gain 2", ["gain 2 crystals this turn", "获得两个水晶"]),
    ],
)
def test_effects_are_read_in_english_or_chinese(standard, spellings):
    assert [read(text) for text in (standard, *spellings)] == [standard] * (1 + len(spellings))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("damge 2 to target", "'damge' is no verb; did you mean 'damage'"),
        ("deathratle: draw 1", "'deathratle' .* did you mean 'deathrattle'"),
        ("爆炸 3", "'爆炸' is no verb; they are 伤害, 治疗"),
        ("damage two to target", "'two' will not do; damage takes a number"),
        ("damage 1.5 to target", "'1.5' will not do"),
        ("damage 0 to target", "'0' is out of range; damage takes from 1 to 999"),
        ("damage 1000 to target", "'1000' is out of range"),
        ("damage 99999999999999 to target", "'99999999999999' will not do"),
        ("draw 11", "'11' is out of range; draw takes from 1 to 10"),
        ("buff -1/2 to target", "'-1/2' is out of range"),
        ("buff 2 to target", "'2' will not do; buff takes an attack and a health"),
        ("damage to target", "'damage' lacks something; damage takes a number"),
        ("summon", "'summon' lacks something; summon takes the name of a minion"),
        ("give wings to target", "'wings' is no keyword; they are taunt, charge"),
        (
            "damage 2 to enemy minion",
            "'enemy minion' is no target; did you mean 'enemy minions' or",
        ),
        ("对一个敌人造成2点伤害", "'敌人' is no target; they are 目标, 目标随从"),
        ("造成3点伤害", "needs a target; they are 目标, "),
        ("gain 2 health", "'health' does not go with gain, which means 'gain N crystals"),
        ("获得2张牌", "'张' does not go with gain"),
        ("Give a minion +2/+0 this turn", "'this turn' does not go with buff"),
        ("Deal 3 damage to any target, then draw 1 card.", "'then' cannot join two effects"),
        ("damage 2", "'damage' needs a target"),
        ("draw 1 to enemy hero", "'enemy hero' will not do; draw is for the card's owner"),
        ("draw 1 twice", "'twice' is a word too many"),
        ("freeze enemy hero", "'enemy hero' is no minion"),
        ("damage 2 to target, draw 1", "'draw' comes after 'damage'; .* put ; between effects"),
        ("battlecry:", "nothing says what happens"),
        ("buff 1/1 to adjacent", "'adjacent' is for a minion, not a spell"),
        ("deathrattle: damage 1 to target", "'target' is chosen only for a battlecry or a spell"),
        ("deathrattle: heal 1 to self", "'self' is dead by then"),
        ("battlecry: draw 1; draw 1", "in 'draw 1', a minion's effect must say when"),
        ("destroy target enemy minion; freeze target friendly minion", "a card has one target"),
        ("__import__('os').system('x')", "is no verb"),
        ("draw 1;" * 7, "at most 6 effects"),
        ("draw 1" + " " * 1000, "at most 1,000 characters"),
        (f"summon {'龙' * 60};" * 2, "at most 300 bytes"),
    ],
)
def test_a_mistake_is_named_by_its_word_with_what_would_do(text, complaint):
    with pytest.raises(PaipuError, match=complaint):
        read(text)


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        (spell("summon Fx"), "card 12 of the pool, effects: unknown card 'Fx'; did you mean 'Fox'"),
        (spell("summon Loop") | {"name": "Loop"}, "'Loop' is a spell; summon a minion"),
        (spell("battlecry: draw 1"), "'battlecry' is for a minion"),
        (spell("draw 1") | {"attack": 2}, "can have no attack, health or keywords"),
        (spell("draw 1") | {"effects": " "}, "needs effects"),
        ({"name": "Bolt", "effects": "draw 1"}, "needs an attack; or make its kind spell"),
        (spell("draw 1") | {"kind": "weapon"}, "kind"),
    ],
)
def test_a_pool_names_the_card_at_fault(entry, complaint):
    with pytest.raises(PaipuError, match=complaint):
        paipu.Table("duel", rules={"pool": [*FILLERS, FOX, entry]})


def test_a_pool_keeps_effects_in_the_standard_spelling_from_a_text_or_a_list():
    pool = [*FILLERS, spell("x") | {"effects": ["抽两张牌", "Freeze a minion"]}]
    card = paipu.Table("duel", rules={"pool": pool}).rules.cards[-1]
    assert (card.kind, card.attack, card.effects) == ("spell", 0, "draw 2; freeze target minion")


@pytest.mark.parametrize(
    ("effects", "english", "chinese"),
    [
        ("draw 1; draw 2", "Draw 1 card, then draw 2 cards.", "抽 1 张牌，然后抽 2 张牌。"),
        (
            "damage 3 to target; freeze target enemy minion",
            "Deal 3 damage to an enemy minion, then freeze it.",
            "对一个敌方随从造成 3 点伤害，然后冻结该目标。",
        ),
        (
            "battlecry: give taunt to adjacent; deathrattle: summon 赤狐",
            "Battlecry: Give adjacent minions taunt. Deathrattle: Summon Red Fox (3/2).",
            "战吼：使相邻随从获得嘲讽。亡语：召唤赤狐（3/2）。",
        ),
    ],
)
def test_card_text_is_made_in_both_languages(effects, english, chinese):
    text = text_of(Rules("classic"), effects)
    assert (text.en, text.zh) == (english, chinese)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_text_of_each_classic_effect_reads_back_as_that_effect(lang):
    for card in CLASSIC:
        for effect in script_of(card.effects).effects:
            if effect.verb.takes != "card" and not (effect.is_aimed and effect.is_for_minions):
                assert read(effects_text(str(effect), lang)) == str(effect)


def test_a_view_has_the_text_of_the_cards_that_it_shows_and_of_no_others():
    table = duel([spell("draw 1"), spell("gain 1")], [spell("draw 2")])
    play(table, "cast 1")
    shown = [[text.effects for text in table.view(seat).texts] for seat in (0, 1, None)]
    assert shown == [["gain 1", "draw 1"], ["draw 2", "draw 1"], ["draw 1"]]


@pytest.fixture
def tables_as_edited(monkeypatch):
    """What is made from the tables on import is made again, as it would be after an edit."""
    yield monkeypatch
    monkeypatch.undo()
    words._vocabulary.cache_clear()


def test_a_verb_a_trigger_and_a_target_are_one_row_each(tables_as_edited):
    def double(resolution, minion, nothing):
        verbs.buff(resolution, minion, (minion.attack, 0))

    verb = verbs.Verb("double", "翻倍", double, "nothing", "minions", "double {whom}", "翻倍{whom}")
    trigger = triggers.Trigger("healed", "受疗", Healed, "When healed", "受到治疗时")
    target = targets.Target(
        "random minion", "随机随从", targets.MINIONS, targets.RANDOM, "one", "某个"
    )
    tables_as_edited.setitem(verbs.VERBS, verb.name, verb)
    tables_as_edited.setitem(targets.TARGETS, target.name, target)
    tables_as_edited.setitem(triggers.TRIGGERS, trigger.name, trigger)
    tables_as_edited.setitem(triggers.TRIGGERS_ON, Healed, [trigger])
    words._vocabulary.cache_clear()
    monk = minion_with("受疗：翻倍随机随从", 3, 5, name="Monk")
    table = duel([monk, spell("damage 1 to target; heal 1 to target")], also=[BEAR])
    play(table, "summon 1; cast 1 on my 1")
    assert board(table, 0) == ["Monk 6/5"]
    assert table.view(0).texts[0].en == "When healed: Double one."
