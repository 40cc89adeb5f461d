import copy
import hashlib
import itertools
import json
import pickle
from datetime import UTC, datetime

import pytest

import paipu
from paipu import IllegalAction, PaipuError, Table
from paipu.core.model.events import Aborted, Marked
from tests.support import BUILT_IN_GAMES, play_on


def test_a_logged_game_reads_back_and_audits_clean(tmp_path):
    log = tmp_path / "game.paipu"
    with Table("doudizhu", players=["甲", "乙", "丙"], seed=7, log=log, meta={"room": 1}) as table:
        play_on(table)
    (record,) = paipu.read(log)
    assert record == table.record()
    assert (record.id, record.scores, record.digest) == (table.id, table.scores, table.digest)
    assert (record.players, record.meta) == (("甲", "乙", "丙"), {"room": 1})
    assert paipu.audit(log).ok


def test_a_number_its_text_and_its_bytes_are_one_seed():
    assert len({Table("doudizhu", seed=seed).digest for seed in (7, "7", b"7")}) == 1
    assert Table("doudizhu", seed=8).id != Table("doudizhu", seed=7).id


def test_without_a_seed_each_table_draws_its_own():
    assert Table("doudizhu").commitment != Table("doudizhu").commitment


def test_a_table_without_a_clock_records_no_time():
    record = play_on(Table("doudizhu", seed=1)).record()
    assert (record.started, record.ended) == (None, None)
    assert not any(isinstance(event, Marked) for event in record.events)


def test_a_table_with_a_clock_records_when_each_move_was_made():
    record = play_on(Table("doudizhu", seed=1, clock=itertools.count(1000.5).__next__)).record()
    assert (record.started, record.ended) == (1000.5, 1000.5 + len(record.actions))
    assert paipu.audit(record).ok


def test_a_clock_may_give_datetimes():
    table = Table("doudizhu", clock=lambda: datetime(1970, 1, 2, tzinfo=UTC))
    assert table.record().started == 86_400


def test_a_move_made_for_a_player_is_marked():
    table = Table("doudizhu", seed=1)
    assert table.act(table.to_act[0], "pass", by="timeout")[0] == Marked(None, "timeout")


def test_an_aborted_game_is_over_without_scores():
    table = play_on(Table("doudizhu", seed=1), most=5)
    table.abort("left", seat=2)
    assert (table.over, table.scores, table.to_act, table.legal(0)) == (True, None, (), ())
    report = paipu.audit(table.record())
    assert (report.ok, report.aborted) == (True, 1)
    for late in (lambda: table.act(0, "pass"), lambda: table.abort("again")):
        with pytest.raises(IllegalAction, match="over"):
            late()


@pytest.mark.parametrize("duplicate", [Table.copy, copy.copy, copy.deepcopy])
def test_a_copy_plays_on_alone_and_writes_nothing(duplicate, tmp_path):
    with Table("doudizhu", seed=1, log=tmp_path / "log") as table:
        before = table.events, (tmp_path / "log").read_bytes()
        assert play_on(duplicate(table)).over
        assert (table.events, (tmp_path / "log").read_bytes()) == before


def test_a_seat_is_shown_no_seed_setup_or_meta():
    table = Table("doudizhu", seed=1, setup={"kitty": "BR2"}, meta={"note": "secret"})
    opened = table.events_for(0)[0]
    assert (opened.seed, opened.setup, opened.meta) == (None, None, None)
    assert opened.commitment.hex() == table.commitment


def test_a_seat_asks_for_events_from_where_it_left_off():
    table = Table("doudizhu", seed=1)
    early = table.events_for(1)
    play_on(table)
    assert early + table.events_for(1, len(early)) == table.copy().events_for(1)


def test_values_pickle_and_turn_to_json():
    table = play_on(Table("doudizhu", seed=1), most=8)
    seat = table.to_act[0]
    for value in (table.state, table.view(0), table.events, table.legal(seat), table.record()):
        assert pickle.loads(pickle.dumps(value)) == value
    assert json.loads(paipu.to_json(table.view(0)))["hand"] == list(map(str, table.view(0).hand))
    assert json.loads(paipu.to_json(table.events[1]))["type"] == "sat"
    assert json.loads(paipu.to_json(table.legal(seat))) == list(map(str, table.legal(seat)))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"rules": {"varient": "botzone"}}, "no 'varient'; the keys are: landlord, deal, variant"),
        ({"rules": {"variant": "x"}}, "one of 'botzone', 'standard'"),
        ({"rules": "botzone"}, "must be a dict"),
        ({"players": ["a", "b"]}, "2 entries, but this game has 3 seats"),
        ({"players": "abc"}, "must be a list"),
        ({"players": ["a", "", "c"]}, "seat 1's name"),
        ({"players": ["a", "b", "\ud800"]}, "not valid Unicode"),
        ({"options": [{"hero": "x"}, None, None]}, "no 'hero'"),
        ({"seed": 1.5}, "a seed is"),
        ({"seed": True}, "a seed is"),
        ({"seed": 10**5000}, "a seed is"),
        ({"meta": {"x": object()}}, "only what JSON can"),
        ({"meta": {"x": float("nan")}}, "only what JSON can"),
        ({"meta": {1: 2}}, "must be text"),
        ({"clock": 5}, "a clock is a function"),
        ({"clock": lambda: "noon"}, "a time is"),
    ],
    ids=itertools.count(),
)
def test_a_bad_argument_is_named_and_leaves_no_file(arguments, complaint, tmp_path):
    with pytest.raises(PaipuError, match=complaint):
        Table("doudizhu", log=tmp_path / "log", **arguments)
    assert not list(tmp_path.iterdir())


