"""Boards under rules that they were not written for, and boards with a part missing or broken."""

import shutil
from typing import Annotated, Literal

import httpx
import pytest
from msgspec import Meta

import paipu
from paipu.core.loading import registry
from paipu.server import Host
from tests.server.embedded import embedded
from tests.server.web.driving import ALL_PASSED, against_bots, expect
from tests.support import BUILT_IN_GAMES, play_on
from tests.testing.example_game import dice

pytestmark = pytest.mark.browser

UNCHECKED = ALL_PASSED | {"deal": "skipped", "cards": "skipped"}
LOOK = "part => ['backgroundImage', 'boxShadow'].map(key => getComputedStyle(part)[key])"


@pytest.fixture
def url(tmp_path):
    with embedded(tmp_path / "db") as url:
        yield url


def checked(person, game):
    against_bots(person, game)
    expect(person.find(".plate").first).to_be_visible()
    person.quit()
    return person.check_fairness()


@pytest.mark.parametrize("parent", BUILT_IN_GAMES)
def test_house_rules_get_their_parents_board_at_their_own_url(url, visit, parent):
    class Club(type(paipu.game(parent))):
        name = "club"
        titles = {"en": "Club rules"}  # noqa: RUF012

        def decide(self, state, seat, action, chance):
            return super().decide(state, seat, action, chance)

    with registry.installed(Club()):
        original, person = visit(url), visit(url)
        expect(person.find("[data-game=club] h2")).to_contain_text("Club rules")
        ours, theirs = (person.find(f"[data-game={name}] .emblem") for name in ("club", parent))
        assert ours.inner_html() == theirs.inner_html()
        assert ours.evaluate(LOOK) == theirs.evaluate(LOOK)
        original.open_table(parent)

        against_bots(person, "club")
        person.find("[data-hand] button").first.wait_for()
        person.page.reload()  # to forget what the lobby loaded
        expect(person.find("[data-hand] button").first).to_be_visible()
        assert person.find(".stage").evaluate(LOOK) == original.find(".stage").evaluate(LOOK)
        loaded = " ".join(person.page.evaluate("performance.getEntries().map(each => each.name)"))
        assert "/web/games/club/table.js" in loaded
        assert f"/{parent}/" not in loaded
        person.quit()
        assert person.check_fairness() == ALL_PASSED
        expect(person.find(".other-rules")).to_contain_text("was not checked")
        person.press("Close")
        person.press("Replay")
        expect(person.find(".bar")).to_contain_text("Club rulesReplay")
        expect(person.find("[data-hand] button").first).to_be_visible()


class Renamed(dice.LiarsDice):
    name = "club"


class RollsOtherwise(Renamed):
    def start(self, rules, setup, chance, options=()):
        (rolled,) = super().start(rules, setup, chance, options)
        return [dice.Rolled([[face % 6 + 1 for face in cup] for cup in rolled.cups])]


class SecondVersion(RollsOtherwise):
    name, version, earlier = "liars_dice", 2, (dice.LiarsDice,)


class WildChosen(paipu.Event, tag=3):
    face: int


class ChoosesAWildFace(Renamed):
    event_types = (*dice.LiarsDice.event_types, WildChosen)

    def start(self, rules, setup, chance, options=()):
        return [*super().start(rules, setup, chance, options), WildChosen(chance.below(6) + 1)]

    def apply(self, state, event):
        return state if isinstance(event, WildChosen) else super().apply(state, event)

    def describe(self, event, lang="en", names=()):
        return "" if isinstance(event, WildChosen) else super().describe(event, lang, names)


class Rigged(RollsOtherwise):
    name = "liars_dice"


@pytest.mark.parametrize(
    ("game", "outcomes", "words"),
    [
        (Renamed, ALL_PASSED, "Fair"),
        (RollsOtherwise, UNCHECKED, "was written for other rules"),
        (SecondVersion, UNCHECKED, "was written for other rules"),
        (ChoosesAWildFace, UNCHECKED, "no dealer for this game"),
        (Rigged, ALL_PASSED | {"deal": "failed", "cards": "failed"}, "The check failed"),
    ],
)
def test_a_dealer_fails_only_the_rules_that_it_was_written_for(url, visit, game, outcomes, words):
    with registry.installed(game()):
        person = visit(url)
        assert checked(person, game.name) == outcomes
        expect(person.find("dialog")).to_contain_text(words)
        expect(person.find(".other-rules")).to_have_count(0)


