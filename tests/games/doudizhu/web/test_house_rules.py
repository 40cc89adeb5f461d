"""The board under house rules. Whatever a press sends is played on a real table."""

import pytest

import paipu
from paipu.core.model.descriptions import describe
from paipu.core.model.events import Refused
from paipu.core.model.json_data import to_data
from tests.games.doudizhu.web.wording import unlisted_keys, worded
from tests.server.web.driving import DESKTOP
from tests.server.web.scenes import HIDDEN, acted, seen, show, typed

pytestmark = pytest.mark.browser

WILD = {"landlord": "rob", "doubling": True, "showing": True, "wild": True}
HANDS = ["9999 3467 8TJQKA 22R", "333 444 55 66 77 88 TT B", None]
ROBBED = [(0, "call"), (1, "rob"), (2, "pass"), (0, "rob")]
DOUBLED = [*ROBBED, (0, "double"), (1, "double 4"), (2, "pass")]

RESULT = """async (scene) => {
  const { result } = await (await import("./web/games/loading.js")).loadPlay("doudizhu");
  const panel = document.createElement("div");
  panel.append(...result(scene).filter(Boolean));
  return [...panel.querySelectorAll("li, tr")].map((row) =>
    [...row.childNodes].map((part) => part.textContent).join(" | "));
}"""

# The pairs of parts that lie over each other.
OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(
    ".ddz-stake, .ddz-counter, .plate, .ddz-left, .ddz-open, .ddz-last, .actions > *")];
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return parts.flatMap((one, at) => parts.slice(at + 1)
    .filter((other) => meet(one.getBoundingClientRect(), other.getBoundingClientRect()))
    .map((other) => `${one.className} and ${other.className}`));
}"""


def after(moves, **rules):
    setup = {"hands": HANDS, "kitty": "5JQ", "first": 0, "wild_rank": "9"}
    table = paipu.Table("doudizhu", seed=1, rules=WILD | rules, setup=setup)
    for seat, action in moves:
        table.act(seat, action)
    return table


def texts(reader, selector):
    return reader.find(selector).all_text_contents()


def labels(reader, selector):
    return reader.find(selector).evaluate_all("all => all.map(each => each.ariaLabel)")


def lead_with(reader, *cards):
    """Raises the cards at the landlord's first lead, and presses Enter."""
    table = after(DOUBLED)
    show(reader, "doudizhu", seen(table, 0))
    for card in cards:
        reader.find(f"[data-hand] [data-key='{card}']").dispatch_event("click")
    reader.page.keyboard.press("Enter")
    return table


def test_calling_robbing_doubling_and_showing_have_buttons_and_keys(reader):
    table = after([])
    for seat, key, action, buttons in (
        (0, "c", "call", ["Don’t call", "Call"]),
        (1, "r", "rob", ["Don’t rob", "Rob"]),
        (2, "p", "pass", ["Don’t rob", "Rob"]),
        (0, "r", "rob", ["Don’t rob", "Rob"]),
        (1, "4", "double 4", ["No double", "Double", "Double ×4"]),
        (2, "p", "pass", ["No double", "Double", "Double ×4"]),
        (0, "2", "double", ["No double", "Double", "Double ×4"]),
        (0, "s", "show", ["Show", "Hint", "Play"]),
    ):
        show(reader, "doudizhu", seen(table, seat))
        assert texts(reader, ".actions button") == buttons
        assert unlisted_keys(reader, "doudizhu") == []
        assert typed(reader, key) == [action]
        table.act(seat, action)


def test_a_pass_is_worded_by_whether_it_came_before_the_call(reader):
    moves = [(0, "pass"), (1, "call"), (2, "rob")]
    show(reader, "doudizhu", *[seen(after(moves[:count]), 1) for count in (1, 2, 3)])
    assert texts(reader, ".bubble") == ["Don’t call", "Rob"]
    show(reader, "doudizhu", *[seen(after(ROBBED[:count]), 0) for count in (1, 2, 3)])
    assert texts(reader, ".bubble") == ["Don’t rob", "Rob"]


def test_a_seat_sees_its_own_doubling_and_then_everyones(reader):
    show(reader, "doudizhu", seen(after(DOUBLED[:-1]), 1))
    assert texts(reader, ".bubble, .ddz-tags span") == ["Double ×4", "×4"]
    assert texts(reader, ".ddz-advice") == ["Waiting for the others to answer…"]
    show(reader, "doudizhu", seen(after([*DOUBLED, (0, "3"), (1, "4")]), 1))
    assert texts(reader, ".ddz-tags span") == ["×2", "No double", "×4"]


def test_a_shown_hand_is_face_up_for_all_with_its_wild_cards_first(reader):
    table = after([*DOUBLED, (0, "show")])
    for seat, where in ((1, ".left .ddz-open"), (2, ".right .ddz-open"), (None, ".ddz-hand")):
        show(reader, "doudizhu", seen(table, seat))
        cards = labels(reader, f"{where} .card")
        assert [card.endswith(", wild") for card in cards] == [True] * 4 + [False] * 16


