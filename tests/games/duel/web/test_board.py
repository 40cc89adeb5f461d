"""The duel's board answers to mouse, finger and keyboard."""

import pytest

from paipu.games.duel.rules.abilities.keywords import KEYWORDS
from tests.server.web.driving import PHONE, expect
from tests.server.web.scenes import SMALLEST_PRINT, acted, drag, scene, show, typed

pytestmark = pytest.mark.browser


def test_a_duel_card_can_be_read_on_a_phone_before_it_is_played(server, visit):
    person = visit(server.url, PHONE)
    game, given = scene("room for one more")
    card = given["view"]["hand"][0] | {"name": "Glacier Yak", "keywords": ["taunt", "freeze"]}
    for count in (1, 6, 10):
        view = given["view"] | {"hand": [card] * count}
        show(person, game, given | {"view": view, "legal": ["summon 1 at 1", "end"]})
        words = person.find("[data-hand] :is(.duel-title, .duel-keywords)")
        assert words.evaluate_all(SMALLEST_PRINT) >= 9.5, f"{count} cards"
    person.press(person.find("[data-hand] button").first)
    reading = person.find(".duel-reading")
    expect(reading).to_be_in_viewport(ratio=1)
    expect(reading).to_contain_text(KEYWORDS["freeze"].meaning)
    assert reading.locator("b, p").evaluate_all(SMALLEST_PRINT) >= 15
    panel = person.find(".duel-study").bounding_box()
    assert panel["y"] + panel["height"] < person.find(".duel-middle").bounding_box()["y"]
    assert acted(person) == []
    person.press(person.find(".duel-gap"))
    assert acted(person) == ["summon 1 at 1"]


def test_a_click_that_slides_still_picks_a_minion_up(server, visit):
    person = visit(server.url)
    show(person, *scene("full boards"))
    minion = person.find(".duel-minion.usable").first
    drag(person, minion, minion, across=(0.3, 0.7))
    expect(person.find(".duel-minion.picked")).to_have_count(1)


def test_the_duel_is_played_by_drag_and_by_keyboard(server, visit):
    person = visit(server.url)
    game, full = scene("full boards")
    show(person, game, full)
    mine, theirs = person.find(".near .duel-minion"), person.find(".far .duel-minion")
    attack = [action for action in full["legal"] if action.startswith("attack")][-1]
    _, place, target = attack.split()
    aimed = person.find(".far .duel-hero") if target == "hero" else theirs.nth(int(target) - 1)
    drag(person, mine.nth(int(place) - 1), aimed)
    assert acted(person) == [attack]
    drag(person, mine.nth(int(place) - 1), person.find(".near .duel-hero"))
    assert acted(person) == []

    show(person, game, full)
    first = next(action for action in full["legal"] if action.startswith("attack"))
    (made,) = typed(person, "Enter", "Enter", "Enter")
    assert made.split()[:2] == first.split()[:2], "no card can be played, so keys start at a minion"

    person.press(person.find(".near .graveyard"))
    expect(person.find("dialog .duel-card")).to_have_count(
        len(full["view"]["graveyards"][full["seat"]])
    )
    person.press("Close")

    game, roomy = scene("room for one more")
    show(person, game, roomy)
    slot = next(action for action in roomy["legal"] if "summon" in action).split()[1]
    drag(
        person,
        person.find("[data-hand] button").nth(int(slot) - 1),
        person.find(".duel-board.near"),
        across=(0.5, 0.9),
    )
    assert acted(person) == [f"summon {slot} at 7"]
    last = [action for action in roomy["legal"] if "summon" in action][-1]
    assert not last.startswith("summon 1 ")
    show(person, game, roomy | {"legal": [first, last, "end"]})
    assert typed(person, "ArrowRight", "Enter", "Enter") == [last]

    show(person, *scene("one card too many"))
    assert typed(person, "ArrowRight", "ArrowRight", "Enter", "Enter") == ["discard 2"]
