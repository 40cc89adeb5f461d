"""The duel's board answers to mouse, finger and keyboard, and names cards in all that it says."""

import re

import pytest

import paipu
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Refused
from paipu.core.model.json_data import to_data
from paipu.games.duel.rules.descriptions import card_name
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from tests.games.doudizhu.web.wording import unlisted_keys, unworded_options, worded
from tests.games.duel.duels import BEAR, FOX, MOTH, MOUSE, WALL, card, duel, play
from tests.server.web.driving import PHONE, expect
from tests.server.web.scenes import HIDDEN, SMALLEST_PRINT, acted, drag, scene, show, typed

pytestmark = pytest.mark.browser

NAMES = ["Ann", "Bo"]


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


def test_eleven_cards_fit_and_can_be_read_on_small_screens(server, visit):
    person = visit(server.url)
    game, given = scene("one card too many")
    replayed = given | {"views": [given["view"]] * 2, "legal": []}
    # The totals take 26 pixels from the stage, and the viewer's controls 110.
    for shown, lost, least in ((given, 26, 10), (replayed, 110, 7.5)):
        show(person, game, shown)
        for width, height in ((320, 568), (390, 844), (844, 340), (1100, 700)):
            person.page.set_viewport_size({"width": width, "height": height - lost})
            assert person.page.evaluate(HIDDEN) == [], (width, lost)
            names = person.find(".duel-hand .duel-title")
            assert names.evaluate_all(SMALLEST_PRINT) >= least, (width, lost)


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


@pytest.fixture(scope="module")
def guarded():
    """Ann has a ready Fox, a frozen Bear and a resting Mouse; Bo has a Moth behind a Wall."""
    table = duel([FOX, BEAR, MOUSE, card("Ox", 5, 5, cost=9)], [WALL, MOTH])
    play(table, "summon 1 at 1; summon 1 at 2; end; summon 2 at 1; end; end")
    play(table, "summon 1 at 1; end; end")
    play(table, "attack 2 2; end; summon 1 at 3")
    return table


def scene_of(table, seat=0):
    legal = [str(action) for action in table.legal(seat)]
    players = [{"name": name} for name in NAMES]
    return {"view": to_data(table.view(seat)), "legal": legal, "seat": seat, "players": players}


def named(person, name):
    return person.find(f".duel button[aria-label^='{name}']").first


def meet(one, other):
    one, other = one.bounding_box(), other.bounding_box()
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_finger_reads_and_confirms_without_a_move_that_it_did_not_mean(server, visit, guarded):
    person = visit(server.url, PHONE)
    reading, advice = person.find(".duel-reading"), person.find(".duel-advice")
    mine, theirs = (person.find(f".duel-side.{end} .duel-power") for end in ("near", "far"))
    for seat, power in ((1, mine), (1, theirs), (0, theirs), (0, mine)):
        show(person, "duel", scene_of(guarded, seat))
        person.press(power)
        expect(reading).to_contain_text("Deal 2 damage to the other hero")
    person.press(mine)
    assert acted(person) == []
    show(person, "duel", scene_of(guarded))
    person.press(mine)
    person.press("Use the power")
    assert acted(person) == ["power"]

    person.press(named(person, "Fox"))
    person.press(person.find(".far .duel-hero"))
    expect(advice).to_have_text("Wall has taunt: attack it first")
    person.press(named(person, "Wall"))
    assert acted(person) == ["attack 1 1"]

    show(person, *scene("one card too many"))
    person.press(person.find("[data-hand] button").first)
    for width, height in ((320, 568), (844, 340), (1280, 800)):
        person.page.set_viewport_size({"width": width, "height": height})
        assert not meet(person.find(".duel-confirm"), person.find(".duel-end"))


def test_a_refused_gesture_says_why(server, visit, guarded):
    person = visit(server.url)
    advice = person.find(".duel-advice")
    show(person, "duel", scene_of(guarded))
    for source, target, why in (
        ("Fox", "Moth", "Wall has taunt: attack it first"),
        ("Bear", "Wall", "Bear is frozen, and cannot attack"),
        ("Mouse", "Wall", "Mouse is resting until your next turn"),
        ("Ox", "Fox", "That costs 9 crystals, and you have 5"),
    ):
        drag(person, named(person, source), named(person, target))
        expect(advice).to_have_text(why)
        assert typed(person, "Escape") == []

    show(person, "duel", scene_of(guarded))
    assert typed(person, "Enter", "Enter", "ArrowRight", "Enter") == []
    expect(advice).to_have_text("Wall has taunt: attack it first")
    assert unlisted_keys(person, "duel") == []
    assert typed(person, "ArrowLeft", "Enter") == ["attack 1 1"]

    show(person, "duel", scene_of(guarded, 1))
    assert typed(person, "p") == []
    expect(advice).to_have_text("It is Ann’s turn")
    show(person, *scene("full boards"))
    person.press(person.find("[data-hand] button").first)
    expect(advice).to_have_text("Your board is full")


