import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import paipu
from paipu.formats.text import blocks, lines
from tests.formats.samples import MOVES, TYPED, read_back, seeded, transcribed, written
from tests.support import ROOT

HANDS = "3456789TJQKA222BR", "33344455566677788", "8999TTTJJJQQQKKKA"
SPELLINGS = {
    "as it is": lambda text: text,
    "lower case": lambda text: text.lower().replace("ann, bo, cy", "Ann, Bo, Cy"),
    "upper case": lambda text: text.upper().replace("ANN, BO, CY", "Ann, Bo, Cy"),
    "full width": lambda text: text.translate(str.maketrans("[]:,3", "【】：，３")),
    "a title": lambda text: "Friday night\nPlace: home\n=====\n" + text + "\nThe end\n",
    "blank and indented": lambda text: text.replace("\n", " \n\n\t"),
    "comments": lambda text: (
        "# a\n" + text.replace("pass", "pass {why?} # b").replace("]", "] # c")
    ),
    "quoted": lambda text: re.sub(r"\[(\w+) (.*)\]", r'[\1 "\2"]', text),
    "curly quotes": lambda text: re.sub(r"\[(\w+) (.*)\]", r"[\1 “\2”]", text),
    "colons in tags": lambda text: re.sub(r"\[(\w+) ", r"[\1: ", text),
    "spaces for commas": lambda text: text.replace(",", ""),
    "no seats": lambda text: re.sub(r"(?m)^\w+: ", "", text),
    "no colons": lambda text: text.replace(":", ""),
    "seats": lambda text: (
        text.replace("Ann:", "0:").replace("Bo:", "P1:").replace("Cy:", "Seat 2:")
    ),
    "numbered": lambda text: text.replace("Ann:", "1. Ann:").replace("Bo:", "2、Bo:"),
    "a round a line": lambda text: text.replace("\nBo", "; Bo").replace("\nCy", "；Cy"),
    "a hand a line": lambda text: re.sub(
        r"\[Players.*\n.*", "[Hand Ann: {}]\n[Hand Bo: {}]\n[Hand Cy: {}]".format(*HANDS), text
    ),
}


def course(record):
    """The events, less the setup as it was spelled and the digest that covers it."""
    return record.events[1:-1]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_typed_game_reads_the_same_however_it_is_spelled(spelling):
    games = read_back(SPELLINGS[spelling](TYPED) * 2)
    assert list(map(course, games)) == [course(transcribed())] * 2


def test_a_game_can_be_typed_in_chinese():
    text = """周五的牌局
    【游戏：斗地主】
    【手牌 甲：3 4 5 6 7 8 9 10 J Q K A 2 2 2 小王 大王】
    【手牌 乙：33344455566677788】
    【手牌 丙：8999TTTJJJQQQKKKA】
    【底牌：AA2】
    【得分：+48，－24，－24】
    甲：三分
    甲：3、4、5、6、7、8、9、10、J、Q、K、A；乙：不要；丙：过。
    甲：2222；乙：要不起；丙：不出
    甲：王炸；乙：过；丙：过
    甲：AA"""
    [record] = read_back(text)
    assert course(record) == course(transcribed(players=list("甲乙丙"), scores=[48, -24, -24]))


def test_tags_give_rules_setup_and_notes():
    tags = "[Variant BOTZONE]\n[First Bo]\n[Event Cup]\n[Date 1970-01-02T08:00+08:00]\n"
    [record] = read_back(TYPED.split("\n\n")[0] + f"\n{tags}Bo: bid 1\n[Aborted rain]")
    assert (record.rules.variant, record.meta) == ("botzone", {"event": "Cup"})
    assert (record.started, record.actions[0][0], record.events[-2].reason) == (86_400, 1, "rain")


def test_repeated_notes_are_all_kept():
    [record] = read_back("[Note wet]\n[Note and cold]\n" + TYPED)
    assert record.meta == {"note": "wet\nand cold"}


@pytest.mark.parametrize("date", ["2025/3/4", "2025年3月4日", "4 March 2025"])
def test_a_date_is_read_as_people_write_it(date):
    [record] = read_back(f"[Date {date}]\n{TYPED}")
    assert record.started == 1_741_046_400


def test_tags_and_titles_may_be_in_traditional_characters():
    [record] = read_back(TYPED.replace("Game doudizhu", "遊戲：鬥地主]\n[標題 週五"))
    assert (record.game, record.meta) == ("doudizhu", {"标题": "週五"})


