"""Spells, battlecries and the mulligan are played on the board, and their effects acted out."""

import json
import random
import re

import pytest

import paipu
from paipu.core.model.descriptions import describe
from paipu.core.model.json_data import to_data
from paipu.games.duel import CLASSIC
from tests.games.doudizhu.web.wording import unlisted_keys, worded
from tests.games.duel.duels import BEAR, FOX, MOUSE, WALL, card, duel, play
from tests.games.duel.web.test_board import GAME, NAMES, PLACES, named, scene_of
from tests.server.web.driving import PHONE, expect
from tests.server.web.scenes import HIDDEN, SMALLEST_PRINT, acted, drag, show, typed

pytestmark = pytest.mark.browser


def spell(name, effects):
    return {"name": name, "kind": "spell", "cost": 0, "effects": effects}


ZAP, STORM = spell("Zap", "damage 2 to target"), spell("Storm", "damage 1 to all minions")
COACH = card("Coach", 1, 1) | {"effects": "battlecry: buff 1/1 to target friendly minion"}
HUSH = spell("Hush", "silence target minion")
EGG = card("Egg", 0, 1) | {"effects": "deathrattle: summon Bear"}
ECHO = card("Echo", 0, 999) | {"effects": "damaged: damage 1 to all minions"}


def after(table, move, seat=0):
    """The scene that a move leads to, with its events."""
    told = len(table.events_for(seat))
    play(table, move)
    return scene_of(table, seat) | {"events": to_data(table.events_for(seat)[told:])}


@pytest.fixture(scope="module")
def armed():
    """Ann has a Fox and a Mouse, and holds Zap, Storm and Coach; Bo has a Wall."""
    table = duel([FOX, MOUSE, ZAP, STORM, COACH], [WALL])
    play(table, "summon 1 at 1; summon 1 at 2; end; summon 1 at 1; end")
    return scene_of(table)


def test_spells_and_battlecries_are_aimed_by_mouse_and_by_keyboard(reader, armed):
    show(reader, "duel", armed)
    drag(reader, named(reader, "Zap"), reader.find(".far .duel-hero"))
    drag(reader, named(reader, "Zap"), named(reader, "Mouse"))
    drag(reader, named(reader, "Storm"), named(reader, "Wall"))
    assert acted(reader) == ["cast 1 on enemy hero", "cast 1 on my 2", "cast 2"]
    drag(reader, named(reader, "Storm"), named(reader, "Zap"))
    drag(reader, named(reader, "Coach"), reader.find(".duel-board.near"), across=(0.5, 0.1))
    reader.press(named(reader, "Wall"))
    expect(reader.find(".duel-advice")).to_have_text("Choose one of the marked targets")
    assert acted(reader) == []
    reader.press(named(reader, "Fox"))
    assert acted(reader) == ["summon 3 at 1 on my 1"], "places are as before it arrives"

    show(reader, "duel", armed)
    coach = ["Enter", "ArrowRight", "ArrowRight", "Enter", "Enter"]
    assert typed(reader, *coach, "Escape") == []
    expect(reader.find(".newcomer")).to_have_count(0)
    show(reader, "duel", armed)
    assert typed(reader, *coach, "ArrowRight", "Enter") == ["summon 3 at 1 on my 2"]
    assert typed(reader, "Enter", "ArrowRight", "Enter", "Enter") == ["cast 2"]

    show(reader, "duel", armed | {"advised": "summon 3 at 2 on my 2"})
    reader.press("Hint")
    for _ in ("place", "target"):
        reader.press(reader.find(".hinted[data-action]"))
    assert acted(reader) == ["summon 3 at 2 on my 2"]


def test_a_finger_reads_a_spell_without_covering_its_targets(server, visit, armed):
    person = visit(server.url, PHONE, locale="zh")
    show(person, "duel", armed)
    assert person.page.evaluate(HIDDEN) == []
    assert person.find(".duel-hand .duel-text").evaluate_all(SMALLEST_PRINT) >= 9.5
    person.press(named(person, "Zap"))
    expect(person.find(".duel-reading p")).to_have_text(armed["view"]["texts"][0]["zh"])
    assert person.find(".duel-reading p").evaluate_all(SMALLEST_PRINT) >= 15
    covered = person.page.evaluate(HIDDEN)
    assert [each for each in covered if re.match("duel-(hero|minion)", each)] == []
    person.press(person.find(".far .duel-hero"))
    person.press(named(person, "Storm"))
    assert acted(person) == ["cast 1 on enemy hero"]
    person.press("施放")
    assert acted(person) == ["cast 2"]