def test_a_double_click_picks_up_once_and_escape_ends_a_drag(server, visit, guarded):
    person = visit(server.url)
    show(person, "duel", scene_of(guarded))
    fox, wall = named(person, "Fox"), named(person, "Wall")
    fox.dblclick()
    expect(person.find(".duel-minion.picked")).to_have_count(1)
    person.page.mouse.down()
    wall.hover()
    person.page.keyboard.press("Escape")
    wall.hover(position={"x": 30, "y": 30})
    person.page.mouse.up()
    assert acted(person) == []
    expect(person.find(".picked")).to_have_count(0)


PLACES = re.compile(r"minion \d| at \d|\d 号|seat|座位")
GAME = paipu.game("duel")

# What each is worded as: its label, and then why it is refused, in English and in Chinese.
REFUSED = {
    "attack 1 hero": (
        "attack the enemy hero with Fox",
        "Ann cannot attack the enemy hero with Fox: a minion with taunt is in the way; "
        "try to attack Wall with Fox",
        "用Fox攻击敌方英雄",
        "须先攻击有嘲讽的随从：用Fox攻击Wall",
    ),
    "summon 1 at 5": (
        "summon Bear",
        "Ann cannot summon Bear: the board has no such place",
        "召唤Bear",
        "场上没有这个位置",
    ),
    "attack 4 1": (
        "attack Wall with a minion",
        "Ann cannot attack Wall with a minion: the board holds only 1 minion",
        "用随从攻击Wall",
        "没有这个随从，我方场上共 1 个",
    ),
    "power my 1": (
        "use the power on Fox",
        "Ann cannot use the power on Fox: the hunter's power takes no target",
        "对Fox使用技能",
        "猎人的技能不用目标",
    ),
}


def logged(lang):
    """Each event of some games, with its line, and the name of the minion that it befell."""
    for seed, heroes in enumerate((("priest", "summoner"), ("priest", "priest"))):
        table = paipu.Table("duel", seed=seed, options=[{"hero": hero} for hero in heroes])
        told = []
        for step in range(250):
            if table.over:
                break
            (seat,) = table.to_act
            legal, boards = table.legal(seat), table.view(None).boards
            for event in table.act(seat, legal[step * 7 % len(legal)]):
                data, name = to_data(event), ""
                if data["type"] in ("damaged", "healed", "frozen", "shield_broke") and event.place:
                    name = card_name(boards[event.seat][event.place - 1].card, lang)
                told.append(({"event": data, "text": describe(GAME, event, lang, NAMES)}, name))
        yield zip(*told, strict=True)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_servers_words_name_cards(server, visit, lang):
    person, kinds = visit(server.url, locale=lang), set()
    for given, minions in logged(lang):
        lines = worded(person, "duel", NAMES, given)
        for each, line, minion in zip(given, lines, minions, strict=True):
            assert minion in line
            assert not PLACES.search(line)
            assert lang == "en" or not re.search("[A-Za-z]", re.sub("Ann|Bo", "", line))
            kinds |= {each["event"]["type"]} if minion else set()
    assert kinds == {"damaged", "healed", "frozen", "shield_broke"}

    table = duel([FOX, BEAR], [WALL])
    play(table, "summon 1 at 1; end; summon 1 at 1; end")
    view = to_data(table.view(0))
    for action, words in REFUSED.items():
        with pytest.raises(paipu.IllegalAction) as refusal:
            table.act(0, action)
        texts = GAME.terminal().label(GAME.parse(action), lang), refusal.value.reason(lang)
        found = worded(person, "duel", NAMES, [{"text": text, "view": view} for text in texts])
        assert tuple(found) == (words[:2] if lang == "en" else words[2:])

    tried = [
        {"text": describe(GAME, Refused(0, each), lang, NAMES)} for each in ("end", "discard 2")
    ]
    assert (
        worded(person, "duel", NAMES, tried)
        == {
            "en": ["Ann tries to end the turn: refused", "Ann tries to discard a card: refused"],
            "zh": ["Ann 试图 结束回合：不合规则", "Ann 试图 弃掉一张牌：不合规则"],
        }[lang]
    )
    assert unworded_options(person, "duel") == []
