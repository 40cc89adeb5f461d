"""The rules of play, each on an arranged table."""

import pytest

import paipu
from paipu import IllegalAction, PaipuError
from paipu.games.mahjong import Tile
from paipu.games.mahjong.rules.actions import Discard
from tests.games.mahjong.tables import GAME, SCATTERED, arranged, fans, legal, play, run_down

STRAIGHT = "12456789m234p77z"  # waits on 3m, for Pure Straight
CHEAP = "12m234p567s678s77z"  # waits on 3m, for 3 fan
CHOWS = "1245m1167p11s777z"
PUNGS = "33m222p888s55566z"
GIVER = "369m369p369s1234z"


def refused(table, seat, action, reason):
    before = table.digest
    with pytest.raises(IllegalAction, match=reason) as caught:
        table.act(seat, action)
    assert table.digest == before
    assert caught.value.reason("zh") != caught.value.reason("en")
    return caught.value.code


def test_the_dealer_is_east_and_draws_first():
    table = paipu.Table("mahjong", rules={"dealer": 2, "flowers": False}, seed=1)
    view = table.view(2)
    assert (table.to_act, view.winds) == ((2,), ("W", "N", "E", "S"))
    assert (view.hand_sizes, view.tiles_left) == ((13, 13, 14, 13), 83)
    assert view.drawn in view.hand


def test_chance_picks_every_seat_as_dealer():
    dealers = {paipu.Table("mahjong", seed=seed).view(0).dealer for seed in range(30)}
    assert dealers == {0, 1, 2, 3}


def test_only_the_next_seat_may_chow():
    table = play(arranged([GIVER, CHOWS, None, None], "1z"), "3m")
    assert legal(table, 1) == ["pass", "chow 123m", "chow 234m", "chow 345m"]
    refused(table, 1, "chow", "more than one; it may chow 123m, or chow 234m, or chow 345m")
    table = play(arranged([GIVER, None, CHOWS, None], "1z 2z"), "3m")
    assert table.to_act == (1,)
    assert table.view(1).drawn == Tile.南


def test_a_pung_outranks_a_chow_and_skips_seats():
    table = play(arranged([GIVER, CHOWS, PUNGS, SCATTERED], "1z"), "3m", (1, "chow 234m"), "碰")
    view = table.view(None)
    assert table.to_act == (2,)
    assert [(str(m.claimed), m.source) for melds in view.melds for m in melds] == [("3m", 0)]
    assert view.discards[0] == ()


def test_a_win_outranks_a_pung():
    table = play(arranged([GIVER, PUNGS, STRAIGHT, SCATTERED], "1z"), "3m", (2, "win"), "pung")
    assert table.view(0).result.winner == 2
    assert table.view(0).result.total == 20
    assert table.scores == (-28, -8, 44, -8)


def test_of_two_wins_the_nearer_seat_takes_it():
    table = arranged([CHEAP, SCATTERED, GIVER, STRAIGHT], "5z 5z 5z", min_fan=0)
    play(table, "5z", "5z", "3m", (0, "win"), (3, "win"))
    assert table.view(0).result.winner == 3


def test_all_pay_for_a_self_drawn_win():
    table = play(arranged([STRAIGHT, None, None, None], "3m"), "win")
    assert fans(table) == {"Pure Straight", "Fully Concealed Hand", "One Voided Suit", "Edge Wait"}
    assert table.scores == (90, -30, -30, -30)


@pytest.mark.parametrize(("seats", "scores"), [(2, (-28, 28)), (3, (-28, 36, -8))])
def test_fewer_seats_pay_by_the_same_rule(seats, scores):
    assert play(arranged([GIVER, STRAIGHT, None][:seats], "1z"), "3m", "win").scores == scores


