"""Each game's board at its most crowded: it fits, and answers to mouse, finger and keyboard."""

from functools import cache

import pytest

import paipu
from paipu._words import say
from paipu.core.model.json_data import to_data
from paipu.games.doudizhu.rules import descriptions as doudizhu_text
from paipu.games.doudizhu.rules.events import Passed
from paipu.games.duel.rules.abilities.heroes import HEROES
from paipu.games.duel.rules.abilities.keywords import KEYWORDS
from tests.server.web.driving import PHONE, expect
from tests.server.web.scenes import SCENES, show

pytestmark = pytest.mark.browser

# Whatever is outside the stage, or is covered at the corner by which a fanned card is known.
HIDDEN = """() => {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const pieces = ".stage :is(button, .plate, .mj-rack .tile, .mj-river .tile, .gem.health)";
  document.querySelectorAll(".mj-quarter").forEach((each) => (each.style.pointerEvents = "none"));
  document.querySelectorAll(".mj-river").forEach((each) => (each.style.pointerEvents = "auto"));
  return [...document.querySelectorAll(pieces)].filter((piece) => {
    const { left, top, right, bottom, width, height } = piece.getBoundingClientRect();
    const across = piece.matches(".card") ? 0.25 : 0.5;
    const found = document.elementFromPoint(left + width * across, top + height * 0.3);
    const inside = left >= stage.left && right <= stage.right
      && top >= stage.top && bottom <= stage.bottom;
    return width > 0 && !(inside && piece.contains(found));
  }).map((piece) => `${piece.className}: ${piece.ariaLabel}`);
}"""

SMALLEST_PRINT = "all => Math.min(...all.map(each => parseFloat(getComputedStyle(each).fontSize)))"


@cache
def scene(name):
    return SCENES[name]()


def acted(person):
    return person.page.evaluate("acted.splice(0)")


def typed(person, *keys):
    """What these keys play."""
    for key in keys:
        person.page.keyboard.press(key)
    return acted(person)


def drag(person, source, target, across=(0.5, 0.5)):
    mouse = person.page.mouse
    boxes = source.bounding_box(), target.bounding_box()
    for box, share, end in zip(boxes, across, (mouse.down, mouse.up), strict=True):
        mouse.move(box["x"] + box["width"] * share, box["y"] + box["height"] * 0.4, steps=3)
        end()


def test_crowded_tables_fit_a_desktop_and_a_phone(server, visit):
    person = visit(server.url)
    for width, height in ((1280, 800), (390, 844)):
        person.page.set_viewport_size({"width": width, "height": height})
        for name in SCENES:
            show(person, *scene(name))
            assert person.page.evaluate(HIDDEN) == [], f"{name} at {width}×{height}"


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_boards_use_the_words_of_the_log(server, visit, lang):
    person = visit(server.url, locale=lang)
    heroes = {say(lang, hero.name, hero.zh) for hero in HEROES.values()}
    person.find(".duel-choice").first.wait_for()
    assert {name.lower() for name in person.find(".duel-choice b").all_inner_texts()} == heroes

    game, given = scene("full boards")
    card = given["view"]["hand"][0] | {"keywords": list(KEYWORDS)}
    show(person, game, given | {"view": given["view"] | {"hand": [card]}})
    assert person.find("[data-hand] button").get_attribute("title").lower().splitlines() == [
        say(lang, f"{word.name}: {word.meaning}", f"{word.zh}：{word.meaning_zh}")
        for word in KEYWORDS.values()
    ]
    assert [name.lower() for name in person.find(".near .detail").all_inner_texts()] == [
        given["view"]["heroes"][given["seat"]][say(lang, "name", "zh")]
    ]

    setup = {"hands": ["3456789TJQKA222BR", None, None], "first": 2}
    table, scenes = paipu.Table("doudizhu", seed=1, setup=setup), []
    for seat, action in ((2, "pass"), (0, "bid 3"), (0, "BR"), (1, "pass")):
        events = to_data(table.act(seat, action))
        (seat,) = table.to_act
        legal = [str(each) for each in table.legal(seat)]
        scenes.append({"view": to_data(table.view(seat)), "legal": legal, "events": events})
        scenes[-1] |= {"seat": seat, "players": given["players"]}
    bidding, leading, rocket, following = scenes
    passes = say(lang, "Pass", doudizhu_text.describe(Passed(0), "zh", ["甲"]).split()[-1])
    show(person, "doudizhu", bidding)
    assert person.find(".bubble, [data-key=pass]").all_inner_texts() == [passes] * 2
    show(person, "doudizhu", following)
    assert person.find(".bubble").all_inner_texts() == [passes]
    show(person, "doudizhu", leading, rocket)
    kind = doudizhu_text.kind_text(paipu.game("doudizhu").parse("BR"), lang)
    assert kind in person.find(".ddz-blast").text_content().lower()


def test_a_raised_card_leaves_its_neighbours_within_reach_of_a_finger(server, visit):
    person = visit(server.url, PHONE)
    show(person, *scene("twenty cards"))
    for place in (1, 4, 7):
        person.press(person.find("[data-hand] button").nth(place), position={"x": 12, "y": 20})
    expect(person.find("[aria-pressed=true]")).to_have_count(3)
    assert person.page.evaluate(HIDDEN) == []


@pytest.mark.parametrize("name", ["a choice of chows", "full boards", "room for one more"])
def test_a_hint_marks_the_press_that_makes_the_advised_move(server, visit, name):
    person = visit(server.url)
    game, given = scene(name)
    kinds = {(action.split()[0], "hero" in action): action for action in given["legal"]}
    for action in kinds.values():
        show(person, game, given | {"advised": action})
        person.press("Hint")
        expect(person.find(".hinted")).to_have_count(1)
        assert acted(person) == []
        person.press(person.find(".hinted"))
        assert acted(person) == [action]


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