@pytest.mark.parametrize("names", ["1 2 3", "3 1 2", "P1 P2 P3", "Ann 2 Cy", "7 8 101"])
@pytest.mark.parametrize("spelling", ["as it is", "a hand a line"])
def test_players_may_be_named_by_numbers(names, spelling):
    text = SPELLINGS[spelling](TYPED).replace("AA2]", "AA2]\n[First Cy]\nCy: pass")
    for old, new in zip(("Ann", "Bo", "Cy"), names.split(), strict=True):
        text = text.replace(old, new)
    [record] = read_back(text)
    assert (record.players, record.scores) == (tuple(names.split()), (48, -24, -24))
    assert record.actions[0][0] == 2
    assert read_back(written(record)) == [record]
    [fork] = read_back(re.sub(r"\[Digest.*", "", written(record)))
    assert fork.actions == record.actions


def test_numbers_that_all_fit_the_seats_are_seats():
    [record] = read_back("[Game doudizhu]\n[Seed 1]\n[Hand 2: BR]\n[Hand 1: 2222]")
    assert record.players == ("P0", "P1", "P2")
    assert {"B", "R"} <= set(map(str, record.view_at(0, 2).hand))
    [three] = read_back(THREE.replace("Ann", "1").replace("Bo", "2").replace("Cy", "3"))
    assert three.players == ("1", "2", "3")


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("麻将", "mahjong"),
        ("Mahjong", "mahjong"),
        ("立直麻将", "riichi"),
        ("Riichi mahjong", "riichi"),
    ],
)
def test_mahjong_alone_does_not_mean_riichi(typed, game):
    [record] = read_back(f"[Game {typed}]\n[Seed 1]")
    assert record.game == game


def test_a_name_that_rules_and_setup_share_is_the_setups():
    hands = "123m456p789s1122z, 1479m258p369s345z, 258m147p147s5667z, 369m369p258s3447z"
    text = (
        f"[Game 麻将]\n[Hands {hands}]\n[Wall 8m 1z]\n[Dealer 1]\n[Rules.min_fan 0]\n1: discard 8m"
    )
    [record] = read_back(text)
    assert (record.game, record.rules.min_fan, record.rules.wall) == ("mahjong", 0, "shared")
    assert [(seat, str(action)) for seat, action in record.actions] == [(1, "discard 8m")]
    assert read_back(written(record)) == [record]


def test_a_typed_seed_deals_as_a_table_does():
    record = seeded(7)
    moves = "\n".join(str(action) for _, action in record.actions)
    assert read_back(f"[Game doudizhu]\n[Seed 7]\n{moves}") == [record]
    [problem] = read_back(f"[Game doudizhu]\n[Seed 7]\n[Scores 0, 0, 0]\n{moves}")
    assert (problem.code, problem.place) == ("wrong_scores", "line 3")


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "words"),
    [
        ("doudizhu", "bridge", "unsupported", 1, "not installed"),
        ("[Kitty", "[Kity", "unreadable_game", 4, "no tag 'Kity'; doudizhu has: landlord"),
        ("AA2]", "AA2", "unreadable_game", 4, "[Name value]"),
        ("AA2]", "AA22]", "unreadable_game", 4, "the kitty has 4 cards"),
        ("88, 8", "8z, 8", "unreadable_game", 3, "Bo's hand: cannot read"),
        ("AA2]", "AA2]\n[Variant chess]", "unreadable_game", 5, "variant cannot be 'chess'"),
        ("AA2]", "AA2]\n[First Al]", "unreadable_game", 5, "first"),
        ("AA2]", "AA2]\n[Options [1]]", "unreadable_game", 5, "options has 1 entries"),
        ("AA2]", "AA2]\n[Kitty AA2]", "unreadable_game", 5, "two Kitty tags"),
        ("AA2]", "AA2]\n[Date 1/2/24]", "unreadable_game", 5, "2025-03-31"),
        (", Cy]", "]", "unreadable_game", 2, "3 seats"),
        ("Ann: 2222", "Al: 2222", "unreadable_game", 10, "no player is called 'Al'"),
        ("Ann: 2222", "7: 2222", "unreadable_game", 10, "from 0 to 2"),
        ("Ann: 2222", "Bo: 33", "out_of_turn", 10, "action 5: it is not Bo's turn"),
        ("Ann: 2222", "Ann: 33", "not_held", 10, "action 5: Ann cannot play 33"),
        ("Ann: 2222", "Ann: 2A", "illegal_action", 10, "action 5"),
        ("Ann: 2222", "Ann: seat 1", "unreadable_action", 10, "cannot read 'seat 1'"),
        ("Ann: 2222", "Ann: 22z", "unreadable_action", 10, "'Z' is no rank"),
        ("Ann: 2222", "Ann: 2222 | when=1", "unreadable_game", 10, "at= and by="),
        ("Ann: 2222", "Ann: 2222 {a bomb; Bo: pass", "unreadable_game", 10, "{ and is not closed"),
        ("Ann: 2222", "{a bomb; Ann: 2222 {yes}", "unreadable_game", 10, "{ and is not closed"),
        ("Ann: 2222", "Ann: 2222; | by=bot", "unreadable_action", 10, "it is empty"),
        ("Ann: 2222", "-", "unreadable_action", 10, "cannot read '-'"),
        ("AA2]", "AA2]\n[Date 3/4/2025]", "unreadable_game", 5, "2025-04-03 or 2025-03-04"),
        ("[Hands 3456789TJQKA222BR,", "[Hand seat 3:", "unreadable_game", 3, "count from 0"),
        ("88, 8", "88, 8, 8", "unreadable_game", 3, "hands must be a list of 3, not of 4"),
        ("AA2]", "AA2]\n[Meta {1}]", "unreadable_game", 5, "a key in double quotes"),
        ("Ann: 2222", "* aborted reason=[]", "unreadable_game", 10, "reason must be text"),
        ("Ann: 2222", "Ann: \udfff", "unreadable_game", 10, "not text"),
        ("Ann: AA", "Ann: AA\nBo: 33", "after_end", 17, "over"),
    ],
)
def test_a_slip_is_reported_at_its_line_and_the_next_game_is_read(old, new, code, line, words):
    problem, good = read_back(TYPED.replace(old, new) + TYPED)
    assert (problem.code, problem.place, good) == (code, f"line {line}", transcribed())
    assert words in problem.message


