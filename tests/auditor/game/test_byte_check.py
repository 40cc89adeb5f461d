"""The quick check confirms what a table wrote, and nothing that the referee would fault."""

import hashlib
from functools import cache

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

import paipu
from paipu.auditor.corpus.game_headers import header_of
from paipu.auditor.game.checks import verdict_on
from paipu.core.loading import registry
from paipu.core.loading.registry import game_names
from paipu.core.machine.byte_check import is_made_again
from paipu.core.storage.stored_games import stored_games_of
from paipu.games.doudizhu import DouDizhu, LandlordChosen
from tests import forgery
from tests.support import play_on


@cache
def served(game):
    """With the nonces, marks and meta that a server's table has."""
    rules = {"length": "hand"} if game == "riichi" else None
    table = paipu.Table.open(game, seed=1, rules=rules, clock=lambda: 5, meta={"table": 1})
    for _ in range(table.seats):
        table.sit("a", "b", hashlib.sha256(b"nonce").digest())
    for seat in range(table.seats):
        table.reveal(seat, b"nonce")
    return play_on(table, 1).record()


def is_confirmed(game):
    header = header_of(game)
    return header is not None and is_made_again(
        game.stored, game.count, header.opened, header.digest
    )


@pytest.mark.parametrize("game", game_names())
def test_a_finished_game_is_confirmed(game):
    (stored,) = stored_games_of(bytes(served(game)))
    assert is_confirmed(stored)
    assert not is_confirmed(msgspec.structs.replace(stored, count=stored.count + 1))


@pytest.mark.parametrize("game", game_names())
@given(st.data())
def test_whatever_is_confirmed_the_referee_passes_too(game, data):
    events = data.draw(forgery.mutations(served(game).events))
    for stored in stored_games_of(forgery.forged(events)):
        assert not is_confirmed(stored) or not verdict_on("", 1, stored).findings


def test_a_game_in_a_longer_spelling_is_left_to_the_referee():
    events = list(served("doudizhu").events)
    events[-2] = msgspec.Raw(b"\xdc\x00\x02" + forgery.stored(events[-2])[1:])
    (stored,) = stored_games_of(forgery.forged(events))
    assert not is_confirmed(stored)
    assert paipu.audit(forgery.forged(events)).ok


class Forgetful(DouDizhu):
    name = "forgetful"
    event_types = tuple(kind for kind in DouDizhu.event_types if kind is not LandlordChosen)


def test_an_installed_games_events_are_all_read_back(monkeypatch):
    monkeypatch.setattr(registry, "_newest", {"forgetful": registry.game(Forgetful())})
    log = bytes(play_on(paipu.Table("forgetful", seed=1), 1).record())
    assert [code for code, _ in forgery.findings(log)] == ["malformed"]
