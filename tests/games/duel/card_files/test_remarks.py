"""Nothing in a card or deck file is passed over in silence."""

import json

import pytest

from paipu import PaipuError
from paipu.games.duel import read_cards, read_deck

NAMES = [f"Pawn {n}" for n in range(10)]
HEADER = "name,attack,health,notes\n"
ROWS = "".join(f"{name},1,2,\n" for name in NAMES)
CARDS = [{"name": name, "attack": 1, "health": 2} for name in NAMES]
LIST = "".join(f"3 {name}\n" for name in NAMES)
PASSED = "passed over as titles, comments or totals: "


def names_in(path):
    return [card["name"] for card in read_cards(path)]


def test_a_clean_file_gets_no_notice(saved, told):
    read_deck(saved("d.txt", LIST), read_cards(saved("c.csv", HEADER + "\n,,\n" + ROWS)))
    assert told == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Draft,2\n" + HEADER + ROWS, "line 1 'Draft,2'"),
        ("Sorted away,1,1\n" + HEADER + ROWS, "line 1 'Sorted away,1,1'"),
        (HEADER + "# to do, later\n" + ROWS, "line 2 '# to do,later'"),
        ("# name,atk,hp,cost\n" + HEADER + ROWS, "line 1 '# name,atk,hp,cost'"),
        (HEADER + ROWS + HEADER, "line 12 'name,attack,health,notes'"),
        (HEADER + ROWS + "Sum,10,20", "line 12 'Sum,10,20'"),
        (HEADER + "Grand Total,10,20\n" + ROWS, "line 2 'Grand Total,10,20'"),
        (HEADER + ROWS.replace("Pawn 4", "小计,4,8\nPawn 4"), "line 6 '小计,4,8'"),
        (HEADER + ROWS + "Total (10 cards),10,20", "line 12 'Total (10 cards),10,20'"),
        (f"cost,{HEADER}{ROWS.replace('Pawn', '1,Pawn')},Total,10,20", "line 12 ',Total,10,20'"),
        (HEADER + "---,---,---\n" + ROWS, "line 2 '---,---,---'"),
        (HEADER + ROWS + "合計:,10", "line 12 '合計:,10'"),
    ],
)
def test_a_row_that_is_no_card_is_named(text, said, saved, told):
    assert names_in(saved("c.csv", text)) == NAMES
    assert told == [f"c.csv: {PASSED}{said}"]


def test_a_long_notice_is_cut_short(saved, told):
    read_cards(saved("c.csv", HEADER + "# x\n" * 100 + ROWS))
    assert told[0].endswith("line 21 '# x' and 80 more")


def test_a_card_may_be_named_like_a_comment_or_a_total(saved, told):
    pool = read_cards(saved("c.csv", HEADER + ROWS + "# 1 Fan,2,2\nSum,3,4\n"))
    assert [card["name"] for card in pool] == [*NAMES, "# 1 Fan", "Sum"]
    assert told == [
        "c.csv: read as cards, not as comments or totals: line 12 '# 1 Fan', line 13 'Sum'"
    ]
    deck = [*NAMES[:8], "# 1 Fan", "Sum"]
    for text in (
        "\n".join(name for name in deck for _ in range(3)),
        "\n".join(f"{name} x3" for name in deck),
        "\n".join(["name,count", *(f"{name},3" for name in deck)]),
    ):
        assert read_deck(saved("d.txt", text), pool)[::3] == deck
    assert len(told) == 1


@pytest.mark.parametrize(("name", "numbers"), [("Gesamt", "10,20"), ("Total (9)", "9,18")])
def test_a_row_with_only_the_sums_or_the_name_of_a_total_is_pointed_out(name, numbers, saved, told):
    assert names_in(saved("c.csv", f"{HEADER}{ROWS}{name},{numbers}\n")) == [*NAMES, name]
    assert told == [f"c.csv: read as cards, not as comments or totals: line 12 '{name}'"]


def test_a_slip_in_the_first_card_is_not_taken_for_more_of_the_title(saved):
    with pytest.raises(PaipuError, match="line 2: unknown card 'Pwan 0'"):
        read_deck(saved("d.txt", "Pawn rush\n" + LIST.replace("Pawn 0", "Pwan 0")), CARDS)


def test_a_title_is_not_blamed_for_a_short_deck(saved, told):
    with pytest.raises(PaipuError, match="27"):
        read_deck(saved("d.txt", "Pawn rush\n" + LIST.replace("3 Pawn 9\n", "")), CARDS)
    assert told == [f"d.txt: {PASSED}line 1 'Pawn rush'"]


