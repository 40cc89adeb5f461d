"""The example game's board, played and replayed in a browser."""

import re

import pytest

import paipu
from paipu.core.loading import registry
from paipu.core.model.json_data import to_data
from tests.server.embedded import embedded
from tests.server.web.driving import ALL_PASSED, DESKTOP, PHONE, against_bots, expect
from tests.server.web.scenes import HIDDEN, NAMES, acted, show, typed
from tests.testing.example_game import dice

pytestmark = pytest.mark.browser

OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(".dice-place, .dice-middle, .dice-controls")];
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return parts.flatMap((one, at) => parts.slice(0, at)
    .filter((other) => meet(one.getBoundingClientRect(), other.getBoundingClientRect()))
    .map((other) => `${one.className} and ${other.className}`));
}"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    store = tmp_path_factory.mktemp("dice") / "db"
    with registry.installed(dice.LiarsDice()), embedded(store) as url:
        yield url


def faces(person, within):
    shown = person.find(f"{within} .dice-tray .dice-die")
    return shown.evaluate_all("all => all.map(die => Number(die.dataset.face))")


def show_bid(person, bid, **rules):
    table = paipu.Table("liars_dice", seed=1, rules=rules)
    table.act(0, bid)
    scene = {"view": to_data(table.view(1)), "legal": list(map(str, table.legal(1))), "seat": 1}
    players = [{"name": name} for name in (NAMES * 2)[: table.seats]]
    show(person, "liars_dice", scene | {"players": players})


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_game_is_played_revealed_checked_and_replayed(url, visit, device):
    person = visit(url, device)
    against_bots(person, "liars_dice", Players="3")
    person.await_turn()
    expect(person.find(".dice-cup")).to_have_count(2)
    mine = faces(person, ".dice")
    person.play()
    revealed = faces(person, ".result")
    assert not re.search(r"\dx\d", person.find(".side .lines").text_content())
    expect(person.find(".side .dice-die").first).to_be_attached()
    assert person.check_fairness() == ALL_PASSED
    expect(person.find(".verdict")).to_have_text("Fair: this browser dealt the same dice.")
    record = next(paipu.read(person.save("Save the log")))
    state = record.state_at(len(record.actions))
    assert mine == list(state.cups[0])
    assert revealed == [face for cup in state.cups for face in cup]
    expect(person.find(".result .counted")).to_have_count(revealed.count(state.bid.face))

    person.press("Close")
    person.press("Replay")
    expect(person.find(".transport")).to_be_visible()
    assert sorted(faces(person, ".dice")) == sorted(revealed)
    person.page.get_by_label("Whose view").select_option(index=2)
    assert faces(person, ".dice") == list(state.cups[1])
    person.press("中文")
    person.press("跳到结束")
    found = f"实际有 {revealed.count(state.bid.face)} 个"
    expect(person.find(".dice-middle")).to_contain_text(found)


def test_only_a_higher_bid_can_be_chosen(url, visit):
    person = visit(url)
    show_bid(person, "3x4")
    expect(person.page.get_by_label("Fewer dice")).to_be_disabled()
    assert typed(person, "b", "2", "b", "+", "b", "-", "-", "b", "l") == [
        *["3x5", "4x2", "5x2", "4x2"],
        "call",
    ]
    show_bid(person, "10x4")
    expect(person.find(".dice-face:enabled")).to_have_count(2)
    person.press(person.find(".dice-face").last)
    person.press(person.find("[data-key=bid]"))
    assert acted(person) == ["10x6"]
    show_bid(person, "10x6")
    expect(person.find(".dice button")).to_have_text(["Liar!"])


def test_any_number_of_players_fits_a_desktop_and_a_phone(url, visit):
    person = visit(url)
    for width, height in ((1280, 800), (390, 844), (375, 667), (360, 740), (320, 542), (844, 340)):
        person.page.set_viewport_size({"width": width, "height": height})
        for players in range(2, 7):
            show_bid(person, "10x4", players=players, dice=6)
            faults = person.page.evaluate(HIDDEN) + person.page.evaluate(OVERLAPS)
            assert faults == [], f"{players} players at {width}×{height}"


def test_six_players_can_bid_and_read_the_result_on_a_small_phone(url, visit):
    person = visit(url, PHONE | {"viewport": {"width": 375, "height": 667}})
    against_bots(person, "liars_dice", **{"Players": "6", "Dice each": "6"})
    person.await_turn()
    for step in person.find(".dice-step").all():
        assert min(step.bounding_box()[side] for side in ("width", "height")) >= 44
    person.play()
    expect(person.find(".panel.result")).to_be_in_viewport(ratio=1)
    names = person.find(".result .seats .name").all_inner_texts()
    assert person.find(".dice-revealed .name").all_inner_texts() == names
    colours = "all => new Set(all.map(score => getComputedStyle(score).color)).size"
    assert person.find(".score").evaluate_all(colours) == 3  # a win, a loss and 0
