"""What the table shows, with no colour to help."""

import pytest

import paipu
from tests.games.riichi.terminal.scenes import GAME, HANDS, NAMES, drawn, play, seen, table


def test_the_frame_has_the_round_honba_sticks_draws_and_dora():
    made = table("5z", round="S2", honba=2, sticks=1, points=[9000, 25000, 25000, 40000])
    picture = seen(made, 0)
    assert "South 2 · 2 honba · 1 stick · draws left: 69" in picture
    assert "Dora 9m (indicator 8m)" in picture and "North [red]Ann   9,000" in picture
    assert "南2局 · 2 本场 · 立直棒 1 · 余 69 张" in seen(made, 0, "zh")


def test_discards_are_marked_as_riichi_drawn_or_called():
    made = table("7z 9p", "riichi 7z", "pon", "1z", "9p")
    picture = seen(made, None)
    assert "24,000 RIICHI" in picture and "<7z>'^" in picture
    assert "│     1z  " in picture and "│     9p' " in picture


@pytest.mark.parametrize(
    ("wall", "moves", "meld"),
    [
        ("7z", ["7z"], "[<7z> 7z 7z]"),
        ("5z 5z 7z", ["5z", "5z", "7z"], "[7z 7z <7z>]"),
        ("5z 5z 6z 7z", ["5z", "5z", "6z", "7z"], "[7z <7z> 7z]"),
    ],
)
def test_a_called_tile_lies_on_the_side_that_it_came_from(wall, moves, meld):
    assert meld in seen(table(wall, *moves, "pon"), None)


def test_a_red_five_is_told_apart_in_both_languages():
    made = table("5z")
    assert "│4p│0p│6p│" in seen(made, 0) and "│r5│" in seen(made, 0)
    assert "│四│赤│六│" in seen(made, 0, "zh")


def test_waits_say_when_they_have_no_yaku_or_are_furiten():
    assert "Discard 5z to wait on 1s 4s (8 unseen) " in seen(table("5z"), 0)
    no_pinfu = ["111m406p789s99m23s", *HANDS[1:]]
    assert "1s 4s (8 unseen, no yaku for ron)" in seen(table("5z", hands=no_pinfu), 0)
    assert "Waiting on 1s 4s (7 unseen) FURITEN" in seen(table("1s", "1s"), 0)
    assert "You can win by tsumo" in seen(table("1s"), 0)


def test_only_the_exposed_table_shows_another_seats_hand():
    made = table("5z")
    assert "hand: 1m 4m 7m" in drawn(GAME.terminal().exposed(made.state, NAMES, "en"))
    assert "7m" not in seen(made, 0) + seen(made, None)


def test_a_result_shows_the_winning_hand_its_yaku_and_who_paid():
    picture = seen(table("5z 1s", "riichi 5z", "1s", "ron"), 2)
    assert "hand: 1m 2m 3m 9m 9m 4p 0p 6p 2s 3s 7s 8s 9s + 1s" in picture
    assert "Ura dora 2p (indicator 1p)" in picture and "7,000 (-18,000)" in picture
    assert "ron on 1s from Bo, 7 han 30 fu, haneman, 18,000 points" in picture
    assert "Ippatsu 1 · Pinfu 1 · Double Riichi 2 · Dora 2 · Aka Dora 1" in picture
    assert "4m" not in picture and "Final standings" not in picture


def test_a_match_ends_with_its_standings():
    made = table("5z 1s", "riichi 5z", "1s", "ron", length="hand")
    rows = [line.strip("│ ").split() for line in seen(made, 0).splitlines()[-5:-1]]
    assert [row[:2] for row in rows] == [
        ["1st", "[red]Ann"],
        ["2nd", "Cy"],
        ["3rd", "Di"],
        ["4th", "Bo"],
    ]
    assert rows[3][2:] == ["7,000", "-43"]


def test_a_table_that_waits_for_its_players_can_be_drawn():
    waiting = paipu.Table.open("riichi")
    assert "25,000" in seen(waiting, 0)
    assert "立直麻将" in drawn(GAME.terminal().exposed(waiting.state, NAMES, "zh"))


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_end_of_the_wall_leaves_room_for_a_prompt_on_24_lines(lang):
    made = table("5z")
    while made.view(0).tiles_left > 1:
        play(made, str(made.view(made.view(0).turn).drawn))
        while made.view(0).phase == "claiming":
            made.act(made.to_act[0], "pass")
    assert len(seen(made, 0, lang).splitlines()) <= 22