def test_a_cheap_hand_cannot_win_and_flowers_do_not_help():
    table = arranged([CHEAP, SCATTERED], "1f", "2f 3f 4f 3m")
    assert (table.view(0).fan, len(table.view(0).flowers[0])) == (5, 4)
    assert "win" not in legal(table, 0)
    refused(table, 0, "win", "5 of 8 fan")
    table = play(arranged([CHEAP, SCATTERED], "1f", "2f 3f 4f 3m", min_fan=5), "win")
    assert table.view(0).result.total == 9


def test_a_chow_or_pung_is_followed_by_a_discard_alone():
    table = play(arranged([GIVER, "12m1111p111s6666z"], "1z"), "3m", "chow")
    assert legal(table, 1) == ["discard 1p", "discard 1s", "discard 6z"]
    refused(table, 1, "kong 1p", "followed by a discard")


def test_a_concealed_kong_is_hidden_until_the_end():
    table = play(arranged(["1111m456m789p23s7z", None], "7z", "4s"), "kong")
    assert table.view(0).melds[0][0].tiles == (Tile.一万,) * 4
    assert table.view(1).melds[0][0].tiles == ()
    assert "1m" not in paipu.to_json(table.events_for(1))
    assert "Out with Replacement Tile" in fans(play(table, "win"))
    assert table.view(1).melds[0][0].tiles == (Tile.一万,) * 4


def test_a_flowers_replacement_is_not_a_kongs():
    table = arranged(["1111m456m789p23s7z", None], "7z", "1f 4s", min_fan=0)
    assert "Out with Replacement Tile" not in fans(play(table, "kong", "win"))


def test_a_kong_of_a_discard_draws_from_the_back():
    table = play(arranged([GIVER, "333m222p888s5566z"], "1z", "7z"), "3m")
    assert legal(table, 1) == ["pass", "pung 3m", "kong 3m"]
    assert play(table, "杠").view(1).drawn == Tile.中


def added_kong():
    table = arranged([GIVER, PUNGS, CHEAP], "1z 2z 2z 3m", "9m")
    return play(table, "3m", "pung", "6z", "2z", "2z", "kong 3m")


def test_an_added_kong_can_be_robbed():
    table = added_kong()
    assert legal(table, 2) == ["pass", "win"]
    assert "Robbing The Kong" in fans(play(table, "win"))
    assert table.view(0).melds[1][0].kind == "pung"
    assert table.scores == (-8, -19, 27)


def test_an_added_kong_that_is_not_robbed_draws_its_replacement():
    view = play(added_kong(), "pass").view(1)
    assert (view.melds[1][0].kind, view.drawn) == ("kong", Tile.九万)


def test_the_fourth_tile_in_view_is_the_last_of_its_kind():
    table = arranged([GIVER, PUNGS, CHEAP], "1z 2z 3m", min_fan=7)
    play(table, "3m", "pung", "6z", "2z", "3m")
    assert table.view(2).fan == 7
    assert "Last Tile" in fans(play(table, "win"))


def test_a_seat_that_runs_out_of_time_takes_a_win_but_no_other_claim():
    table = play(arranged([GIVER, "1245m1167p11s666z", STRAIGHT], "1z"), "3m")
    assert [str(GAME.default_action(table.state, seat)) for seat in (1, 2)] == ["pass", "win"]
    for hand, action in ((STRAIGHT, "win"), (CHEAP, "discard 3m")):
        assert str(GAME.default_action(arranged([hand, None], "3m").state, 0)) == action


def at_the_last_tile(hands, last):
    table = arranged(hands, "", last, flowers=False)
    return run_down(table, lambda table: table.view(None).tiles_left == 0)


def test_the_last_discard_can_be_claimed_only_to_win():
    table = at_the_last_tile([PUNGS, CHEAP, GIVER], "3m")
    assert table.to_act == (0,)
    play(table, "3m")
    assert (table.to_act, legal(table, 1)) == ((1,), ["pass", "win"])
    refused(table, 1, "chow 123m", "only to win")
    assert "Last Tile Claim" in fans(play(table, "win"))