def test_a_minion_wears_its_triggers_buffs_and_silence(reader):
    table = duel([EGG, ECHO, COACH, HUSH, BEAR])
    play(table, "summon 1 at 1; summon 1 at 2; summon 1 at 3 on my 1")
    worn = "all => all.map(each => [...each.children].map(badge => badge.className).join(' '))"
    show(reader, "duel", scene_of(table))
    assert reader.find(".duel-badges").evaluate_all(worn) == ["deathrattle buff", "trigger", ""]
    show(reader, "duel", scene_of(table), after(table, "cast 1 on my 1"))
    assert reader.find(".duel-badges").evaluate_all(worn) == ["silence", "trigger", ""]


# Each different look of the table, on a clock that jumps to the next timer; and the time taken.
FILM = """async (scenes) => {
  const { render } = await import("./web/ui/dom.js");
  const play = await (await import("./web/games/loading.js")).loadPlay("duel");
  const [real, stage, frames] = [{ setTimeout, clearTimeout }, document.createElement("p"), []];
  let [now, timers] = [0, []];
  performance.now = () => now;
  window.setTimeout = (call, ms) => (timers.push({ call, at: now + ms }), timers.at(-1));
  window.clearTimeout = (timer) => (timers = timers.filter((each) => each !== timer));
  const redraw = () => {
    render(stage, board.draw());
    const minions = [...stage.querySelectorAll(".duel-minion")].map((each) => [
      each.ariaLabel.split(",")[0], each.querySelector(".duel-blow")?.textContent,
      each.matches(".dead") && "dead"].filter(Boolean).join(" "));
    const card = stage.querySelector(".duel-featured .duel-title")?.textContent ?? "";
    const keys = [...stage.querySelectorAll(".duel-minion")].map(({ dataset }) => dataset.figure);
    frames.push({ card, minions, keys, usable: stage.querySelector(".usable") !== null });
  };
  const board = play.board({ redraw });
  for (const scene of scenes) board.show({ events: [], views: null, deadline: null, ...scene });
  redraw();
  while (board.busy()) {
    const next = timers.sort((one, other) => one.at - other.at).shift();
    now = next.at;
    next.call();
  }
  Object.assign(window, real);
  delete performance.now;
  return [frames, now];
}"""


@pytest.fixture
def film(reader):
    reader.page.emulate_media(reduced_motion="no-preference")
    yield lambda *scenes: reader.page.evaluate(FILM, scenes)
    reader.page.emulate_media(reduced_motion="reduce")


def test_effects_are_shown_one_after_another_unless_motion_is_reduced(reader, film):
    table = duel([EGG, FOX, STORM, BEAR])
    play(table, "summon 1 at 1; summon 1 at 2")
    scenes = scene_of(table, 1), after(table, "cast 1", seat=1)
    frames, _ = film(*scenes)
    assert [(each["card"], each["minions"]) for each in frames] == [
        ("Storm", ["Egg", "Fox"]),
        ("Storm", ["Egg −1 dead", "Fox −1"]),
        ("Egg", ["Fox"]),
        ("Egg", ["Fox", "Bear"]),
    ]
    assert frames[0]["keys"][1] == frames[-1]["keys"][0], "the Fox is one element throughout"
    reader.page.emulate_media(reduced_motion="reduce")
    frames, taken = film(*scenes)
    assert (len(frames), taken) == (1, 0)


