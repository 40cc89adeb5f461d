"""Whatever is done to any game's events, audit reports it and nothing that reads them crashes."""

import hashlib
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import paipu
from paipu.auditor.game.findings import CODES
from paipu.core.loading.registry import game_names
from paipu.core.model.descriptions import describe
from paipu.core.model.events import CORE_EVENTS
from paipu.core.model.redaction import seen_by
from tests import forgery
from tests.log.games import MOVES, SETUP


def seated_with_nonces(game):
    table = paipu.Table.open(game, seed=1, clock=lambda: 5, meta={"table": 1})
    for _ in range(table.seats):
        table.sit("a", "b", hashlib.sha256(b"nonce").digest())
    for seat in range(table.seats):
        table.reveal(seat, b"nonce")
    table.act(table.to_act[0], table.legal(table.to_act[0])[0], by="timeout")
    table = table.record().fork(1, seed=2)
    table.abort("left", 0)
    return table.record()


@cache
def originals(game):
    records = [forgery.honest(game, seed, most_actions=300) for seed in range(3)]
    records.append(seated_with_nonces(game))
    if game == "doudizhu":
        claims = {"scores": [1, 2, 3], "facts": {"winner": 0}}
        records.append(paipu.transcribe(game, SETUP, [*MOVES, "pass"], **claims))
    return records


def replay_all_of(record):
    for seat in (0, None) if record.installed else ():
        game = paipu.game(record.game)
        for event in (*record.events, *seen_by(game, record.events, seat)):
            describe(game, event, "zh", record.players)
            paipu.to_json(event)
    for use in (
        lambda: repr(record),
        lambda: (record.players, record.scores, record.started, record.ended),
        lambda: (record.meta, record.rules),
        lambda: [paipu.to_json(step[1:]) for step in list(record.steps())[-3:]],
        lambda: paipu.to_json(record.view_at(len(record.actions), 0)),
        lambda: record.fork(len(record.actions)),
        lambda: paipu.Table.resume(bytes(record)),
    ):
        with suppress(paipu.PaipuError):
            use()


def moves_of(record):
    return [event for event in record.events if not isinstance(event, CORE_EVENTS)]


@pytest.mark.parametrize("game", game_names())
@settings(max_examples=2 * settings.default.max_examples)
@given(st.data())
def test_mutated_events_never_crash_a_reader(game, data):
    original = data.draw(st.sampled_from(originals(game)))
    log = forgery.forged(data.draw(forgery.mutations(original.events)))
    report = paipu.audit(log)
    for finding in report.findings:
        assert finding.code in CODES
        assert "\x1b" not in str(finding)
        # Audit survives a game whose code trips, but paipu's own must not need that.
        assert "the rules fail" not in finding.message
    try:
        records = list(paipu.read(log))
    except paipu.LogError:
        assert not report.ok
        return
    for record in records:
        replay_all_of(record)
    if report.ok and original.scores and records[0].actions == original.actions:
        assert records[0].scores == original.scores
        assert len(moves_of(records[0])) == len(moves_of(original))


@given(st.lists(st.binary(max_size=40), max_size=4), st.integers(0, 5))
def test_any_bytes_in_sound_frames_are_a_finding(bodies, kept):
    opening = forgery.framed(originals("doudizhu")[0].events[:kept])
    assert not paipu.audit([forgery.HEADER, opening, *map(forgery.frame, bodies)]).ok