def test_no_kong_is_made_without_a_tile_to_replace_it():
    table = at_the_last_tile([PUNGS, SCATTERED, GIVER], "5z")
    refused(table, 0, "kong 5z", "no tile is left")
    assert play(table, "5z").scores == (0, 0, 0)
    assert table.view(0).result.winner is None


def test_a_flower_with_no_replacement_ends_the_hand_drawn():
    ends = (run_down(paipu.Table("mahjong", seed=n), lambda t: t.over) for n in range(200))
    table = next(table for table in ends if type(table.events[-4]).__name__ == "FlowerShown")
    assert (table.scores, table.view(0).tiles_left) == ((0, 0, 0, 0), 0)


FLOWERED = ["369m369p369s123z1f", "159m159p159s12z23f", "147m147p147s1234z"]


def test_dealt_flowers_are_replaced_in_seat_order_after_the_fourteenth_tile():
    table = arranged(FLOWERED, "7z", "5z 6z 4f 2m")
    assert {Tile.中, Tile.白} <= set(table.view(0).hand)
    assert {Tile.发, Tile.二万} <= set(table.view(1).hand)
    assert [len(flowers) for flowers in table.view(None).flowers] == [1, 3, 0]
    assert table.to_act == (0,)


def test_a_declared_flower_may_be_held_back():
    table = arranged(FLOWERED, "7z 7z", "5z 6z", flower_timing="declared")
    assert legal(table, 0) == ["pass", "flower 1f"]
    play(table, (0, "pass"), (1, "flower 3f"), (1, "pass"), (2, "pass"))
    assert {"flower 1f", "discard 1f"} <= set(legal(table, 0))
    play(table, "7z", "补花")
    assert table.view(1).flowers == ((), (Tile.秋, Tile.夏), ())
    assert table.view(1).drawn == Tile.发


def test_nobody_can_tell_who_holds_a_flower_back():
    def watched(hands, replacement):
        table, seen = arranged(hands, "7z", replacement, flower_timing="declared"), []
        for move in ("pass", "flower 2f", "pass", "pass"):
            seen.append(play(table, move).view(None))
        return seen, table.events_for(None)[1:]

    one_flower = ["369m369p369s1234z", "159m159p159s123z2f", FLOWERED[2]]
    assert watched(FLOWERED, "5z") == watched(one_flower, "5z") == watched(one_flower, "4f")


def test_duplicate_walls_are_private_and_end_with_the_next_seats():
    hands = ["1111m456m789p23s7z", None]
    table = play(arranged(hands, ["6z 5z", "4z"], wall="duplicate"), "kong")
    assert (table.view(0).drawn, table.view(0).walls) == (Tile.白, (19, 21))
    assert not table.rules.flowers
    assert run_down(table, lambda table: table.over).view(0).walls == (0, 1)


def test_no_kong_is_made_on_the_last_draw_though_a_private_wall_has_a_tile_left():
    hands = ["46m123p789p234s11z", "55m19s2233446z66s"]
    walls = ["5m", "7777z5555z9999m1111m888m 5m"]
    table = play(arranged(hands, walls, wall="duplicate"), "5m", "pung", "6z")
    run_down(table, lambda table: table.view(1).drawn == Tile.五万)
    assert table.view(None).walls == (0, 1)
    assert refused(table, 1, "kong 5m", "on the last draw") == "illegal_action"


def test_the_round_wind_and_the_edition_reach_the_score():
    hand = "123m456p222z1188s"
    assert "Prevalent Wind" in fans(
        play(arranged([hand, None], "8s", round_wind="S", min_fan=0), "win")
    )
    pairs = "1133m5577p2244s7z"
    assert "Self-Drawn" in fans(play(arranged([pairs, None], "7z"), "win"))
    assert "Fully Concealed Hand" in fans(play(arranged([pairs, None], "7z", scoring="wmo"), "win"))