def test_the_rule_options_on_offer_are_the_subclasss_own(url, visit):
    class Rules(dice.Rules):
        players: Literal[3, 4, 8] = 4
        dice: Annotated[int, Meta(ge=5, le=9)] = 7
        ones_are_wild: bool = False

    class Club(Renamed):
        rules_type = Rules

    with registry.installed(Club()), registry.installed(dice.LiarsDice()):
        person = visit(url)
        expect(person.find("[data-game=club] h2")).to_contain_text("Liar's dice (club)")
        person.press(person.offer("club", "New table, for friends"))
        for label, choices, chosen in [
            ("Players", ["3", "4", "8"], "4"),
            ("Dice each", ["5", "6", "7"], "7"),
            ("ones are wild", ["Yes", "No"], "No"),
        ]:
            field = person.find(f"label:has-text('{label}') select")
            expect(field.locator("option")).to_have_text(choices)
            expect(field).to_have_value(chosen)


def test_a_table_and_a_log_of_an_older_version_keep_its_board(url, visit, tmp_path):
    class Second(SecondVersion):
        def web(self):
            return None

    person, log = visit(url), tmp_path / "old.paipu"
    with registry.installed(dice.LiarsDice()):
        log.write_bytes(bytes(play_on(paipu.Table("liars_dice", seed=1)).record()))
        person.page.reload()
        against_bots(person, "liars_dice")
        person.await_turn()
        with registry.installed(Second()):
            person.page.reload()
            expect(person.find(".dice-cup")).to_be_visible()
            person.play()
            assert person.check_fairness() == ALL_PASSED
            person.page.goto(f"{url}/#/replay")
            person.find("input[type=file]").set_input_files(log)
            expect(person.find(".dice-tray .dice-die")).to_have_count(10)
            person.page.goto(f"{url}/#/")
            against_bots(person, "liars_dice")
            expect(person.find(".generic pre")).to_contain_text("dice")


@pytest.fixture
def copy(tmp_path):
    """A copy of the example's board, which the game `club` gives as its own."""
    folder = shutil.copytree(dice.LiarsDice().web(), tmp_path / "web")

    class Club(Renamed):
        def web(self):
            return folder

    with registry.installed(Club()):
        yield folder


@pytest.mark.parametrize(
    ("missing", "emblem", "table"),
    [
        ("lobby.js", ".generic-emblem", ".dice"),
        ("table.js", ".dice-emblem", ".generic"),
        ("style.css", ".dice-emblem", ".dice"),
    ],
)
def test_a_missing_part_gives_way_to_the_generic_one(url, visit, copy, missing, emblem, table):
    (copy / missing).unlink()
    person = visit(url)
    expect(person.find(f"[data-game=club] {emblem}")).to_be_attached()
    against_bots(person, "club")
    expect(person.find(f".stage > {table}")).to_be_attached()


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("export default {", "/web/games/club/lobby.js fails to load"),
        ("export const blurb = [];", "it has no default export"),
        ("export default { emblem: () => oops };", "oops is not defined"),
    ],
)
def test_a_broken_script_is_named_and_leaves_the_lobby_working(url, visit, copy, source, words):
    (copy / "lobby.js").write_text(source)
    (copy / "table.js").write_text("export default {")
    person = visit(url)
    expect(person.find("[data-game=club]")).to_contain_text(words)
    expect(person.find("[data-game=duel] .duel-choices")).to_be_visible()
    person.press(person.offer("club", "Play against bots"))
    expect(person.page.get_by_role("alert")).to_contain_text("club/table.js fails to load")


def test_a_copy_of_a_board_does_not_restyle_the_original(url, visit, copy):
    with (copy / "style.css").open("a") as sheet:
        sheet.write(".dice-cup { visibility: hidden !important; }")
    with registry.installed(dice.LiarsDice()):
        person = visit(url)
        against_bots(person, "liars_dice")
        expect(person.find(".stage .dice-cup")).to_be_visible()


def test_a_game_that_is_no_longer_offered_has_no_link_but_its_table_plays_on(tmp_path, visit):
    with embedded(tmp_path / "db") as url:
        table = httpx.post(f"{url}/api/tables", json={"game": "duel"}, trust_env=False).json()["id"]
    with embedded(host=Host(tmp_path / "db", games=["mahjong"])) as url:
        person = visit(url)
        expect(person.find(".tables li .tag")).to_have_text("Game not offered")
        expect(person.find(".tables li :is(a, button)")).to_have_count(0)
        person.page.goto(f"{url}/#/table/{table}")
        person.press("Sit down")
        person.press("Start with bots")
        expect(person.find("[data-hand] button").first).to_be_visible()
        person.page.close()