@pytest.mark.parametrize(
    ("pattern", "new", "code"),
    [
        (r'"P1"', '"P9"', "wrong_digest"),
        (r'"given"', '"drawn"', "wrong_digest"),
        (r'"standard"', '"botzone"', "wrong_commitment"),
        (r'(?<=Id ")\w', "x", "wrong_digest"),
        (r"(?<=dealt kitty: )\S+", "♠X", "wrong_deal"),
        (r"(?<=ended scores: )\S+", "999", "wrong_scores"),
        (r"\d+\. .*\n= ended.*", "", "wrong_digest"),
    ],
)
def test_an_edited_export_does_not_pass_as_the_original(pattern, new, code):
    [problem] = read_back(re.sub(pattern, new, written(seeded())))
    assert problem.code == code


def test_an_export_without_its_digest_is_a_fork_whose_deal_proves_nothing():
    record = seeded()
    [copy] = read_back(re.sub(r"\[Digest.*", "", written(record)))
    assert (copy.parent, copy.actions) == (record.id, record.actions)
    assert copy.id != record.id
    assert paipu.audit(copy).deals == {"arranged": 1}


def test_comments_may_be_added_to_an_export_and_shown_events_removed():
    record = transcribed(MOVES[:5])
    assert read_back(re.sub(r"= dealt h.*", "# ?", written(record)) + "{well played}") == [record]


def test_an_endless_game_is_refused_and_the_next_is_read(monkeypatch):
    monkeypatch.setattr(blocks, "GAME_LINES", 50)
    problem, good = read_back(TYPED + "pass\n" * 50 + TYPED)
    assert (problem.code, good) == ("over_limit", transcribed())


TAGS = [*sorted(lines.CORE_TAGS), "hands", "hands 1:", "hand x:", "kitty", "first", "redeals"]
VALUES = ["", "1", "-1", "1e999", "9" * 5000, "null", "{}", "[]", "[[]]", '"', "[" * 5000, "²", "{"]
VALUES += ['{"a":1}', '"\\ud800"', "0001-01-01T00:00+23:00", "9999-12-31T23:59-23:00", "NaN"]
VALUES += ["1,2,99999999999999999999", '[{"parent":1}]', "ab", "true", '[1,{},"a"]']
KEYS = ["* sat seat=0 name=", "* sat seat=0 name=a options=", "* refused seat=9 action=", "= ", ""]
KEYS += ["* aborted reason=x seat=", "* revealed seat=0 nonce=", "pass | at=", "pass | by=", "*"]


@pytest.mark.parametrize("export", [False, True])
def test_no_value_of_any_tag_or_step_crashes_the_reader(export):
    head = "[Game doudizhu]\n" + ('[Digest "00"]\n[Origin "transcribed"]\n' if export else "")
    for value in VALUES:
        for line in [f"[{tag} {value}]" for tag in TAGS] + [key + value for key in KEYS]:
            games = read_back(head + line)
            assert games
            for game in games:
                if isinstance(game, paipu.Record):
                    paipu.audit(game)


@given(st.integers(0, len(TYPED)), st.text('[]"{}#;|:=*. \n\\03A甲', max_size=6))
def test_stray_characters_give_a_game_or_a_reason(at, stray):
    assert read_back(TYPED[:at] + stray + TYPED[at:])


def test_the_records_in_the_manual_are_read():
    manual = (ROOT / "docs" / "records.md").read_text("utf-8")
    typed = re.findall(r"```paipu\n(.*?)```", manual, re.DOTALL)
    assert [game.scores for game in read_back("".join(typed))] == [(48, -24, -24)] * 2
    [line] = re.findall(r"```json\n(.*?)```", manual, re.DOTALL)
    assert paipu.audit(*read_back(line, "jsonl")).aborted == 1