def test_a_view_lists_waits_with_their_fan():
    table = arranged([CHEAP, SCATTERED], "1z")
    (ready,) = table.view(0).ready_discards
    (wait,) = play(table, "1z").view(0).waits
    assert (ready.tile, ready.waits) == (Tile.东, (wait,))
    assert (wait.tile, wait.fan, wait.self_drawn_fan, wait.unseen) == (Tile.三万, 3, 5, 4)
    assert table.view(None).waits == ()


def test_a_refusal_has_a_code_and_changes_nothing():
    table = arranged([GIVER, CHOWS], "1z")
    assert refused(table, 0, "1m", "it holds 369m") == "not_held"
    assert refused(table, 1, "1m", "turn") == "out_of_turn"
    assert refused(table, 0, "pass", "no tile is on offer") == "illegal_action"
    assert refused(table, 0, Discard(99), "no action of mahjong") == "illegal_action"
    assert refused(play(table, "3m"), 1, "1m", "first answer for 3m") == "illegal_action"


def test_a_rematch_passes_the_deal_and_then_the_round_wind():
    rules, seen = {"dealer": 2, "seats": 3}, []
    for played in range(1, 14):
        table = paipu.Table("mahjong", rules=rules)
        seen.append(f"{table.rules.round_wind}{table.view(0).dealer}")
        rules = GAME.rematch(table.rules, table.state, played)
    assert " ".join(seen) == "E2 E0 E1 S2 S0 S1 W2 W0 W1 N2 N0 N1 E2"


def test_discards_and_added_kongs_invite_claims():
    inviting = {type(event).__name__ for event in added_kong().events if GAME.invites_claims(event)}
    assert inviting == {"Discarded", "KongAdded"}


@pytest.mark.parametrize(
    ("rules", "setup", "reason"),
    [
        ({"seats": 5}, None, "one of"),
        ({"seats": 2, "dealer": 2}, None, "from 0 to 1"),
        ({}, {"hands": ["123m"]}, "hand 0 has 3 tiles"),
        ({}, {"hands": [GIVER], "wall": "3333m"}, "5 of 3m"),
        ({}, {"wall": "3x"}, "wall: cannot read"),
        ({}, {"walls": ["1m"]}, "wall=duplicate"),
        ({"flowers": False}, {"wall": "1f"}, "no flowers"),
        ({"seats": 2}, {"hands": [None] * 3}, "3 hands for 2 seats"),
        ({"dealer": 1}, {"dealer": 2}, "the rules say 1"),
        ({"wall": "duplicate"}, {"walls": ["123456789m123456789p1234s"]}, "holds 21 tiles"),
    ],
)
def test_a_deal_that_cannot_be_says_why(rules, setup, reason):
    with pytest.raises(PaipuError, match=reason):
        paipu.Table("mahjong", rules=rules, setup=setup)


def seedless(*actions):
    setup = {"hands": [GIVER, SCATTERED], "wall": "5z 6z"}
    return paipu.transcribe("mahjong", setup, actions, rules={"seats": 2})


def test_a_fork_of_a_seedless_record_draws_the_unknown_tiles_by_chance(tmp_path):
    record = seedless("5z", "6z")
    forks = [run_down(record.fork(1, seed), lambda table: table.over) for seed in (1, 1, 2)]
    assert forks[0].state == forks[1].state != forks[2].state
    assert sorted(GAME.pieces(forks[0].state)) == sorted(GAME.pieces(paipu.Table("mahjong").state))
    paipu.write(tmp_path / "fork.paipu", [forks[0].record()])
    assert paipu.audit(tmp_path / "fork.paipu").ok


def test_play_cannot_go_on_from_a_draw_that_the_record_never_shows():
    with pytest.raises(PaipuError, match="unknown"):
        seedless("5z", "6z").fork(2)
    assert type(seedless("5z", "6z", "3m").events[-3]).__name__ == "Refused"
