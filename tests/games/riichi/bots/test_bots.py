"""The `rule` bot, the sampler and the encoder."""

import random

import paipu
from paipu._ext.core.chance import Chance
from paipu.games.riichi import shanten
from tests.games.riichi.tables import GAME, arranged, play, positions

OTHERS = [None] * 3
GIVER = "2345678m157z19p9s"


def choice(table):
    seat = table.to_act[0]
    return str(paipu.bot("riichi", "rule", 1).choose(table.view(seat), table.legal(seat)))


def test_it_takes_a_win():
    assert choice(arranged(["123456789m23p77z", *OTHERS], "1p")) == "tsumo"


def test_it_declares_riichi_on_the_wider_wait():
    assert choice(arranged(["123456789m24p77z", *OTHERS], "5p")) == "riichi 2p"


def test_it_keeps_the_most_useful_tiles():
    assert choice(arranged(["123m45m78m23p55s9s4z", *OTHERS], "6m")) == "discard 4z"


def test_it_calls_toward_a_yaku_and_not_otherwise():
    def offered(hand, tile):
        return choice(play(arranged([GIVER, hand, None, None], "2z"), tile))

    assert offered("55z199m1289p137s4z", "5z") == "pon 5z"
    assert offered("11z199m1289p137s4z", "1z") == "pon 1z"  # the round's wind
    assert offered("35m68m2468p2468s4z", "4m") == "chi 345m"
    assert offered("35m99m1289p1278s4z", "4m") == "pass"


def test_it_folds_against_a_riichi_only_when_far_from_ready():
    def facing(hand):
        table = arranged(["123456789m11p77z", hand, None, None], "5s 4z")
        play(table, "riichi 5s")
        return choice(play(table, "pass") if table.view(1).offer else table)

    assert facing("147m258p5556s126z") == "discard 5s"
    assert facing("234m678p555s23p88s") == "riichi 4z"


def test_it_beats_random_players():
    run = paipu.simulate("riichi", games=3, seed=1, rules={"length": "east"}, bots=["rule"] + ["random"] * 3)
    assert run.wins[0] == 3


def test_a_guess_gives_the_same_view_and_can_be_played_on():
    rng, phases, ready = random.Random(0), set(), []
    for number, (table, seat) in enumerate(positions(3, length="east")):
        view = table.view(seat)
        if number % 9 and view.phase != "hand_over":
            continue
        chance = Chance(b"guess", number)
        state = GAME.sampler(view, table.events_for(seat))(chance)
        assert (GAME.view(state, seat), GAME.legal(state, seat)) == (view, table.legal(seat))
        assert sorted(GAME.pieces(state)) == sorted(GAME.pieces(table.state))
        phases.add(view.phase)
        ready += [bool(state.waits[n]) for n in range(4) if n != seat and view.riichi[n]]
        while GAME.to_act(state) and state.hand_number == view.hand_number:
            acting = GAME.to_act(state)[0]
            for event in GAME.decide(state, acting, rng.choice(GAME.legal(state, acting)), chance):
                state = GAME.apply(state, event)
    assert phases == {"playing", "claiming", "hand_over"}
    assert ready and all(ready)


def test_the_encoder_numbers_every_action_and_lays_out_the_view():
    encoder = GAME.encoder(None)
    for table, seat in positions(4, length="hand"):
        assert len(set(encoder.numbers(table.legal(seat)))) == len(table.legal(seat))
    table = play(arranged(["123456789m11p77z", *OTHERS], "5s 4z"), "riichi 5s")
    cells = encoder.encode(table.view(table.to_act[0]))
    part = {name: list(cells[place]) for name, place in encoder.layout.items()}
    assert len(cells) == encoder.size
    assert (part["discards_3"].index(1), part["after_riichi_3"].index(1)) == (22, 22)
    assert (part["points_3"], part["counts_3"][-1], part["table"][2]) == ([24, 0], 1, 1)
