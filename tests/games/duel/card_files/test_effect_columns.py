"""Spells and effects in card files."""

import json

import pytest

import paipu
from paipu import PaipuError
from paipu.games.duel import READY_DECKS, read_cards, read_deck

HEADER = "name,kind,cost,attack,health,effects\n"
PAWNS = "".join(f"Pawn {n},,1,1,1,\n" for n in range(10))
ICE, HEN = "damage 3 to target; freeze target", "deathrattle: summon Pawn 1"
CSV = f"{HEADER}{PAWNS}Ice,spell,2,,,{ICE}\nHen,minion,2,1,2,{HEN}\n"
CARDS = [
    *[{"name": f"Pawn {n}", "cost": 1, "attack": 1, "health": 1} for n in range(10)],
    {"name": "Ice", "cost": 2, "kind": "spell", "effects": ICE},
    {"name": "Hen", "cost": 2, "attack": 1, "health": 2, "effects": HEN},
]
POOL = [{"attack": 0, "health": 0, "keywords": (), "zh": ""} | card for card in CARDS]
LISTED = [*CARDS[:10], *[card | {"effects": card["effects"].split("; ")} for card in CARDS[10:]]]
FILES = {
    "clean.csv": CSV,
    "zeros.csv": CSV.replace("spell,2,,,", "Spell,2,0,-,"),
    "simplified.csv": CSV.replace(HEADER, "名称,类型,费用,攻击,生命,效果\n")
    .replace("spell", "法术")
    .replace(ICE, "对目标造成3点伤害；冻结目标"),
    "traditional.csv": CSV.replace(HEADER, "名稱,類型,費用,攻擊,生命,效果 (Effects)\n")
    .replace("spell", "法術")
    .replace("minion", "隨從")
    .replace(HEN, "亡語：召喚 Pawn 1"),
    "semicolons-last.csv": CSV.replace(",", ";"),
    "semicolons-quoted.csv": CSV.replace(ICE, f'"{ICE}"').replace("\n", ",\n").replace(",", ";"),
    "lines-in-a-cell.csv": CSV.replace(ICE, '"damage 3 to target\nfreeze target"'),
    "numbered.csv": CSV.replace("effects", "Effect 1,Effect 2").replace(";", ","),
    "text.json": json.dumps(CARDS),
    "lists.json": json.dumps(LISTED),
    "lists.toml": "".join(
        "[[cards]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in card.items())
        for card in LISTED
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_effects_read_alike_however_they_are_saved(name, saved, told):
    assert read_cards(saved(name, FILES[name])) == POOL
    assert told == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("damage", "damge", "line 12, effects: .*'damge' is no verb.*did you mean 'damage'"),
        ("summon Pawn 1", "summon Pwan 1", "line 13, effects: unknown card 'Pwan 1'; did you"),
        ("summon Pawn 1", "summon Ice", "line 13, effects: 'Ice' is a spell"),
        ("deathrattle: ", "", "line 13, effects: .*must say when"),
        ("spell", "spel", "line 12, attack: .*put spell under the header kind"),
        ("spell,2,,", "spell,2,6,", "line 12, attack: 'Ice' is a spell, so it cannot have '6'"),
        (";", ",", "line 12, effects: .*put ; between effects"),
        (HEN, "A loyal bird", "line 13, effects: .*head it notes"),
        ("effects", "技能", "line 13, keywords: .*go under the header effects"),
    ],
)
def test_a_mistake_is_named_by_file_line_and_word(old, new, said, saved):
    with pytest.raises(PaipuError, match=f"c.csv, {said}"):
        read_cards(saved("c.csv", CSV.replace(old, new)))


def test_a_slip_in_the_only_effect_is_not_taken_for_prose(saved):
    with pytest.raises(PaipuError, match=r"line 12, effects: .*'drwa'.*head it notes"):
        read_cards(saved("c.csv", f"{HEADER}{PAWNS}Study,spell,1,,,drwa 1\n"))


@pytest.mark.parametrize("after", ["zh", "notes", "keywords"])
def test_an_effect_never_spills_into_the_next_column(after, saved):
    text = CSV.replace("effects", f"effects,{after}").replace(",", ";")
    with pytest.raises(PaipuError, match=f"line 12, .*column '{after}', since ; also separates"):
        read_cards(saved("c.csv", text))


@pytest.mark.parametrize("effects", [True, ["draw 1", {"draw": 1}], "summon \ud800"])
def test_effects_that_are_not_text_are_refused(effects, saved):
    text = json.dumps([*CARDS, CARDS[10] | {"name": "Odd", "effects": effects}])
    with pytest.raises(PaipuError, match=r"\(card 13\), effects: .* is no effect"):
        read_cards(saved("c.json", text))


def test_two_columns_of_effects_are_not_added_together(saved):
    text = CSV.replace("effects", "effects,效果").replace(HEN, f"{HEN},{HEN}")
    with pytest.raises(PaipuError, match="given twice, under 'effects' and '效果'"):
        read_cards(saved("c.csv", text))


def test_a_column_of_prose_is_passed_over_with_advice(saved, told):
    rows = "Guard,,1,1,1,Never sleeps\nZap,spell,1,,,Deal 2 damage to all enemies.\n"
    pool = read_cards(saved("c.csv", HEADER + PAWNS + rows))
    assert pool == [*POOL[:10], POOL[0] | {"name": "Guard"}]
    assert "head it notes" in told[0] and "line 12: in 'Never sleeps'" in told[0]
    assert told[1:] == ["c.csv: left out, as spells with no effects: line 13 'Zap'"]


def test_effects_under_another_header_are_pointed_out(saved, told):
    read_cards(saved("c.csv", CSV.replace("effects", "effcts")))
    assert told[0] == "c.csv: not played, unless the column is headed effects: 'effcts'"


def test_a_spell_with_no_cost_is_free_and_pointed_out(saved, told):
    assert read_cards(saved("c.csv", CSV.replace("spell,2", "spell,")))[10]["cost"] == 0
    assert told == ["c.csv: spells with no cost, which are free to cast: line 12 'Ice'"]


def test_a_spell_may_be_named_like_a_total(saved):
    rows = "A,spell,1,,,draw 1\nB,spell,1,,,draw 1\nTotal Recall,spell,1,,,draw 2\n"
    assert read_cards(saved("c.csv", HEADER + rows + PAWNS))[2]["name"] == "Total Recall"


def test_a_pool_with_no_effects_stores_neither_of_their_keys(saved):
    pool = read_cards(saved("c.csv", HEADER + PAWNS))
    log = bytes(paipu.Table("duel", rules={"pool": pool}, seed=1).record())
    assert b"Pawn" in log and b"kind" not in log and b"effects" not in log


def test_a_deck_is_read_against_the_classic_pool(saved):
    names = list(READY_DECKS["hunter"])
    assert read_deck(saved("d.txt", "\n".join(names)), pool="classic") == names
