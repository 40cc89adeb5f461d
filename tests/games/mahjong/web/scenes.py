"""Arranged moments of mahjong, as the page would hand them to the board."""

from functools import cache

from tests.games.mahjong.tables import SCATTERED, arranged, play, run_down
from tests.server.web.scenes import scene, seen, show

GIVER = "369m369p369s1234z"
FIVE_FAN = "123567m456p2399s"  # waits on 1s and 4s
CHOWS = "1245m1167p11s777z"
PUNGS = "33m222p888s55566z"
STRAIGHT = "12456789m234p77z"  # waits on 3m
THREE_FOURS = "111122223333m7z"


def falls_short(draws="5z 6z 7z"):
    """Seat 0 discards 1s, which nobody can claim, and play goes on to seat 2."""
    table = arranged(["369m369p19s12344z", "258m258p58s12367z", FIVE_FAN], draws)
    return play(table, "1s", "6z")


def too_cheap_to_rob():
    hands = ["369m369p19s12344z", "258m258p11s12367z", FIVE_FAN]
    table = arranged(hands, "5z 7z 5z 1s", "6z", min_fan=16)
    return play(table, "1s", "pung", "6z", "7z", "5z", "kong")


def contested():
    """Seat 0's 3m is on offer to a chow, a pung and a win."""
    return play(arranged([GIVER, CHOWS, PUNGS, "12m456p123s456s44z"], "1z", min_fan=0), "3m")


def seven_calls():
    return play(arranged([GIVER, "1233345m567p777z", None, None], "1z", min_fan=0), "3m")


def four_kongs():
    table = arranged([THREE_FOURS, None, None, None], "4z", "4z 4z 4z 7z")
    return play(table, "kong 1m", "kong 2m", "kong 3m", "kong 4z", "win")


def ready_on(hand):
    return arranged([hand, None, None], "5p")


def _among_full_rivers(given):
    _, late = scene("late mahjong")
    public = {key: late["view"][key] for key in ("discards", "flowers")}
    return given | {"view": given["view"] | public}


@cache
def crowded():
    """Each of the things that need most room, by name."""
    private = arranged([SCATTERED, None, None, None], [], wall="duplicate")
    flowers = arranged(["369m369p3s123456f", None, None, None], "7f", flower_timing="declared")
    return {
        "seven calls": _among_full_rivers(seen(seven_calls(), 1)),
        "thirteen waits": _among_full_rivers(seen(ready_on("19m19p19s1234567z"), 0)),
        "nine waits": _among_full_rivers(seen(ready_on("1112345678999m"), 0)),
        "a shortfall": seen(falls_short(), 2),
        "private walls": seen(run_down(private, lambda t: t.view(0).tiles_left == 43), 0),
        "seven flowers": seen(flowers, 0),
    }


_SHOW_RESULT = """async (scene) => {
  const { h } = await import("./web/ui/dom.js");
  const { default: play } = await import("./web/games/mahjong/table.js");
  const panel = h("section.panel.result", null, play.result(scene));
  document.querySelector(".stage").append(h(".veil", null, panel));
}"""


def show_result(person, given):
    show(person, "mahjong", given)
    person.page.evaluate(_SHOW_RESULT, given)


TILES_IN = """async (lines) => {
  const { h } = await import("./web/ui/dom.js");
  const { default: play } = await import("./web/games/mahjong/table.js");
  const tiles = (line) => [...h("p", null, play.reword(line)).querySelectorAll("[aria-label]")];
  return lines.map((line) => tiles(line).map((tile) => tile.dataset.tile));
}"""

# Presses a call in the first scene, and counts the acknowledgements in each later one.
CLAIM_AND_SEE = """async ([first, ...later]) => {
  const { default: play } = await import("./web/games/mahjong/table.js");
  const board = play.board({ act() {}, redraw() {} });
  const drawn = (scene) => (board.show({ events: [], deadline: null, ...scene }), board.draw());
  drawn(first).querySelector(".mj-call").click();
  return later.map((scene) => drawn(scene).querySelectorAll(".mj-answer").length);
}"""
