"""Dou Dizhu's board answers to mouse, finger and keyboard, and shows cards for notation."""

import pytest

import paipu
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Ended, Refused
from tests.games.doudizhu.web.wording import unlisted_keys, unworded_options, worded
from tests.server.web.driving import PHONE, expect
from tests.server.web.scenes import HIDDEN, acted, drag, scene, show, typed

pytestmark = pytest.mark.browser

COVERED = """(cards) => cards.filter((card) => {
  const { left, top, width } = card.getBoundingClientRect();
  const stack = document.elementsFromPoint(left + width * 0.2, top + width * 0.3);
  return stack.find((each) => each.matches(".card, .plate")) !== card;
}).length"""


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
    assert unlisted_keys(person, game) == []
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


def test_neither_a_double_click_nor_a_focus_left_behind_does_more(server, visit):
    person = visit(server.url)
    game, given = scene("twenty cards")
    lowest = given["view"]["hand"][-1]
    given = given | {"legal": ["pass", lowest[-1]], "advised": lowest[-1]}
    show(person, game, given | {"view": given["view"] | {"to_beat": "T"}})
    person.find("[data-hand] button").first.dblclick(position={"x": 15, "y": 40})
    expect(person.find("[aria-pressed=true]")).to_have_count(1)
    expect(person.find(".ddz-advice")).to_have_text("Those cards don’t beat 10")
    person.press("Pass")
    assert typed(person, "Enter") == ["pass"]
    person.find("[data-key=pass]").focus()
    assert typed(person, "h", "Enter") == [lowest]


def test_all_hands_fit_a_small_replay(server, visit):
    person = visit(server.url)
    game, given = scene("twenty cards")
    view = given["view"] | {"last": [given["view"]["hand"][:7]] * 3}
    show(person, game, given | {"view": view, "views": [view] * 3, "legal": []})
    for width, height in ((320, 568), (844, 340)):
        person.page.set_viewport_size({"width": width, "height": height - 110})
        assert person.page.evaluate(HIDDEN) == []
        assert person.find(".ddz-open .card, .ddz-last .card").evaluate_all(COVERED) == 0


NAMES = ["K2", "Bo", "Cy"]
WORDS = {
    "en": [
        "K2 bids 3",
        "K2 plays [♥10] [♦10] (pair)",
        "Bo cannot play [3] [3]: it does not beat [10] [10]; play a higher pair, a bomb, or pass",
        "Bo cannot play [big joker]: the hand lacks [big joker]",
        "Bo plays [small joker] (solo)",
        "[3]",
        "[10] [J] [Q] [K] [A]",
        "Cy tries bid 2: refused",
        "Cy tries [2]: refused",
        "Scores: K2 +6, Bo -3, Cy -3",
        "it does not beat [4] [5] [6] [7] [8]; play a higher 5-card chain, a bomb, or pass",
        "the highest bid is 2; pass, or bid 3",
    ],
    "zh": [
        "K2 叫 3 分",
        "K2 出 [♥10] [♦10]（对子）",
        "[3] [3] 压不过 [10] [10]；请出更大的对子（2 张）、炸弹，或不出",
        "不能出 [大王]：手里缺 [大王]",
        "Bo 出 [小王]（单张）",
        "[3]",
        "[10] [J] [Q] [K] [A]",
        "Cy 试图 叫 2 分：不合规则",
        "Cy 试图 [2]：不合规则",
        "得分：K2 +6, Bo -3, Cy -3",
    ],
}


def texts(lang):
    game = paipu.game("doudizhu")
    hands = ["♥T♦T 4445556667778 9R", "33 999 JJJQQQKKK AA B", None]
    table = paipu.Table("doudizhu", seed=1, setup={"hands": hands, "first": 0})

    def line(seat, action):
        try:
            return describe(game, table.act(seat, action)[0], lang, NAMES)
        except paipu.IllegalAction as refusal:
            return refusal.reason(lang)

    yield from (line(0, "bid 3"), line(0, "♥T♦T"), line(1, "33"), line(1, "R"))
    for seat, action in ((1, "pass"), (2, "pass"), (0, "4")):
        table.act(seat, action)
    yield line(1, "B")
    yield from (game.terminal().label(game.parse(play), lang) for play in ("3", "TJQKA"))
    for event in (Refused(2, "bid 2"), Refused(2, "2"), Ended((6, -3, -3))):
        yield describe(game, event, lang, NAMES)
    if lang == "en":
        yield "it does not beat 45678; play a higher 5-card chain, a bomb, or pass"
        yield "the highest bid is 2; pass, or bid 3"


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_servers_words_show_cards(server, visit, lang):
    person = visit(server.url, locale=lang)
    given = [{"text": text} for text in texts(lang)]
    assert worded(person, "doudizhu", NAMES, given) == WORDS[lang]
    assert unworded_options(person, "doudizhu") == []
