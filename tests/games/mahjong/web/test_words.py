"""Mahjong's board says what happened, what a hand is worth, and who pays."""

import re

import pytest

import paipu
from paipu.games.mahjong import DealtTo, Discarded, Exhausted, Tile
from paipu.games.mahjong.rules.descriptions import label
from tests.games.mahjong.tables import GAME, SCATTERED, arranged, play, run_down
from tests.games.mahjong.web import scenes
from tests.games.mahjong.web.scenes import show_result
from tests.server.web.conftest import WITHOUT_FACES
from tests.server.web.scenes import acted, seen, show, words

pytestmark = pytest.mark.browser


def test_a_tile_worth_too_few_fan_is_told_though_play_has_gone_on(reader):
    show(reader, "mahjong", seen(scenes.falls_short("5z 6z 4s"), 2))
    assert words(reader, ".mj-notice") == [
        "No win on Crane’s discard [1s]: 5 of 8 fan",
        "No win on self-drawn [4s]: 6 of 8 fan",
    ]
    show(reader, "mahjong", seen(scenes.too_cheap_to_rob(), 2))
    assert words(reader, ".mj-notice") == ["No win on 大熊猫’s added kong [1s]: 13 of 16 fan"]


def test_every_wait_says_what_it_is_worth(reader):
    show(reader, "mahjong", seen(scenes.ready_on(scenes.FIVE_FAN), 0))
    assert words(reader, ".mj-waits tr, .mj-minimum") == [
        "A win needs 8 fan; flowers don’t count",
        "Waiting on [1s] [4s]",
        "Fan on a discard 5 4",
        "Fan if self-drawn 7 6",
        "Tiles unseen 4 4",
    ]
    show(reader, "mahjong", scenes.crowded()["nine waits"])
    assert "Fan on a discard 106 92 89 89 91 89 89 92 106" in words(reader, ".mj-waits tr")
    show(reader, "mahjong", scenes.crowded()["thirteen waits"])
    assert "Fan if self-drawn 89 each" in words(reader, ".mj-waits tr")


def test_a_claim_is_acknowledged_at_once_and_through_the_pause(reader):
    asked = seen(scenes.contested(), 1)
    show(reader, "mahjong", asked)
    for chow in ("chow 234m", "chow 345m"):  # the page sends only the first
        reader.press(reader.find(f"[data-key='{chow}']"))
        assert words(reader, ".mj-answer") == ["You call Chow [2m][3m][4m]. Waiting…"]

    paused = asked | {"legal": []}  # in a pause, a view does not yet have the answer
    settled = seen(play(scenes.contested(), (1, "chow 234m"), (2, "pung"), (3, "pass")), 1)
    assert reader.page.evaluate(scenes.CLAIM_AND_SEE, [asked, paused, settled]) == [1, 0]


def test_a_refused_claim_is_no_longer_acknowledged(reader):
    show(reader, "mahjong", seen(scenes.contested(), 2))
    reader.page.keyboard.press("g")
    assert words(reader, ".mj-answer") == ["You call Pung [3m]. Waiting…"]
    reader.find(".stage").evaluate("stage => stage.setAttribute('aria-busy', 'false')")
    reader.find(".mj-hand .tile").first.focus()  # any redraw
    assert words(reader, ".mj-answer") == []


def test_an_overruled_claim_names_who_took_the_tile_and_how(reader):
    table = play(scenes.contested(), (1, "chow 234m"), (2, "pung"), (3, "pass"), "6z")
    show(reader, "mahjong", seen(table, 1))
    assert words(reader, ".mj-notice") == [
        "A name as long as can be’s pung of [3m] overruled your chow"
    ]
    show_result(reader, seen(play(scenes.contested(), (1, "pass"), (2, "pung"), (3, "win")), 2))
    assert words(reader, ".result .mj-notice") == ["Carp’s win on [3m] overruled your pung"]