@pytest.mark.parametrize(("header", "kind"), [("卡牌类型", "法术牌"), ("Card Type", "Secrets")])
def test_a_spell_is_known_by_its_other_names(header, kind, saved):
    text = HEADER.replace("notes", header) + ROWS + f"Zap,6,1,{kind}\n"
    assert names_in(saved("c.csv", text)) == NAMES


def test_a_hash_outside_the_name_always_makes_a_comment(saved, told):
    text = "id," + HEADER + "#,Old,1,1\n" + ROWS.replace("Pawn", "7,Pawn")
    assert names_in(saved("c.csv", text)) == NAMES
    assert told[0] == f"c.csv: {PASSED}line 2 '#,Old,1,1'"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (HEADER + ROWS + 'A,1,1,"Charge\nB,1,1,x\n', 12),
        (HEADER + ROWS + 'A,1,1,"Charge', 12),
        (HEADER + ROWS + 'A,1,1,"Charge\nB,1,1,x\nC,1,1,he cried"\n', 12),
        (HEADER + ROWS + 'A,1,1,"Charge\nB,1,1,he cried"\n', 12),
        (HEADER + ROWS + 'A,1,1,"\nB,1,1,"sound, this"\n', 12),
        (HEADER + ROWS + '"A,1,1,x\nB",1,1,x\n', 12),
        ('name,notes,attack,health\nA,"x,1,1\nB,y",1,1\n', 2),
        ('name,atk,hp,a,b\nA,1,1,"two\nlines","open\nB,1,1\n', 3),
        ('name,attack,health,"notes\nA,1,1,x"\n' + ROWS, 1),
        ('"My cards\n' + HEADER + ROWS, 1),
    ],
)
def test_a_stray_quote_is_refused_with_its_line(text, line, saved):
    with pytest.raises(PaipuError, match=f"c.csv, line {line}: a quote is left open"):
        read_cards(saved("c.csv", text))


@pytest.mark.parametrize("note", ['"Slow, old,\nand, sadly, 3 feet tall\n"', '"Go!" he said', '6"'])
def test_quotes_that_take_in_no_card_are_read(note, saved):
    assert names_in(saved("c.csv", HEADER + ROWS.replace(",\n", f",{note}\n"))) == NAMES


def test_a_spell_is_not_played_as_a_minion(saved, told):
    rows = "".join(f"{name},Beast,1,2,\n" for name in NAMES)
    text = "名稱,類型,攻擊,生命,效果\n火球,法術,6,1,造成傷害\nZap,Spell,,,\n" + rows
    assert names_in(saved("c.csv", text)) == NAMES
    assert "'效果' is ignored, as it holds prose; head it notes" in told[0]
    assert told[1:] == [
        "c.csv: columns ignored: '類型'",
        "c.csv: left out, as spells with no effects: line 2 '火球', line 3 'Zap'",
    ]


def test_a_field_of_the_other_kind_of_file_is_an_ignored_column(saved, told):
    path = saved("c.csv", "name,atk,hp,count\n" + ROWS.replace(",\n", ",3\n"))
    assert len(read_deck(path, read_cards(path))) == 30
    assert told == ["c.csv: columns ignored: 'count'", "c.csv: columns ignored: 'atk', 'hp'"]


def test_keys_that_are_not_read_are_named(saved, told):
    document = {"title": "x", "cards": [*CARDS[:9], CARDS[9] | {"art": "y"}], "more": CARDS}
    assert names_in(saved("c.json", json.dumps(document))) == NAMES
    tables = "".join(f'[p{n}]\nname = "Pawn {n}"\natk = 1\nhp = 1\n' for n in range(10))
    assert names_in(saved("c.toml", tables)) == NAMES
    assert told[:2] == [
        "c.json: keys ignored beside 'cards': 'title', 'more'",
        "c.json: columns ignored: 'art'",
    ]
    assert told[2].startswith("c.toml: keys ignored for the names under them: 'p0', 'p1'")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Pawn rush\n" + LIST, "line 1 'Pawn rush'"),
        ("# 3 Pawn 1\n" + LIST, "line 1 '# 3 Pawn 1'"),
        ("# cards\n" + LIST, "line 1 '# cards'"),
        (LIST + "Total: 30", "line 11 'Total: 30'"),
        (LIST + "合计：30张", "line 11 '合计：30张'"),
        (LIST + "30,Total", "line 11 '30,Total'"),
        (LIST + "Total,30", "line 11 'Total,30'"),
    ],
)
def test_a_line_of_a_deck_list_that_is_no_card_is_named(text, said, saved, told):
    assert read_deck(saved("d.txt", text), CARDS)[::3] == NAMES
    assert told == [f"d.txt: {PASSED}{said}"]


def test_python_is_told_through_the_logger(saved, caplog):
    read_cards(saved("c.csv", HEADER + ROWS + "A,1,1,old"))
    assert caplog.messages == ["c.csv: columns ignored: 'notes'"]
