"""What the duel's terminal draws, and what it makes of its flags."""

import io

import pytest
from rich.cells import cell_len
from rich.console import Console

import paipu
from paipu import PaipuError
from paipu.games.duel import STARTER
from tests.games.duel.duels import card, duel, names, pass_turns, play

GAME = paipu.game("duel")
TERMINAL = GAME.terminal()
NAMES = ["甲", "乙"]


def drawn(picture):
    console = Console(file=io.StringIO(), width=80)
    console.print(picture)
    return console.file.getvalue()


def words(picture):
    return [" ".join(line.split()) for line in drawn(picture).splitlines()]


def test_the_table_shows_both_sides_with_the_viewers_below():
    table = duel([card("Fox", 3, 4), card("Cat", 1, 1)], [card("Bear", 2, 5, "taunt")])
    play(table, "summon 1; summon 1 at 2; end; summon 1; end; attack 2 1")
    lines = words(TERMINAL.table(table.view(0), NAMES, "en"))
    assert lines[0] == "乙 (hunter) health 30/30 crystals 0/2 hand 3 deck 26"
    assert lines[3] == "1 Bear 2/4 taunt 1 damage"
    assert "turn 3: 甲" in lines[4]
    assert lines[5:7] == ["1 Fox 3/4 ready", "甲 (hunter) health 30/30 crystals 3/3 hand 3 deck 25"]
    assert lines[8:11] == ["graveyard 1: Cat", "Hand", "1 Filler 0 cost 10 1/1"]


def test_the_table_warns_of_fatigue_and_of_the_forced_discard():
    table = duel()
    pass_turns(table, 52)
    text = drawn(TERMINAL.table(table.view(0), NAMES, "en"))
    assert "deck 0 (next draw costs 1)" in text
    assert "甲 must discard a card" in text


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_replay_shows_both_hands_and_a_spectator_neither(lang):
    table = duel([card("Fox", 1, 1)], [card("Bear", 1, 1)])
    exposed = drawn(TERMINAL.exposed(table.state, NAMES, lang))
    watched = drawn(TERMINAL.table(table.view(None), NAMES, lang))
    assert [(name in exposed, name in watched) for name in ("Fox", "Bear")] == [(True, False)] * 2
    assert max(map(cell_len, exposed.splitlines())) <= 80


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("name", ["=1+1", "[red]x", "[/x]", ":smile:", "\x1b[2Jx", "a\u202eb"])
def test_a_cards_name_stays_text(name, lang):
    table = duel([card(name, 1, 1, "charge")] * 3, [card("Bear", 2, 5)])
    play(table, "summon 1; summon 1; end; summon 1; end; attack 1 1")
    shown = name if name.isprintable() else ascii(name)[1:-1]
    pictures = [
        (TERMINAL.table(table.view(0), NAMES, lang), 3),  # board, graveyard and hand
        (TERMINAL.exposed(table.state, NAMES, lang), 3),
        (TERMINAL.deal(table.state, NAMES, lang, True).picture, 1),
        (TERMINAL.hand(None, table.rules, {}, lang).picture, 1),
    ]
    for picture, times in pictures:
        assert drawn(picture).count(shown) == times
    told = [GAME.describe(e, lang, NAMES) for e in table.events if isinstance(e, GAME.event_types)]
    assert all(line.isprintable() for line in told)
    assert shown in told[-1]


