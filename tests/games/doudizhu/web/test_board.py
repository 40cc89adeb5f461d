"""Dou Dizhu's board answers to mouse, finger and keyboard."""

import pytest

import paipu
from tests.server.web.driving import PHONE, expect
from tests.server.web.scenes import HIDDEN, acted, drag, scene, show, typed

pytestmark = pytest.mark.browser


def test_a_raised_card_leaves_its_neighbours_within_reach_of_a_finger(server, visit):
    person = visit(server.url, PHONE)
    show(person, *scene("twenty cards"))
    for place in (1, 4, 7):
        person.press(person.find("[data-hand] button").nth(place), position={"x": 12, "y": 20})
    expect(person.find("[aria-pressed=true]")).to_have_count(3)
    assert person.page.evaluate(HIDDEN) == []


def test_doudizhu_cards_are_raised_by_drag_and_by_keyboard(server, visit):
    person = visit(server.url)
    game, crowded = scene("twenty cards")
    show(person, game, crowded)
    cards, raised = person.find("[data-hand] button"), person.find("[aria-pressed=true]")
    drag(person, cards.nth(0), cards.nth(2), across=(0.25, 0.25))
    expect(raised).to_have_count(3)
    expect(person.page.get_by_role("button", name="Play")).to_be_disabled()

    show(person, game, crowded)
    hand, keys = crowded["view"]["hand"], person.page.keyboard
    assert typed(person, "ArrowRight", "ArrowRight", "Space", "Enter") == [hand[1]]
    show(person, game, crowded)
    assert typed(person, "ArrowLeft", "Space", "Enter") == [hand[-1]]
    show(person, game, crowded)
    prompt = person.page.get_by_text("Space raises a card")
    expect(prompt).to_be_hidden()
    assert typed(person, "Enter") == []
    expect(prompt).to_be_visible()

    advised, hinted = crowded["legal"][-1], []
    show(person, game, crowded | {"advised": advised})
    for _ in range(3):
        keys.press("h")
        keys.press("Enter")
        hinted.append(str(paipu.game(game).parse(*acted(person))))
    assert hinted[0] == advised
    assert len(set(hinted) & set(crowded["legal"])) == 3
