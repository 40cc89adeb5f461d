"""`paipu hand riichi`."""

import shlex

import pytest

from tests.cli.running import paipu_command, refusal

READY = "123m406p789s99m23s"


def hand(words):
    return paipu_command("hand", "riichi", *shlex.split(words))


def test_useful_tiles_are_counted_less_those_in_view():
    assert hand(f"{READY} --json").json["count"] == 8
    assert hand(f"{READY} --indicators 1s --seen 44s --json").json["count"] == 5


def test_the_discards_of_14_tiles_come_best_first():
    discards = hand(f"{READY}5s --json").json["discards"]
    assert [(each["tile"], each["count"]) for each in discards] == [("5s", 8), ("2s", 4)]


def test_each_wait_is_scored_by_ron_and_by_tsumo():
    out = hand("111m456p789s99m23s --seat-wind south").out
    assert "  1s\n    ron    no yaku\n    tsumo  1 han 30 fu, 1,100 points: Menzen Tsumo" in out


def test_a_win_is_paid_with_honba_and_sticks():
    words = f"{READY}1s --tsumo --riichi --seat-wind 南 --honba 2 --sticks 1"
    score = hand(f"{words} --json").json["score"]
    assert (score["han"], score["fu"], score["points"], score["total"]) == (4, 20, 5200, 6800)
    assert "The dealer pays 2,800 and the others 1,500 each; 6,800 in all" in hand(words).out


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_yaku_are_named_in_three_languages(lang):
    out = hand(f"{READY} --win 1s --tsumo --lang {lang}").out
    assert all(name in out for name in ("Closed Self-Draw", "门前清自摸和", "門前清自摸和"))


def test_dora_may_be_given_as_themselves_or_by_their_indicators():
    scores = [
        hand(f"{READY}1s {how} --json").json["score"] for how in ("--dora 9m", "--indicators 8m")
    ]
    assert scores[0] == scores[1] and scores[0]["han"] == 4


def test_the_last_tile_written_wins_even_if_it_is_red():
    assert hand("123m789s99m234s46p0p --riichi --json").json["score"]["tile"] == "0p"


def test_the_rules_decide_whether_open_tanyao_is_a_yaku():
    words = "'234m456p22s678s [345s]'"
    assert "Tanyao" in hand(words).out
    assert "no yaku, so it cannot win" in hand(f"{words} --rule open_tanyao=false").out


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("", "give a hand"),
        (f"{READY} --win 5z", "5z does not complete"),
        (f"{READY}1s --win 5p", "--win 5p is not among the concealed tiles"),
        (f"{READY} --dora 2", "--dora takes tiles, not a count"),
        (f"{READY} --dora 1m --indicators 9m", "give only one"),
        (f"{READY} --ura-dora 1m", "give --riichi too"),
        (f"{READY} --honba many", "--honba is a count from 0 to 999"),
        (f"{READY} --seat-wind up", "--seat-wind is E, S, W or N"),
        (f"{READY} --seen 999m", "5 copies of 9m"),
        (f"{READY} --seen x", "--seen: cannot read"),
        (f"{READY} --rule red_fives=false", "these rules have no red fives"),
        (f"{READY}1s --first-draw", "--first-draw is a win on the seat's own first tile"),
    ],
)
def test_what_cannot_be_is_refused_in_the_commands_own_words(words, why):
    assert why in refusal("hand", "riichi", *shlex.split(words))
