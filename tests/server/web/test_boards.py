"""Each game's board at its most crowded: it fits, uses the log's words, and shows hints."""

import pytest

import paipu
from paipu._words import say
from paipu.core.model.json_data import to_data
from paipu.games.doudizhu.rules import descriptions as doudizhu_text
from paipu.games.doudizhu.rules.events import Passed
from paipu.games.duel.rules.effects.heroes import HEROES
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from tests.server.web.driving import expect
from tests.server.web.scenes import HIDDEN, SCENES, acted, scene, show

pytestmark = pytest.mark.browser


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


DRAW_PIECE = """async ([kind, piece, pressable]) => {
  const { h, button } = await import("./web/ui/dom.js");
  const pieces = await import(`./web/pieces/${kind}s.js`);
  const drawn = pressable
    ? button(`.${kind}`, pieces[`${kind}Art`](piece), () => {})
    : (pieces.shownCard ?? pieces.shownTile)(piece);
  const box = h(".sample", { vars: { [kind]: "60px" } }, drawn);
  Object.assign(box.style, { margin: "20px", padding: "20px", width: "100px" });
  document.getElementById("app").replaceChildren(box);
}"""


@pytest.mark.parametrize(("kind", "pieces"), [("card", ["♥T", "R"]), ("tile", ["3m", "1z", "1f"])])
def test_a_piece_in_a_button_looks_like_one_that_is_shown(server, visit, kind, pieces):
    person = visit(server.url, painted=True)
    person.find(".offer").first.wait_for()  # the lobby loads the pieces' stylesheets

    def picture(piece, pressable):
        person.page.evaluate(DRAW_PIECE, [kind, piece, pressable])
        return person.find(".sample").screenshot()

    for piece in pieces:
        assert picture(piece, True) == picture(piece, False), piece
    assert picture(pieces[0], True) != picture(pieces[1], True)
