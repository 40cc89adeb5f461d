"""A game's presets start a game, fill in the form, and yield to a server's fixed rules."""

import pytest

from paipu.server import Host
from tests.server.embedded import embedded
from tests.server.web.driving import expect

pytestmark = pytest.mark.browser


def rules_at(server, person):
    person.find(".stage").wait_for()
    return server.http.get(f"/api/tables/{person.table}").json()["view"]["rules"]


def test_a_preset_fills_in_the_form_and_keeps_the_other_choices(server, visit):
    person = visit(server.url)
    person.press(person.offer("doudizhu", "New table, for friends"))
    chosen = person.find(".presets [aria-pressed=true]")
    expect(chosen).to_contain_text("Classic")
    person.page.get_by_label("Cap for each peasant").select_option(label="64 points")
    person.press(person.find(".presets button").last)
    expect(chosen).to_contain_text("Wild")
    person.page.get_by_label("Wild cards").select_option(label="Off")
    expect(chosen).to_contain_text("Rob, double and show")
    person.press("Open the table")
    expected = {"landlord": "rob", "doubling": True, "showing": True, "cap": 64}
    rules = rules_at(server, person)
    assert rules.items() >= expected.items()
    assert not rules.get("wild")


def test_only_the_presets_that_fit_the_fixed_rules_are_offered(tmp_path, visit):
    fixed = {"doudizhu": {"landlord": "rob"}, "mahjong": {"min_fan": 4}}
    with embedded(host=Host(tmp_path / "db", games=list(fixed), rules=fixed)) as url:
        person = visit(url)
        expect(person.find(".offer .primary")).to_have_text(["Happy", "Wild", "Play against bots"])
        person.press(person.offer("doudizhu", "Wild"))
        expect(person.find(".ddz-wild-rank")).to_be_visible()
        person.page.close()
