import shlex
from hashlib import sha256

import pytest
from msgspec.structs import replace

import paipu
from paipu.auditor import playback
from paipu.core.loading.registry import game_names
from paipu.core.model.events import Closed
from paipu.core.storage.codec import encode_events
from paipu.log.frames import HEADER, pack_frame
from tests.cli.running import paipu_command, refusal
from tests.support import play_on


@pytest.fixture
def records(log):
    paipu.simulate("doudizhu", games=3, seed=1, log=log)
    return list(paipu.read(log))


def forge(log, events):
    stored = encode_events(events)
    stored += encode_events([Closed(sha256(stored).digest())])
    log.write_bytes(HEADER + pack_frame(stored, len(events) + 1))


def actions_in(outcome):
    return [(move["seat"], move["action"]) for move in outcome.json["moves"][1:]]


def texts(actions):
    return [(seat, str(action)) for seat, action in actions]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("game", game_names())
def test_every_game_is_replayed(game, lang, log):
    paipu.simulate(game, seed=1, log=log)
    record = next(paipu.read(log))
    for seen_as in ([], ["--seat", 1]):
        outcome = paipu_command("replay", log, "--lang", lang, *seen_as)
        assert outcome.status == 0 and f"random-0 {record.scores[0]:+}" in outcome.out
    assert actions_in(paipu_command("replay", log, "--json")) == texts(record.actions)


def test_a_game_is_found_by_number_or_id_without_decoding_the_others(log, records, monkeypatch):
    decoded, decode = [], playback.decode_game
    monkeypatch.setattr(playback, "decode_game", lambda *entry: decoded.append(1) or decode(*entry))
    for which in (3, records[2].id, records[2].id.upper()):
        found = paipu_command("replay", log, "--game", which, "--json").json
        assert (found["id"], found["number"]) == (records[2].id, 3)
        assert tuple(found["scores"]) == records[2].scores
    assert len(decoded) == 3


def test_an_id_that_different_games_share_is_refused(log, records):
    twins = [play_on(paipu.Table("doudizhu", seed=1), luck).record() for luck in (1, 2)]
    paipu.write(log, [twins[0], records[1], twins[1]])
    assert "games 4 and 6 of" in refusal("replay", log, "--game", twins[0].id)
    assert paipu_command("replay", log, "--game", records[1].id, "--json").json["number"] == 2


def test_the_first_digits_of_an_id_will_do(log, records):
    assert paipu_command("replay", log, "--game", records[1].id[:10], "--json").json["number"] == 2


def test_a_game_is_found_by_id_though_a_newer_format_follows_it(log, records):
    log.write_bytes(bytes(records[0]) + HEADER[:-1] + b"\x63")
    assert paipu_command("replay", log, "--game", records[0].id, "--json").json["number"] == 1


def test_play_suggests_a_replay_of_the_very_game_that_was_played(log):
    for name in ("Ann", "Bo"):
        asked = "play", "doudizhu", "--seed", 1, "--players", name, "--log", log
        suggested = paipu_command(*asked, typed="#1\n" * 200).out.splitlines()[-1]
        assert paipu_command(*shlex.split(suggested)[1:], "--json").json["players"][0] == name


def test_only_a_log_with_more_games_says_so(log, records):
    assert "--game 2" in paipu_command("replay", log).out
    log.write_bytes(bytes(records[0]))
    assert "--game 2" not in paipu_command("replay", log).out


def test_at_stops_there_and_shows_that_position(log, records):
    outcome = paipu_command("replay", log, "--at", 9, "--json")
    assert actions_in(outcome) == texts(records[0].actions[:9]) and outcome.json["scores"] is None
    assert outcome.json["views"]["2"]["hand"] == list(map(str, records[0].view_at(9, 2).hand))


def test_step_draws_the_table_after_every_move(log, records):
    assert paipu_command("replay", log, "--at", 4, "--step").out.count("─ Dou Dizhu") == 5


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_seat_sees_neither_other_hands_nor_the_seed(log, records, form):
    out = paipu_command("replay", log, "--at", 0, "--seat", "random-1", *form).out
    hands = [[str(card) for card in records[0].view_at(0, seat).hand] for seat in range(3)]
    out = out.replace("10", "T")
    assert all(card in out for card in hands[1])
    assert not any(card in out for card in hands[0] + hands[2] if len(card) == 2)
    assert records[0].events[0].seed.hex().replace("10", "T") not in out


def test_a_seat_is_not_shown_secret_moves(log, sealed):
    paipu.simulate("sealed", log=log)
    moves = paipu_command("replay", log, "--seat", 1, "--json").json["moves"]
    assert [move["seat"] for move in moves if move["action"]] == [1]
    assert paipu_command("replay", log, "--seat", 1).out.count(" offers ") == 1


