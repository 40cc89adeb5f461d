"""Mahjong's board answers to mouse, finger and keyboard."""

import pytest

import paipu
from paipu.core.model.json_data import to_data
from tests.games.mahjong.web.scenes import THREE_FOURS, ready_on, seven_calls
from tests.server.web.driving import PHONE, expect
from tests.server.web.scenes import acted, scene, seen, show, typed

pytestmark = pytest.mark.browser


def test_mahjong_offers_each_chow_and_a_finger_discards_on_the_second_tap(server, visit):
    person = visit(server.url, PHONE)
    game, claiming = scene("a choice of chows")
    show(person, game, claiming)
    for chow in person.find(".mj-call", has_text="Chow").all():
        person.press(chow)
    assert acted(person) == [action for action in claiming["legal"] if "chow" in action]

    table = paipu.Table(
        game, seed=1, setup={"hands": ["123456789m11p23s"], "wall": "7z", "dealer": 0}
    )
    legal = [str(action) for action in table.legal(0)]
    show(person, game, claiming | {"view": to_data(table.view(0)), "legal": legal, "seat": 0})
    dragon = person.page.get_by_role("button", name="red dragon, discard to be ready")
    person.press(dragon)
    assert acted(person) == []
    waits = person.find(".mj-wait .tile").evaluate_all("all => all.map(tile => tile.ariaLabel)")
    assert waits == ["1 of bamboo", "4 of bamboo"]
    person.press(dragon)
    assert acted(person) == ["discard 7z"]


def test_mahjong_keys_start_from_the_tile_just_drawn(server, visit):
    person = visit(server.url)
    table = paipu.Table(
        "mahjong", seed=1, setup={"hands": ["1147m258p36s1234z"], "wall": "5m", "dealer": 0}
    )
    game, given = scene("a choice of chows")
    legal = [str(action) for action in table.legal(0)]
    turn = {"view": to_data(table.view(0)), "legal": legal, "seat": 0, "advised": "discard 2p"}
    show(person, game, given | turn)
    prompt = person.find(".mj-advice")
    expect(prompt).to_have_text("Choose a tile to discard", use_inner_text=True)
    for _ in range(2):
        person.page.keyboard.down("Enter")  # the second is the key repeating
    person.page.keyboard.up("Enter")
    assert acted(person) == []
    expect(prompt).to_contain_text("Enter discards", use_inner_text=True)
    assert typed(person, "Enter") == ["discard 5m"]
    assert typed(person, "ArrowLeft", "ArrowLeft", "Enter") == ["discard 4z"]
    assert typed(person, "ArrowLeft", "Enter") == ["discard 5m"]
    person.press(person.find("[data-tile='1m']").first)
    assert typed(person, "Enter", "Enter") == ["discard 1m", "discard 5m"]
    assert typed(person, "h", "Enter", "Enter") == ["discard 2p"]


def test_a_key_that_names_several_calls_makes_the_one_with_the_focus(reader):
    asked = seen(seven_calls(), 1)
    for keys, action in (
        (["c", "c"], "chow 123m"),
        (["c", "ArrowRight", "c"], "chow 234m"),
        (["c", "ArrowRight", "ArrowRight", "Enter"], "chow 345m"),
        (["ArrowRight", "ArrowRight", "Enter"], "kong 3m"),
        (["Enter", "Enter"], "win"),
    ):
        show(reader, "mahjong", asked)
        assert typed(reader, *keys) == [action]
    show(reader, "mahjong", seen(ready_on(THREE_FOURS), 0))
    assert typed(reader, "k") == []
    assert typed(reader, "ArrowRight", "k") == ["kong 2m"]


def test_the_list_of_keys_has_every_key_of_the_board(reader):
    listed = reader.page.evaluate("""async () => {
      const { default: play } = await import("./web/games/mahjong/table.js");
      return play.keys.flatMap(([keys]) => keys);
    }""")
    show(reader, "mahjong", seen(seven_calls(), 1))
    named = reader.find("[data-hotkey]").evaluate_all("all => all.map(b => b.dataset.hotkey)")
    assert {key.upper() for key in named} < set(listed)
