import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import paipu
from paipu.core.loading.registry import game_names
from paipu.formats.results import Unreadable
from paipu.formats.writers import WRITERS
from tests.formats.samples import (
    MOVES,
    aborted,
    clock,
    played,
    read_back,
    seeded,
    transcribed,
    with_nonces,
    written,
)

pytestmark = pytest.mark.parametrize("to", WRITERS)

TABLES = {
    "seeded": lambda game: played(paipu.Table(game, seed=1)),
    "drawn, with meta": lambda game: played(paipu.Table(game, meta={"a": [1.5, None, "]"]}), 9),
    "timed and marked": lambda game: played(
        paipu.Table(game, seed=2, clock=clock()), 20, ("player", "timeout", 'a "bot" | #;')
    ),
    "marked": lambda game: played(paipu.Table(game, seed=3), 9, ("player", "bot")),
    "dealt with nonces": lambda game: played(with_nonces(game), 9),
    "empty": lambda game: paipu.Table.open(game),
    "half seated": lambda game: with_nonces(game, sitters=1),
    "a nonce withheld": lambda game: aborted(with_nonces(game, reveals=1), "no nonce"),
    "aborted": lambda game: aborted(played(paipu.Table(game, seed=4), 5), 'a "b"\nc', 1),
    "forked": lambda game: played(played(paipu.Table(game, seed=5), 9).record().fork(4), 9),
    "forked twice": lambda game: played(
        played(played(paipu.Table(game, seed=6), 9).record().fork(4, 1), 9).record().fork(6, 2)
    ),
}
TRANSCRIPTS = {
    "finished": lambda: transcribed(started=0, scores=[48, -24, -24], facts={"landlord": 0}),
    "wrong claims": lambda: transcribed(scores=[1, 2, 3], facts={"winner": "nobody"}),
    "facts alone": lambda: transcribed(facts={}),
    "refused": lambda: transcribed([*MOVES[:2], "33"], scores=[0, 0, 0]),
    "unreadable": lambda: transcribed([*MOVES[:2], ' "?" # ']),
    "after the end": lambda: transcribed([*MOVES, "pass"]),
    "unfinished": lambda: transcribed(MOVES[:3]),
    "forfeit": lambda: transcribed(MOVES[:3], aborted=("left", 2)),
    "cards unknown": lambda: paipu.transcribe("doudizhu", {"hands": ["34", None, ""]}, ["bid 1"]),
    "forked": lambda: played(transcribed().fork(2), 3).record(),
}


def assert_round_trip(record, to):
    text = WRITERS[to].write(record)
    [again, twice] = read_back(text + text, to)
    assert again == twice == record
    assert (again.events, again.digest) == (record.events, record.digest)


@pytest.mark.parametrize("game", game_names())
@pytest.mark.parametrize("kind", TABLES)
def test_every_kind_of_table_imports_again_as_the_same_game(kind, game, to):
    assert_round_trip(TABLES[kind](game).record(), to)


@pytest.mark.parametrize("kind", TRANSCRIPTS)
def test_every_kind_of_transcription_imports_again_as_the_same_game(kind, to):
    assert_round_trip(TRANSCRIPTS[kind](), to)


ODD = [
    "1",
    "0",
    "seat 2",
    "P1",
    "Ann",
    "ANN",
    "Ａnn",
    "a: b",
    "a, b",
    '"',
    "]",
    "# x",
    " ",
    "=",
    "*",
]
ODD += ["pass", "1. x", "a\nb", "\x1b[2J", "\u2028", "\ufeff", "\0", "座位1", "a  b", "Game", "²"]


@given(st.lists(st.sampled_from(ODD) | st.text(min_size=1, max_size=8), min_size=3, max_size=3))
def test_any_names_survive_and_stay_text(to, names):
    record = transcribed(players=names)
    assert_round_trip(record, to)
    text = written(record, to)
    assert text.splitlines() == text.split("\n")[:-1]
    assert "\x1b" not in text


def test_a_play_names_its_suits_only_where_they_were_chosen(to):
    table = paipu.Table("doudizhu", seed=1, setup={"hands": ["♦3♠3♦4♠4", None, None], "first": 0})
    for move in ("bid 3", "♠3", "pass", "pass", "♦4"):
        table.act(table.to_act[0], move)
    assert_round_trip(table.record(), to)
    text = written(table.record(), to)
    if to == "text":
        assert "2. P0: ♠3\n" in text
        assert "5. P0: 4\n" in text
    else:
        assert json.loads(text)["actions"][1::3] == [[0, "♠3"], [0, "4"]]


def test_a_seeded_game_shows_its_deal(to):
    record = seeded()
    hand = [str(card) for card in record.events[4].hands[1]]
    if to == "text":
        assert f"= dealt hands 1: {' '.join(hand)}\n" in written(record)
    else:
        assert json.loads(written(record, to))["events"][4]["hands"][1] == hand


def test_a_newer_format_is_refused_by_name(to):
    text = written(seeded(), to).replace("[Paipu 1]", "[Paipu 2]").replace('"paipu":1', '"paipu":2')
    [problem] = read_back(text, to)
    assert problem.code == "unsupported"
    assert "upgrade paipu" in problem.message


def test_no_change_of_one_character_gives_another_game_under_the_same_id(to):
    record = aborted(played(with_nonces("doudizhu"), 4), "why", 1).record()
    text = written(record, to)
    for at in range(0, len(text), 3):
        edited = text[:at] + ("1" if text[at] == "0" else "0") + text[at + 1 :]
        for game in read_back(edited, to):
            assert isinstance(game, Unreadable) or game == record or game.id != record.id


def test_an_export_cut_short_is_not_a_shorter_game(to):
    record = seeded()
    text = written(record, to).rstrip()
    for end in range(text.index(record.digest) + 66, len(text) - 60, 41):
        assert all(isinstance(game, Unreadable) for game in read_back(text[:end], to))