def test_cards_with_one_reading_are_played_at_once_with_their_suits(reader):
    table = lead_with(reader, "♦3", "♦4", "♥9", "♦6", "♦7")
    table.act(0, *acted(reader))
    show(reader, "doudizhu", seen(table, 1))
    assert labels(reader, ".ddz-last .card")[1:3] == ["6 of diamonds", "9 of hearts, wild, as 5"]

    table = lead_with(reader, "♦2", "♣2", "♠9", "R")
    assert table.act(0, *acted(reader))[0].ranks == "R222"


def test_the_player_picks_a_reading_and_is_not_asked_about_kickers(reader):
    table = lead_with(reader, "♦2", "♣2", "♠9", "♥9")
    assert labels(reader, ".ddz-choice") == ["2 2 2 2", "9 2 2 2"]
    assert typed(reader, "Escape", "1") == []
    leading = seen(table, 0)
    events = to_data(table.act(0, *typed(reader, "Enter", "1")))
    show(reader, "doudizhu", leading, seen(table, 0, events=events))
    assert texts(reader, ".ddz-blast") == ["Soft bomb!×8"]

    table = lead_with(reader, "♠9", "♥9", "♣9", "♦9", "♦A")
    assert labels(reader, ".ddz-choice") == ["A A 2 2 2", "10 J Q K A"]
    reader.press("12 more")
    reader.press("3 3 3 A A")
    assert sorted(table.act(0, *acted(reader))[0].ranks) == list("333AA")


def test_a_hint_raises_wild_cards_and_marks_its_reading(reader):
    table = after(DOUBLED)
    show(reader, "doudizhu", seen(table, 0, advised="45678*48"))
    (action,) = typed(reader, "h", "Enter", "Enter")
    assert sorted(table.act(0, action)[0].ranks) == list("45678")


def test_the_counter_leaves_out_the_hand_and_what_was_played(reader):
    moves = [*DOUBLED, (0, "34567*5")]
    show(reader, "doudizhu", seen(after(moves), 1))
    assert "".join(texts(reader, ".ddz-counter b")) == "104444423211200"
    show(reader, "doudizhu", seen(after(moves, counter=False), 1))
    assert texts(reader, ".ddz-counter") == []


def test_the_result_has_each_multiplier_each_doubling_and_the_cap(reader):
    table = after([*DOUBLED, (0, "show")], cap=100)
    for play in ("2222*22", "3456789TJQKA", "JJ*J", "Q", "R"):
        table.act(0, play)
        for seat in () if table.over else (1, 2):
            table.act(seat, "pass")
    assert reader.page.evaluate(RESULT, seen(table, 0, players=[{"name": n} for n in "ABC"])) == [
        "Bid | 1",
        "Robs | ×4",
        "Shown hand | ×2",
        "Soft bombs | ×2",
        "Spring | ×2",
        "Multiplier | ×32",
        "B | Double ×4 | 32 × 2 × 4 = 256 cap 100",
        "C | No double | 32 × 2 = 64",
        "A | Double | 100 + 64 = 164",
    ]


def test_a_crowded_table_fits_a_phone_either_way_up(reader):
    long_play = after([*DOUBLED, (0, "show"), (0, "3456789TJQ*TJ"), (1, "pass")])
    scenes = [seen(after(ROBBED), 1), seen(after(DOUBLED), 0), seen(long_play, 2)]
    for scene in scenes:
        show(reader, "doudizhu", scene | {"legal": scene["legal"][-3:]})
        for width, height in ((320, 568), (667, 375), (390, 844)):
            reader.page.set_viewport_size({"width": width, "height": height})
            assert reader.page.evaluate(HIDDEN) + reader.page.evaluate(OVERLAPS) == [], width
    reader.page.set_viewport_size(DESKTOP["viewport"])


WORDS = {
    "en": [
        "The wild rank is [9]",
        "A plays [♦9=5] [♦7] [♦6] [♦4] [♦3] (chain)",
        "B cannot play [3] [3]: it does not beat [3] [4] [★5] [6] [7]",
        "A tries [10] [★10]: refused",
        "A tries double 4: refused",
    ],
    "zh": [
        "癞子是 [9]",
        "A 出 [♦9=5] [♦7] [♦6] [♦4] [♦3]（顺子）",
        "[3] [3] 压不过 [3] [4] [★5] [6] [7]",
        "A 试图 [10] [★10]：不合规则",
        "A 试图 超级加倍：不合规则",
    ],
}


@pytest.mark.parametrize("lang", WORDS)
def test_the_servers_words_show_what_wild_cards_stand_for(server, visit, lang):
    game, table, names = paipu.game("doudizhu"), after(ROBBED[:-1]), list("ABC")
    events = [table.act(*ROBBED[-1])[-1]]
    table = after(DOUBLED)
    events += [*table.act(0, "34567*5"), Refused(0, "TT*T"), Refused(0, "double 4")]
    lines = [describe(game, event, lang, names) for event in events]
    with pytest.raises(paipu.IllegalAction) as refusal:
        table.act(1, "33")
    lines.insert(2, refusal.value.reason(lang).replace("；", ";").partition(";")[0])
    given = [{"text": line} for line in lines]
    assert worded(visit(server.url, locale=lang), "doudizhu", names, given) == WORDS[lang]