def test_an_unknown_game_is_refused_with_those_installed():
    with pytest.raises(PaipuError, match=r"'chess' is not installed.*doudizhu"):
        Table("chess")


@pytest.mark.parametrize("seat", [-1, 3, 2**70, "0", 1.0, True, None])
def test_a_seat_that_is_not_there_is_refused(seat):
    table = Table("doudizhu", seed=1)
    for ask in (table.legal, lambda seat: table.act(seat, "pass")):
        with pytest.raises(IllegalAction, match="from 0 to 2"):
            ask(seat)


@pytest.mark.parametrize("action", [None, 3, b"pass", ["3"], "3" * 2000], ids=itertools.count())
def test_what_is_no_action_is_refused(action):
    table = Table("doudizhu", seed=1)
    with pytest.raises(IllegalAction) as refusal:
        table.act(table.to_act[0], action)
    assert refusal.value.code == "unreadable_action"


def seated(*nonces, **arguments):
    table = Table.open("doudizhu", seed=1, **arguments)
    for name, nonce in zip("abc", nonces, strict=False):
        table.sit(name, f"id-{name}", nonce and hashlib.sha256(nonce).hexdigest())
    return table


def test_without_nonces_the_deal_follows_the_last_to_sit():
    assert seated(None, None).to_act == ()
    assert seated(None, None, None).state == Table("doudizhu", seed=1).state


def test_the_deal_waits_for_every_nonce_and_depends_on_each():
    def dealt(*nonces):
        table = seated(*nonces)
        for seat in (2, 0):
            assert (table.to_act, table.view(0).hand) == ((), ())
            table.reveal(seat, nonces[seat])
        assert paipu.audit(play_on(table.copy()).record()).ok
        return table.state.hands

    assert len({dealt(b"a", None, b"c"), dealt(b"x", None, b"c"), dealt(b"a", None, b"x")}) == 3


def test_no_nonce_is_revealed_until_every_hash_is_published():
    with pytest.raises(PaipuError, match="every seat is taken"):
        seated(b"a", b"b").reveal(0, b"a")


def test_only_the_promised_nonce_is_taken_and_only_once():
    table = seated(b"a", b"b", None)
    with pytest.raises(PaipuError, match="not the one"):
        table.reveal(0, b"b")
    table.reveal(0, "a")
    for seat in (0, 2):
        with pytest.raises(PaipuError, match="owes no nonce"):
            table.reveal(seat, b"a")


def test_a_nonce_may_be_revealed_as_hex():
    assert seated(b"\xff\x00", None, None).reveal(0, "ff00")[0].nonce == b"\xff\x00"


def test_an_abort_names_the_seat_that_did_not_reveal():
    table = seated(b"a", b"b", None)
    table.reveal(0, b"a")
    assert table.to_reveal == (1,)
    assert table.abort("no reveal")[0] == Aborted("no reveal", 1)


def test_a_full_table_seats_nobody_else():
    with pytest.raises(PaipuError, match="all 3 seats are taken"):
        seated(None, None, None).sit("d")


def test_other_seats_see_no_nonce_or_player_id():
    table = seated(b"secret", None, None)
    table.reveal(0, b"secret")
    own, others = paipu.to_json(table.events_for(0)), paipu.to_json(table.events_for(1))
    assert all(text in own and text not in others for text in ("id-a", b"secret".hex()))


def test_a_receipt_holds_the_digest_so_far():
    table = play_on(Table("doudizhu", seed=1), most=4)
    receipt = table.receipt()
    assert (receipt.id, receipt.commitment) == (table.id, table.commitment)
    assert receipt.digest == table.digest != play_on(table).receipt().digest
    assert table.receipt().digest == table.events[-1].digest.hex()


def test_a_step_says_who_will_act_after_it():
    table = paipu.Table("doudizhu", seed=7)
    assert table.prepare_abort("closing").to_act == ()
    while not table.over:
        step = table.prepare(table.to_act[0], table.legal(table.to_act[0])[-1])
        foreseen = step.to_act
        table.commit(step)
        assert foreseen == table.to_act


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
@pytest.mark.parametrize("look", [lambda t: t.state, paipu.Table.copy, lambda t: t.view(0)])
def test_what_a_caller_has_seen_does_not_change_as_play_goes_on(game, look):
    table = paipu.Table(game, seed=3)
    for moves in range(12):
        if moves == 6:
            seen = look(table)
        seat = table.to_act[0]
        table.act(seat, table.legal(seat)[-1])
    record = table.record()
    seen = seen.state if isinstance(seen, paipu.Table) else seen
    assert seen in (record.state_at(6), record.view_at(6, 0))


def test_a_committed_step_does_not_change_as_play_goes_on():
    table = Table("doudizhu", seed=1)
    step = table.prepare(table.to_act[0], "bid 1")
    table.commit(step)
    waiting = table.to_act
    play_on(table, most=1)
    assert step.to_act == waiting != table.to_act


@pytest.mark.parametrize("name", BUILT_IN_GAMES)
def test_a_built_in_game_redacts_the_seed_with_its_own_events(name):
    table, game = Table(name, seed=1), paipu.game(name)
    seen = [game.redact(event, 1) for event in table.events]
    assert seen[0].seed is None
    assert tuple(filter(None, seen)) == table.events_for(1)


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_a_built_in_games_state_has_its_rules(game):
    table = paipu.Table(game, seed=1)
    assert table.state.rules == table.rules