def after_a_discard(log, last_hand, *answers):
    """Seat 0 discards 3m, which seat 1 may chow. Only the last hand differs between games."""
    setup = {"hands": ["369m369p369s1234z", "12m147p147s12347z", last_hand], "dealer": 0}
    rules = {"seats": 3, "flowers": False}
    setup["wall"] = "9m8s8p"
    with paipu.Table("mahjong", rules=rules, setup=setup, seed=1, log=log, sync=False) as table:
        for seat, action in [(0, "3m"), *((seat, "pass") for seat in answers), (1, "7z")]:
            table.act(seat, action)
    return table.id


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    "form",
    [[], ["--json"], ["--step"], ["--at", 1], ["--at", 2, "--json"], ["--at", 99]]
    + [["--reviewer", "random", *more] for more in ([], ["--json"])],
    ids=str,
)
def test_a_seats_replay_is_the_same_whoever_else_had_a_claim(log, seat, form):
    could_pung, could_not = "33m258p258s55566z", "88m258p258s55566z"
    shown = []
    for last_hand, answers in [(could_not, [1]), (could_pung, [1, 2]), (could_pung, [2, 1])]:
        log.unlink(missing_ok=True)
        name = after_a_discard(log, last_hand, *answers)
        status, out, err = paipu_command("replay", log, "--seat", seat, *form)
        assert status == (2 if 99 in form else 0)
        shown.append(out.replace(name, "") + err)
    assert shown[0] == shown[1] == shown[2]


def test_at_stops_at_the_number_that_a_seat_is_shown(log):
    after_a_discard(log, "33m258p258s55566z", 2, 1)
    for seat, actions in [
        (0, ["discard 3m", "discard 7z"]),
        (1, ["discard 3m", "pass", "discard 7z"]),
    ]:
        moves = paipu_command("replay", log, "--seat", seat, "--json").json["moves"]
        assert [(move["number"], move["action"]) for move in moves[1:]] == [*enumerate(actions, 1)]
        stopped = paipu_command("replay", log, "--seat", seat, "--at", 2, "--json").json
        assert stopped["moves"] == moves[:3]
    assert "0 to 2 as seat 0 saw" in refusal("replay", log, "--seat", 0, "--at", 3)
    assert len(paipu_command("replay", log, "--json").json["moves"]) == 5


def test_a_finding_tells_a_seat_nothing_of_another_hand(log):
    hands = ["369m369p369s1234z", "12m147p147s12347z"]
    setup = {"hands": hands, "dealer": 0, "wall": "9m"}
    paipu.write(log, [paipu.transcribe("mahjong", setup, ["discard 5s"], rules={"seats": 2})])
    assert "5s" in paipu_command("replay", log).out.partition("not_held")[2]
    outcome = paipu_command("replay", log, "--seat", 1)
    assert outcome.status == 1 and "not_held" in outcome.out and "5s" not in outcome.out


def test_an_illegal_game_is_shown_up_to_its_fault(log, records):
    events = list(records[0].events[:-1])
    place = [n for n, event in enumerate(events) if type(event).__name__ == "Played"][3]
    events[place] = replace(events[place], seat=(events[place].seat + 1) % 3)
    forge(log, events)
    outcome = paipu_command("replay", log, "--json")
    (finding,) = outcome.json["findings"]
    assert actions_in(outcome) == texts(records[0].actions[: finding["action"] - 1])
    outcome = paipu_command("replay", log, "--at", 999)
    assert outcome.status == 1 and "out_of_turn" in outcome.out and "not sound" in outcome.out


def test_a_game_spoiled_at_any_event_is_shown_with_a_finding(log, records):
    events = list(records[0].events[:-1])
    for place in [*range(1, 12), len(events) - 1]:
        for spoiled in (events[:place] + events[place + 1 :], [*events[:place], [99]]):
            forge(log, spoiled)
            outcome = paipu_command("replay", log)
            assert outcome.err == ""
            assert "not sound" in outcome.out or "unfinished" in outcome.out


def test_a_damaged_game_is_shown_as_far_as_it_goes(log):
    with paipu.Table("doudizhu", seed=3, log=log, sync=False) as table:
        table.act(0, "bid 3")
        table.act(0, "55")
    outcome = paipu_command("replay", log)
    assert outcome.status == 0 and "unfinished" in outcome.out
    log.write_bytes(log.read_bytes()[:-2])
    outcome = paipu_command("replay", log)
    assert outcome.status == 1 and "torn_tail" in outcome.out
    assert "P0 bids 3" in outcome.out and "P0 plays" not in outcome.out


def test_damage_to_one_game_does_not_hide_the_next(log, records):
    data = bytearray(log.read_bytes())
    data[200] ^= 1
    log.write_bytes(data)
    assert paipu_command("replay", log).status == 1
    assert paipu_command("replay", log, "--game", records[1].id).status == 0


def test_what_is_not_in_the_log_is_refused(log, records):
    assert "has no game 4; it holds 3 games" in refusal("replay", log, "--game", 4)
    assert "has no game 0123456789abcdef" in refusal("replay", log, "--game", "0123456789abcdef")
    assert "a number from 1" in refusal("replay", log, "--game", 0)
    assert f"from 0 to {len(records[0].actions)}" in refusal("replay", log, "--at", 999)
    assert "from 0 to 2" in refusal("replay", log, "--seat", 3)


def test_a_game_that_is_not_installed_is_named(log, records):
    events = records[0].events
    forge(log, [replace(events[0], game="whist"), *events[1:-1]])
    assert "'whist' is not installed" in refusal("replay", log)


def test_a_game_that_is_not_installed_points_to_the_games_after_it(log):
    newer = type("Newer", (type(paipu.game("doudizhu")),), {"version": 2})
    for game in (newer(), "doudizhu"):
        paipu.simulate(game, log=log)
    assert "is not installed; installed are: 1. The log holds more games; try --game 2" in refusal(
        "replay", log
    )
    assert paipu_command("replay", log, "--game", "2").status == 0