BY_NAME = SPELLINGS["a hand a line"](TYPED)
THREE = """\
[Game mahjong]
[Hand Ann: 369m369p369s1234z]
[Hand Bo: 12456789m234p77z]
[Hand Cy: 33m258p258s55566z]
[Wall 1z 9s 8p 4z]
[Seats 3]
Ann: 3p; Bo: 9s; Cy: 8p; Ann: 3m; Bo: win
"""


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        (
            BY_NAME.replace("77788", "77789"),
            "lines 2, 3, 4",
            "5 of rank 9, and the deck has 4: 1 in Ann's hand (line 2), 1 in Bo's hand (line 3), "
            "3 in Cy's hand (line 4); it lacks 8",
        ),
        (BY_NAME.replace("AA2]", "AAB]"), "lines 2, 5", "1 in the kitty (line 5); it lacks 2"),
        (BY_NAME.replace("77788", "777888"), "line 3", "Bo's hand has 18 cards, and is dealt 17"),
        (BY_NAME.replace("77788", "kitty"), "line 3", "Bo's hand: cannot read '333444555666kitty'"),
        (
            THREE.replace("8p 4z", "5z 5z"),
            "lines 4, 5",
            "5 of 5z, and the set has 4: 3 in Cy's hand (line 4), 2 in the wall (line 5)",
        ),
        (BY_NAME.replace("77788", "7778"), "line 3", "Bo's hand has 16 of its 17 cards"),
        (
            BY_NAME.replace("AA2]", 'AA2]\n[Redeals [{"hands": ["3456", "", ""]}]]'),
            "line 6",
            "'3456' in the redeals has 4 of its 17 cards",
        ),
        (BY_NAME.replace("AA2]", "AA]"), "line 5", "the kitty has 2 of its 3 cards"),
        (THREE.replace("77z", "7z"), "line 3", "Bo's hand has 12 tiles"),
        (THREE.replace("8p 4z", "8x"), "line 5", "wall: cannot read"),
        (THREE.replace("[Wall 1z", "[Walls Bo: 1z"), "line 2", "the tag [Rules.wall duplicate]"),
    ],
)
def test_a_fault_in_the_deal_is_told_by_name_and_line(text, place, words):
    [problem] = read_back(text)
    assert problem.place == place
    assert words in problem.message


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        (BY_NAME.replace("Ann: bid 3", "Bo: pass; Cy: pass; Ann: bid 3"), "[First Bo]"),
        (THREE.split("Ann: 3p")[0] + "Cy: 1z", "[Dealer Cy]"),
        (THREE.replace("[Seats 3]\n", ""), "[Seats 3]"),
        (THREE.replace("[Seats 3]", "[Players Ann, Bo, Cy]"), "[Seats 3]"),
    ],
)
def test_a_missing_tag_is_spelled_out_and_mends_the_game(text, tag):
    [problem] = read_back(text)
    assert problem.message.endswith(f"use the tag {tag}")
    [record] = read_back(text.replace("\n", f"\n{tag}\n", 1))
    assert record.actions


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        (TYPED + "[Scores 24, -12, -12]", "wrong_scores", "line 17"),
        (TYPED + '[Scores 48, -24, -24]\n[Facts {"winner": 1}]', "wrong_scores", "line 18"),
        (TYPED + '[Scores 24, -12, -12]\n[Facts {"winner": 0}]', "wrong_scores", "line 17"),
        (TYPED.replace("Ann: AA", ""), "unfinished", "line 15"),
        (
            TYPED.replace("Ann: AA", "* refused seat=0 action=3x\n[Aborted x]"),
            "unreadable_action",
            "line 16",
        ),
    ],
)
def test_what_audit_finds_in_a_game_that_reads_is_at_its_line(text, code, place, tmp_path):
    (tmp_path / "game.txt").write_text(text)
    [finding] = paipu.audit(tmp_path / "game.txt").findings
    assert (finding.code, finding.place) == (code, place)


def test_a_short_hand_is_read_if_it_says_so_or_is_exported_or_has_a_seed():
    [marked] = read_back(BY_NAME.replace("44455566677788", " ?").replace("QQQKKKA", "…"))
    assert marked.scores == (48, -24, -24)
    record = paipu.transcribe("doudizhu", {"hands": ["34", "5", None]}, ["bid 1"])
    assert read_back(written(record)) == [record]
    [fork] = read_back(re.sub(r"\[Digest.*", "", written(record)))
    assert fork.actions == record.actions
    [dealt] = read_back("[Game doudizhu]\n[Seed 1]\n[Hand Ann: BR]")
    assert len(dealt.view_at(0, 0).hand) == 17