def test_the_result_says_who_pays_what(reader):
    giver = "Crane gave up the tile, and pays 8 base + 20 fan = 28"
    others = [[], ["A name as long as can be pays 8 base"], ["The others each pay 8 base"]]
    for idle, rest in enumerate(others):
        table = arranged([scenes.GIVER, scenes.STRAIGHT, *[None] * idle], "1z")
        show_result(reader, seen(play(table, "3m", "win"), 1))
        assert words(reader, ".mj-payments li") == [giver, *rest]
    table = play(arranged([scenes.STRAIGHT, None, None], "3m"), "win")
    show_result(reader, seen(table, 1))
    assert words(reader, ".mj-payments li") == [
        "Self-drawn, so everyone else pays 8 base + 22 fan = 30"
    ]


def test_the_opening_round_of_flowers_has_a_prompt_and_a_fitting_button(reader):
    table = arranged([SCATTERED, "369m369p369s123z1f"], "7z", flower_timing="declared")
    show(reader, "mahjong", seen(table, 0))
    assert words(reader, ".mj-advice, .mj-call") == ["You have no flowers to show", "Continue"]
    reader.press(reader.find(".mj-call"))
    assert acted(reader) == ["pass"]
    show(reader, "mahjong", seen(play(table, "pass"), 1))
    assert words(reader, ".mj-advice, .mj-call") == [
        "Show a flower and draw its replacement, or keep it",
        "Flower [1f]",
        "Keep",
    ]


def test_an_option_applies_only_where_it_changes_the_game(reader):
    applying = """async (rules) => {
      const { default: listing } = await import("./web/games/mahjong/lobby.js");
      const options = Object.entries(listing.rules);
      return options.filter(([, each]) => each.applies?.(rules)).map(([key]) => key);
    }"""
    for wall, flowers, keys in (
        ("shared", True, ["flowers", "flower_timing"]),
        ("shared", False, ["flowers"]),
        ("duplicate", True, ["last_added_kong"]),
    ):
        assert reader.page.evaluate(applying, {"wall": wall, "flowers": flowers}) == keys


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_servers_words_are_shown_with_tiles(reader, lang):
    table = scenes.contested()
    with pytest.raises(paipu.IllegalAction) as refusal:
        table.act(2, "chow 123m")
    lines = [label(GAME.parse("chow 234m"), lang), refusal.value.reason(lang)]
    lines += [GAME.describe(Discarded(0, tile), lang) for tile in Tile]
    lines += [GAME.describe(event, lang) for event in table.events_for(2) if type(event) is DealtTo]
    chow, refused, *discards, dealt = reader.page.evaluate(scenes.TILES_IN, lines)
    assert (chow, refused) == (["2m", "3m", "4m"], ["1m", "2m", "3m", "3m"])
    assert discards == [[str(tile)] for tile in Tile]
    assert sorted(dealt) == sorted(map(str, table.view(2).hand))
    plain = [
        "发牌，Ann 坐庄。",
        "对局 中止",
        "It took 30s, and 9z is no tile",
        "一色三同顺、三风刻",
    ]
    assert reader.page.evaluate(scenes.TILES_IN, plain) == [[]] * len(plain)


def test_a_hint_is_read_out_with_the_name_of_its_tile(reader):
    show(reader, "mahjong", seen(scenes.ready_on(SCATTERED), 0, advised="discard 5p"))
    reader.press("Hint")
    reader.find(".hinted").first.wait_for()
    assert words(reader, ".mj > .unseen") == ["Hint: discard [5p]"]


def test_the_chinese_board_has_no_english(server, visit):
    person = visit(server.url, locale="zh")
    person.page.evaluate(WITHOUT_FACES)
    overruled = play(scenes.contested(), (1, "chow 234m"), (2, "pung"), (3, "win"))
    answered = play(scenes.contested(), (1, "chow 234m"))
    drawn = run_down(arranged([SCATTERED, None], min_fan=88), lambda table: table.over)
    more = [seen(table, 1) for table in (overruled, answered, scenes.four_kongs(), drawn)]
    for given in (*scenes.crowded().values(), *more):
        show_result(person, given | {"players": [{"name": name} for name in "甲乙丙丁"]})
        labels = "all => all.map(each => each.ariaLabel).join()"
        text = person.find(".stage").text_content() + person.find(".stage *").evaluate_all(labels)
        assert re.findall("[A-Za-z]+", text) == []
    assert "流局" in text
    assert "流局" in GAME.describe(Exhausted(), "zh")
