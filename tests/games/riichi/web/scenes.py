"""Arranged moments of riichi."""

from functools import cache

import paipu
from tests.server.web.scenes import first_scene, seen

IDLE = ["147m147p147s1234z", "258m258p258s1234z", "369m369p369s1234z"]
PINFU = "123m406p789s2399s"  # waits on 1s and 4s


def arranged(hands, wall, *moves, indicators="7z", **setup):
    """Seat 0 deals. A move is that of the first seat to act, and a bare tile is discarded."""
    setup |= {"hands": hands, "wall": wall, "indicators": indicators}
    return play(paipu.Table("riichi", seed=1, setup=setup), *moves)


def play(table, *moves):
    """Whoever could claim passes, unless the move is a claim."""
    for move in moves:
        if isinstance(move, tuple):
            table.act(*move)
            continue
        let_pass(table)
        table.act(table.to_act[0], f"discard {move}" if move[0].isdigit() else move)
    return table


def let_pass(table):
    while table.view(None).phase == "claiming":
        table.act(table.to_act[0], "pass")
    return table


def ready(wall="5z", *moves):
    return arranged([PINFU, *IDLE], wall, *moves, indicators="8s", ura_indicators="1m")


def double_ron():
    """Seat 0 gives up 4s, after seat 1's riichi."""
    hands = ["147m147p47s12345z", PINFU, "234567m22p678p56s", "369m369p369s1234z"]
    moves = "6z", "riichi 6z", "7z", "7z", "4s", (1, "ron"), (2, "ron")
    return arranged(hands, "6z 6z 7z 7z 5z", *moves, indicators="8s", ura_indicators="1m", honba=2)


def exhausted():
    """Every seat discards what it draws, and only seat 0 is ready."""
    table = ready("5p")
    while (view := let_pass(table).view(0)).result is None:
        play(table, str(table.view(view.turn).drawn))
    return table


def many_calls():
    """Seat 1 can take 4m in five chi, a pon or a kan."""
    return arranged(["14m147p147s12345z", "23444056m11p999s", None, None], "6z", "4m")


def _calling(legal, rng):
    calls = [action for action in legal if action.startswith(("chi", "pon", "kan"))]
    return rng.choice(calls or legal)


def _late(view, legal):
    return view.tiles_left < 6 and len(legal) > 3 and all(view.melds) and len(view.indicators) > 1


@cache
def crowded():
    """Each of the things that need most room, by name."""
    _, late = first_scene("riichi", _late, _calling)
    orphans = arranged(["19m19p19s1234567z", None, None, None], "5p")

    def among_full_rivers(given):
        return given | {"view": given["view"] | {"discards": late["view"]["discards"]}}

    return {
        "late": late,
        "many calls": among_full_rivers(seen(many_calls(), 1)),
        "thirteen waits": among_full_rivers(seen(orphans, 0)),
    }
