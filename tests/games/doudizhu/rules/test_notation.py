import pytest

import paipu
from paipu.games.doudizhu.rules.notation import read_cards

GAME = paipu.game("doudizhu")


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("33344", ["44333", "3 3 3 4 4", "3,3，3、4　4", "３３３４４"]),
        ("TJQKA", ["akqjt", "10JQKA", "0jqka", "10 J Q K A", "ＴＪＱＫＡ"]),
        ("TT", ["1010", "100", "10 0"]),
        ("BR", ["rb", "王炸", "小王大王", "大王 小王", "BJ RJ", "bjrj", "RJBJ"]),
        ("B", ["BJ", "小王"]),
        ("333B", ["333BJ", "BJ333"]),
        ("JJJB", ["BJJJ", "JJJ BJ", "小王JJJ"]),
        ("4444JB", ["4444BJ"]),
        ("pass", ["PASS", " pass ", "不出", "不要", "过", "不叫", "bid 0"]),
        ("bid 2", ["BID2", "2分", "２分", "叫2分", "两分"]),
        ("bid 3", ["bids 3", "calls 3", "bid 3 points", "3 points", "叫地主 3分", "叫地主三分"]),
        ("pass", ["passes", "no bid", "不叫地主"]),
        ("33", ["plays 33", "Play 3 3", "出33", "打出 33"]),
        ("BR", ["rocket", "plays rocket"]),
    ],
)
def test_an_action_may_be_typed_in_many_ways(meant, spellings):
    assert [str(GAME.parse(text)) for text in spellings] == [meant] * len(spellings)


@pytest.mark.parametrize(
    "text", ["♠3♥3", "3♠3♥", "3♥ 3♠", "黑桃3 红心3", "红桃 3，黑桃 3", "♠\ufe0f3 ♥\ufe0f3"]
)
def test_suits_stand_before_or_after_the_rank(text):
    assert GAME.notation(GAME.parse(text)) == "♥3♠3"


def test_in_a_hand_written_from_high_to_low_a_j_after_a_joker_is_a_jack():
    assert str(read_cards("RBJJ93")) == "39JJBR"
    assert str(read_cards("39BJRJ")) == "39BR"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("X", "either joker"),
        ("", "empty"),
        ("叫地主吧", "write bid 1, bid 2, bid 3 or pass"),
        ("rob it", "call or rob"),
        ("bids three", "write bid 1, bid 2, bid 3 or pass"),
        ("plays", "name the cards"),
        ("bomb 33", "'BOMB' is no rank"),
        (None, "not text"),
        (" ,", "empty"),
        ("31", "'1' is no rank"),
        ("33333", "fewer of 3"),
        ("BB", "fewer of B"),
        ("♠3♠3", "no second ♠3"),
        ("♠B", "no ♠B"),
        ("♠", "no rank"),
        ("\x1b[31m", r"\\x1b"),
    ],
)
def test_unreadable_text_is_refused_with_the_reason(text, complaint):
    with pytest.raises(paipu.IllegalAction, match=complaint) as refusal:
        GAME.parse(text)
    assert refusal.value.code == "unreadable_action"