def test_a_long_chain_takes_five_seconds_at_most_and_no_move_is_offered_meanwhile(film):
    table = duel([ECHO, ECHO, ECHO, STORM])
    play(table, "summon 1 at 1; summon 1 at 1; summon 1 at 1")
    before, drawn = scene_of(table), after(table, "cast 1")
    assert len(drawn["events"]) > 3_000
    assert drawn["view"]["scores"] == [0, 0]
    frames, taken = film(before, drawn)
    assert 10 < len(frames) <= 30
    assert 3_000 < taken <= 5_000
    assert not any(each["usable"] for each in frames)


ASTRAY = """async (moves) => {
  const { sceneAfter } = await import("./web/games/duel/board/interim.js");
  const look = ({ view }) => JSON.stringify([
    view.hand, view.hand_sizes, view.deck_sizes, view.graveyards, view.heroes.map((h) => h.health),
    view.boards.flat().map((m) => [m.card, m.attack, m.health, m.damage, m.shield, m.effects])]);
  return JSON.parse(moves).flatMap((scene, at, all) =>
    at && look(sceneAfter(all[at - 1], scene.events)) !== look(scene) ? [scene.events] : []);
}"""


def test_the_table_that_is_drawn_from_a_moves_events_ends_as_the_real_one(reader):
    options = [{"deck": "random"}] * 2
    table = paipu.Table("duel", seed=1, rules={"pool": "classic"}, options=options)
    rng, scenes = random.Random(1), [scene_of(table)]
    while not table.over:
        scenes.append(after(table, str(rng.choice(table.legal(table.to_act[0])))))
    assert reader.page.evaluate(ASTRAY, json.dumps(scenes)) == []


def test_the_mulligan_marks_cards_and_then_waits(reader):
    table = paipu.Table("duel", seed=1, rules={"mulligan": True, "coin": True}, setup={"first": 1})
    show(reader, "duel", scene_of(table))
    expect(reader.find("h2")).to_have_text("You go second")
    assert unlisted_keys(reader, "duel") == []
    assert typed(reader, "k", "4", "1", "2", "1", "k") == ["keep", "swap 2 4"]
    table.act(0, "swap 1 3")
    show(reader, "duel", scene_of(table))
    expect(reader.find(".duel-waiting")).to_have_text("Waiting for Bo…")
    swapped = "all => all.map(each => each.ariaPressed === 'true')"
    assert reader.find(".duel-card").evaluate_all(swapped) == [True, False, True, False]
    assert typed(reader, "k") == []


def test_the_log_and_the_hints_name_the_cards_that_effects_befall(reader, armed):
    table = duel([FOX, COACH, spell("Hex", "destroy random friendly minion"), HUSH])
    play(table, "summon 1 at 1; summon 1 at 1 on my 1; cast 2 on my 2; cast 1")
    events = [each for each in table.events_for(0) if hasattr(each, "place") or "Cast" in str(each)]
    told = [{"event": to_data(each), "text": describe(GAME, each, "en", NAMES)} for each in events]
    lines = worded(reader, "duel", NAMES, told)
    assert not PLACES.search(" ".join(lines))
    assert {
        "Ann summons Coach (1/1) on Ann's Fox",
        "Ann's Fox gains +1/+1",
        "Ann casts Hush on Ann's Fox",
        "Ann's Fox is silenced",
    } <= set(lines)
    labels = ["cast 1 on enemy 1", "cast 2", "summon 3 at 1 on my 2", "swap 1 3"]
    assert worded(reader, "duel", NAMES, [{"text": t, "view": armed["view"]} for t in labels]) == [
        "cast Zap on Wall",
        "cast Storm",
        "summon Coach, aimed at Mouse",
        "swap 2 cards",
    ]


def test_every_built_in_card_has_a_picture_of_its_own(reader):
    recipes, known = reader.page.evaluate(
        """async () => {
          const [{ RECIPES }, creatures, things] = await Promise.all(
            ["recipes", "creatures", "things"].map((x) => import(`./web/games/duel/art/${x}.js`)));
          return [RECIPES, Object.values({ ...creatures, ...things }).flatMap(Object.keys)];
        }"""
    )
    assert {each.name for each in CLASSIC} | {"Copper Coin"} <= recipes.keys()
    assert len(set(recipes.values())) == len(recipes)
    assert set(re.findall("[a-z]+", " ".join(recipes.values()))) <= set(known)
