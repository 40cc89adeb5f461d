"""Riichi's board shows the table as it lies, and answers to mouse and keyboard."""

import re

import pytest

from paipu.games.riichi.rules.events import Discarded
from paipu.games.riichi.tiles import Tile
from tests.games.riichi.tables import GAME
from tests.games.riichi.web import scenes
from tests.games.riichi.web.scenes import IDLE, PINFU, arranged, let_pass, play, ready
from tests.server.web.scenes import acted, seen, show, typed, words
from tests.server.web.tile_tables import FAULTS, SCREENS

pytestmark = pytest.mark.browser


def tiles(person, selector):
    return person.find(selector).evaluate_all("all => all.map(tile => tile.dataset.tile)")


def test_riichi_is_chosen_and_then_its_discard(reader):
    show(reader, "riichi", seen(ready(), 0))
    assert typed(reader, "r") == []
    assert tiles(reader, ".mj-hand [aria-disabled=false]") == ["5z"]
    assert typed(reader, "Enter", "Enter") == ["riichi 5z"]
    assert typed(reader, "r", "Enter", "Enter") == ["discard 5z"]


def test_of_two_like_tiles_the_one_that_is_pressed_goes(reader):
    show(reader, "riichi", seen(ready("3s"), 0))
    threes = reader.find(".mj-hand [data-tile='3s']")
    reader.press(threes.first), reader.press(threes.last)
    assert acted(reader) == ["discard 3s from hand", "discard 3s"]


def test_each_call_has_a_button_that_shows_its_tiles(reader):
    asked = seen(scenes.many_calls(), 1)
    show(reader, "riichi", asked)
    assert {"Chi [4m][5m][6m]", "Chi [4m][0m][6m]"} < set(words(reader, ".mj-call"))
    reader.find(".mj-call").evaluate_all("all => all.forEach(call => call.click())")
    assert sorted(acted(reader)) == sorted(asked["legal"])


def test_the_next_discard_is_turned_if_the_riichi_tile_was_called(reader):
    hands = [PINFU, "147m147p147s1255z", *IDLE[1:]]
    table = arranged(hands, "5z 6z 6z 7z", "riichi 5z")
    show(reader, "riichi", seen(table, 2))
    assert tiles(reader, ".mj-river .ri-turned .tile") == ["5z"]
    show(reader, "riichi", seen(play(table, (1, "pon"), "1z", "6z", "6z", "7z"), 2))
    assert tiles(reader, ".far .mj-river .tile") == tiles(reader, ".far .ri-turned .tile") == ["7z"]
    assert tiles(reader, ".mj-river .tile:not(.as-drawn)") == ["1z"]
    assert reader.find(".ri-edge .ri-stick:visible").count() == 1


@pytest.mark.parametrize(("caller", "place"), [(1, 0), (2, 1), (3, 2)])
def test_a_called_tile_is_turned_toward_its_source(reader, caller, place):
    hands = [IDLE[0], None, None, None]
    hands[caller] = "258m2558p58s1234z"
    table = let_pass(arranged(hands, "0p", "0p", (caller, "pon")))
    show(reader, "riichi", seen(table, caller))
    laid = tiles(reader, ".mj-own .mj-meld .tile")
    assert (laid.index("0p"), tiles(reader, ".mj-own .ri-turned .tile")) == (place, ["0p"])


def test_dora_are_marked_and_a_red_five_counts_as_its_kind(reader):
    show(reader, "riichi", seen(arranged([PINFU, *IDLE], "5p", indicators="4p"), 0))
    assert tiles(reader, ".mj-hand .dora") == ["0p", "5p"]
    assert "red 5 of dots, dora, discard to be ready" in reader.hand()