def test_hand_checks_a_deck_and_shows_its_cost_curve(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("\n".join(names(STARTER[:10]) * 3))
    shown = TERMINAL.hand(None, GAME.rules_type(), {"deck": str(path)}, "en")
    assert shown.data["curve"] == dict.fromkeys(range(11), 0) | {0: 3, 1: 15, 2: 12}
    lines = words(shown.picture)
    assert lines[:2] == ["A legal deck: 30 cards, mean cost 1.3", "3x Firefly cost 0 1/1"]
    assert "2 12 ############" in lines


def test_hand_looks_up_cards_by_name():
    shown = TERMINAL.hand("red fox，门神", GAME.rules_type(), {}, "en")
    assert names(shown.data["cards"]) == ["Red Fox", "Door God"]
    with pytest.raises(PaipuError, match="random pool"):
        TERMINAL.hand(None, GAME.rules_type("random"), {}, "en")


def test_the_flags_become_rules_and_options(tmp_path):
    (tmp_path / "c").write_text("name,atk,hp\n" + "".join(f"C{n},1,1\n" for n in range(10)))
    (tmp_path / "d").write_text("".join(f"C{n},3\n" for n in range(10)))
    flags = {"cards": str(tmp_path / "c"), "deck": str(tmp_path / "d"), "hero": "牧师"}
    rules, options = TERMINAL.configure(flags, {})
    table = paipu.Table("duel", rules=rules, options=[options, None], setup={"shuffle": False})
    assert table.view(0).heroes[0].name == "priest"
    assert names(table.view(0).hand[:3]) == ["C0"] * 3
    assert TERMINAL.configure({}, {}) == ({}, {})
    assert list(TERMINAL.questions("zh")[0].answers) == ["priest", "hunter", "summoner"]


def spell(name, effects):
    return {"name": name, "kind": "spell", "cost": 0, "effects": effects}


HEN = card("Hen", 1, 2, "taunt") | {"effects": "deathrattle: draw 1"}


def test_the_board_shows_a_minion_as_it_now_is():
    feast = spell("Feast", "buff 2/3 to target; give shield to target")
    table = duel([HEN, feast, spell("Hush", "silence target")])

    def lines():
        return words(TERMINAL.table(table.view(0), NAMES, "en"))

    assert "1 Hen cost 0 1/2 taunt Deathrattle: Draw 1 card." in lines()
    assert "3 Hush cost 0 spell Silence a minion." in lines()
    play(table, "summon 1; cast 1 on my 1")
    assert lines()[5:7] == [
        "1 Hen 3/5 taunt shield resting, buffed +2/+3",
        "Deathrattle: Draw 1 card.",
    ]
    play(table, "cast 1 on my 1")
    assert lines()[5] == "1 Hen 1/2 resting, silenced"
    assert "Deathrattle" not in " ".join(lines())


@pytest.mark.parametrize(("lang", "last"), [("en", "Draw 7 cards."), ("zh", "抽 7 张牌。")])
def test_long_card_text_is_wrapped_and_a_replay_shows_it_for_both_hands(lang, last):
    effects = "; ".join(["turn start: damage 1 to random enemy minion"] * 5 + ["damaged: draw 7"])
    table = duel([], [card("Sage", 1, 1) | {"effects": effects}])
    text = drawn(TERMINAL.exposed(table.state, NAMES, lang))
    assert max(map(cell_len, text.splitlines())) <= 80
    assert "".join(last.split()) in "".join(text.split())


def test_a_draw_is_shown_as_one():
    table = duel([spell("Doom", "damage 30 to my hero; damage 30 to enemy hero")])
    play(table, "cast 1")
    assert " a draw " in drawn(TERMINAL.table(table.view(0), NAMES, "en"))


def test_the_mulligan_says_what_to_type_and_nothing_of_the_other_answer():
    table = paipu.Table("duel", rules={"mulligan": True, "coin": True}, setup={"first": 0})

    def screens():
        return [drawn(TERMINAL.table(table.view(seat), NAMES, "en")) for seat in (0, 1, None)]

    before = screens()
    assert "甲 will start" in before[1] and "swap 1 3" in before[1]
    assert len(TERMINAL.offered(table.legal(1))) == 16
    table.act(0, "swap 1")
    assert "Waiting" in screens()[0] and screens()[1:] == before[1:]


def test_among_many_moves_each_minion_is_offered_at_one_place():
    table = duel([card(f"Gnat {n}", 1, 1) for n in range(8)])
    pass_turns(table, 8)
    play(table, "summon 1; summon 1; summon 1")
    expected = ["end", *[f"summon {slot} at 4" for slot in range(1, 6)], "power"]
    legal = table.legal(0)
    assert [*map(str, TERMINAL.offered(legal))] == expected
    assert TERMINAL.offered([*map(str, legal)]) == expected  # as a server gives them
