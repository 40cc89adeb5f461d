"""Games of every kind, and short ways to write and read them."""

import itertools
import random
from hashlib import sha256

import paipu
from paipu.core.model.events import Closed
from paipu.core.record import Record, decode_record
from paipu.core.storage.codec import encode_events
from paipu.core.storage.stored_games import StoredGame
from paipu.formats.writers import WRITERS

DEAL = {"hands": ["3456789TJQKA222BR", "33344455566677788", "8999TTTJJJQQQKKKA"], "kitty": "AA2"}
MOVES = [
    "bid 3",
    "3456789TJQKA",
    "pass",
    "pass",
    "2222",
    "pass",
    "pass",
    "BR",
    "pass",
    "pass",
    "AA",
]
TYPED = """\
[Game doudizhu]
[Players Ann, Bo, Cy]
[Hands 3456789TJQKA222BR, 33344455566677788, 8999TTTJJJQQQKKKA]
[Kitty AA2]

Ann: bid 3
Ann: 3456789TJQKA
Bo: pass
Cy: pass
Ann: 2222
Bo: pass
Cy: pass
Ann: BR
Bo: pass
Cy: pass
Ann: AA
"""


def transcribed(moves=MOVES, players=("Ann", "Bo", "Cy"), **keywords):
    return paipu.transcribe("doudizhu", DEAL, moves, players=players, **keywords)


def played(table, most=None, by=("player",), seed=0):
    choose, marks = random.Random(seed).choice, itertools.cycle(by)
    for _ in itertools.count() if most is None else range(most):
        if table.over:
            break
        seat = choose(table.to_act)
        table.act(seat, choose(table.legal(seat)), next(marks))
    return table


def seeded(seed=7, game="doudizhu", **keywords):
    return played(paipu.Table(game, seed=seed, **keywords)).record()


def clock():
    return itertools.count(1_700_000_000.123, 0.777).__next__


def with_nonces(game, reveals=None, sitters=None):
    table = paipu.Table.open(game, clock=clock())
    for seat in range(table.seats)[:sitters]:
        table.sit(f"名{seat}", f"id {seat}", sha256(bytes([seat, 0, 255])).digest())
    for seat in table.to_reveal[::-1][:reveals]:
        table.reveal(seat, bytes([seat, 0, 255]))
    return table


def aborted(table, *why):
    table.abort(*why)
    return table


def forged(record, change):
    """The record with its events changed, and a digest to match."""
    events = change(list(record.events[:-1]))
    events.append(Closed(sha256(encode_events(events)).digest()))
    return Record(record._game, tuple(events), encode_events(events))


def written(record, to="text"):
    return WRITERS[to].encode(record).decode()


def read_back(text, kind="text"):
    """Each game in the text: a record, or else why not."""
    return [
        decode_record(game.stored, game.count) if isinstance(game, StoredGame) else game
        for game in WRITERS[kind].read(iter(text.split("\n")))
    ]