def test_waits_say_when_they_cannot_be_won_on(reader):
    table = arranged(["111m406p789s2399s", *IDLE], "5z")
    show(reader, "riichi", seen(table, 0))
    waits = ["Waiting on [1s] [4s]", "Unseen 4 4"]
    assert words(reader, ".mj-waits tr") == [*waits, "Can win tsumo only"]
    typed(reader, "r")
    assert words(reader, ".mj-waits tr") == waits

    table = arranged(["11m406p789s23599s", "147m147p47s12345z", *IDLE[1:]], "6z 6z", "6z", "1m")
    show(reader, "riichi", seen(let_pass(play(table, (0, "pon"), "5s")), 0))
    assert words(reader, ".mj-waits tr")[-1] == "Can win no yaku"
    assert words(reader, ".ri-furiten, .furiten") == []

    show(reader, "riichi", seen(ready("4s", "4s"), 0))
    assert words(reader, ".ri-furiten, .furiten") == [
        "Furiten",
        "Furiten: you can win only by tsumo",
    ]

    locked = let_pass(ready("5z 6z 6z 7z 1s", "riichi 5z", "6z", "6z", "7z"))
    show(reader, "riichi", seen(locked, 0))
    reader.find(".mj-hand [data-tile='1m']").focus()
    assert tiles(reader, ".mj-hand .ready") == ["1s"]
    assert tiles(reader, ".mj-waits .tile") == ["1s", "4s"]


def test_a_result_has_every_win_and_says_who_is_still_reading(reader):
    show(reader, "riichi", seen(play(scenes.double_ron(), (2, "next")), 1))
    assert words(reader, ".ri-result h2, .ri-worth") == [
        "East 1, 2\xa0honba Double ron",
        "9 han 30 fu · Baiman · 16,000 points honba +600 · sticks +1,000",
        "2 han 30 fu · 2,000 points",
    ]
    assert words(reader, ".ri-yaku li")[-1] == "All Simples Tanyao 断幺九 1 han"
    assert tiles(reader, ".ri-dora [data-tile]") == ["8s", "1m"]
    assert words(reader, ".ri-payments li") == [
        "Cranereading…−18,6006,400",
        "大熊猫reading…+17,60041,600",
        "A name as long as can be+2,00027,000",
        "Carpreading…25,000",
    ]
    assert typed(reader, "Enter", "Enter") == ["next"]
    typed(reader, "Escape")
    assert (reader.find(".ri-result").count(), typed(reader, "n")) == (0, ["next"])


def test_a_draw_shows_the_ready_hands(reader):
    show(reader, "riichi", seen(scenes.exhausted(), 1))
    assert words(reader, ".ri-result h2, .ri-win p") == ["East 1 Exhaustive draw", "Crane is ready"]
    assert len(tiles(reader, ".ri-win .tile")) == 13


def test_the_servers_words_are_shown_with_tiles(reader):
    drawn = """async (lines) => {
      const { default: play } = await import("./web/games/riichi/table.js");
      const tileOf = (part) => part.dataset?.tile ?? [];
      return lines.map((line) => play.reword(line).flat().flatMap(tileOf));
    }"""
    events = [Discarded(0, tile, False, False, None) for tile in Tile]
    for lang in ("en", "zh"):
        lines = [GAME.describe(event, lang) for event in events]
        assert reader.page.evaluate(drawn, lines) == [[str(tile)] for tile in Tile]


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_nothing_is_covered_or_cut_off(reader, width, height):
    reader.page.set_viewport_size({"width": width, "height": height})
    for name, given in scenes.crowded().items():
        show(reader, "riichi", given)
        assert reader.page.evaluate(FAULTS) == {"live": [], "viewer": []}, name


def test_the_chinese_board_has_no_english(reader):
    switch = "import('./web/ui/words.js').then((words) => words.switchLanguage())"
    ended = [seen(table, 1) for table in (scenes.double_ron(), scenes.exhausted())]
    reader.page.evaluate(switch)
    try:
        for given in (*scenes.crowded().values(), seen(ready("4s", "4s"), 0), *ended):
            show(reader, "riichi", given | {"players": [{"name": name} for name in "甲乙丙丁"]})
            labels = reader.find(".stage *").evaluate_all("all => all.map(e => e.ariaLabel).join()")
            assert re.findall("[A-Za-z]+", reader.find(".stage").text_content() + labels) == []
    finally:
        reader.page.evaluate(switch)
