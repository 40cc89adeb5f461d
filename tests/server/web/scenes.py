"""The most crowded moments of each game, found by seeded play, and a way to put one on screen."""

import random
from functools import cache

import paipu
from paipu.core.model.json_data import to_data

NAMES = ["Crane", "大熊猫", "A name as long as can be", "Carp"]


def first_scene(game, crowded, choose, rules=None):
    """The first moment, as the seat to act sees it, for which `crowded(view, legal)` holds."""
    for seed in range(10_000):
        table, rng = paipu.Table(game, seed=seed, rules=rules), random.Random(seed)
        while not table.over:
            seat = table.to_act[0]
            view, legal = table.view(seat), [str(action) for action in table.legal(seat)]
            if crowded(view, legal):
                players = [{"name": name} for name in NAMES]
                scene = {"view": to_data(view), "legal": legal, "seat": seat, "players": players}
                return game, scene
            table.act(seat, choose(legal, rng))
    raise AssertionError(f"no game of {game} came to that")


def seen(table, seat, **more):
    legal = [] if seat is None else [str(action) for action in table.legal(seat)]
    players = [{"name": name} for name in NAMES[: table.seats]]
    view = to_data(table.view(seat))
    return {"view": view, "legal": legal, "seat": seat, "players": players, **more}


def _anything(legal, rng):
    return rng.choice(legal)


def _hoarding(legal, rng):
    """Fills the board and the hand, and seldom attacks."""
    summons = [action for action in legal if action.startswith("summon")]
    return rng.choice(summons or (["end"] if "end" in legal and rng.random() < 0.8 else legal))


def _full_duel(view, legal):
    return all(len(board) == 7 for board in view.boards) and len(view.hand) == 10


def _six_minions(view, legal):
    return len(view.boards[view.seat]) == 6 and any("summon" in action for action in legal)


def _late(view, legal):
    return view.tiles_left < 10 and len(legal) > 3 and all(view.melds)


SCENES = {
    "twenty cards": lambda: first_scene("doudizhu", lambda v, _: len(v.hand) == 20, _anything),
    "late mahjong": lambda: first_scene("mahjong", _late, _anything),
    "mahjong for two": lambda: first_scene(
        "mahjong", lambda v, _: v.tiles_left < 3, lambda legal, _: legal[0], {"seats": 2}
    ),
    "a choice of chows": lambda: first_scene(
        "mahjong", lambda _, legal: sum("chow" in each for each in legal) == 3, _anything
    ),
    "full boards": lambda: first_scene("duel", _full_duel, _hoarding),
    "room for one more": lambda: first_scene("duel", _six_minions, _hoarding),
    "one card too many": lambda: first_scene("duel", lambda v, _: len(v.hand) > 10, _hoarding),
}

_SHOW = """async ([game, scenes]) => {
  const [{ h, render }, { listenForHotkeys }, { loadPlay }] = await Promise.all(
    ["ui/dom.js", "ui/frame.js", "games/loading.js"].map((path) => import(`./web/${path}`)));
  const stage = h("main.stage", { "data-game": game });
  const room = h(".room", null, h(".top", null, h(".bar")), stage, h(".side"));
  document.getElementById("app").replaceChildren(room);
  window.showing?.abort();
  listenForHotkeys(room, (window.showing = new AbortController()).signal);
  const redraw = () => render(stage, board.draw());
  window.acted = [];
  const { advised } = scenes.at(-1);
  const hint = async () => ({ action: advised, label: advised });
  const act = (action) => acted.push(action);
  const board = (await loadPlay(game)).board({ act, hint, redraw });
  for (const given of scenes)
    board.show({ events: [], lines: [], views: null, deadline: Date.now() + 28e3, ...given });
  redraw();
}"""


def show(person, game, *scenes):
    """Draws scenes in turn, with no server behind them. What is played goes to `window.acted`."""
    person.find(".offer, .stage").first.wait_for()
    person.page.evaluate(_SHOW, [game, scenes])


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


_WORDS = """(all) => all.map((each) => {
  const copy = each.cloneNode(true);
  for (const cell of copy.querySelectorAll("td, th, .mj-meld")) cell.prepend(" ");
  for (const tile of copy.querySelectorAll(".tile")) tile.replaceWith(`[${tile.dataset.tile}]`);
  return copy.textContent.trim();
})"""


def words(person, selector):
    """The text of each element, with its tiles in brackets."""
    return person.find(selector).evaluate_all(_WORDS)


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
