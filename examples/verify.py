"""Checks a log's frames, digests, commitments and Dou Dizhu deals, without paipu.

    python verify.py games.paipu

Written from docs/log-format.md and docs/doudizhu.md. It does not check that the moves were legal.
"""

import hashlib
import itertools
import json
import sys
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgpack

HEADER = msgpack.packb(["paipu", 1])
OPENED, SAT, REVEALED, CLOSED = -1, -2, -3, -7
DEALT, WILD_CHOSEN = 0, 12
ACTIONS = (1, 2, 4, 7, 8, 9, 11, 13)


def demand(holds: bool, complaint: str) -> None:
    if not holds:
        raise ValueError(complaint)


def events_in(log: bytes) -> Iterator[tuple[list[Any], bytes]]:
    """Each event, with its stored bytes."""
    demand(log.startswith(HEADER), "this is not a paipu log of version 1")
    at = 0
    while at < len(log):
        at += len(HEADER) if log.startswith(HEADER, at) else 0
        head = log[at : at + 16]
        size, size_check, body_check = (int.from_bytes(head[n : n + 4]) for n in (2, 7, 12))
        sound = head[:1] + head[1::5] == b"\x94\xce\xce\xce" and zlib.crc32(head[2:6]) == size_check
        demand(sound, f"no frame begins at byte {at}")
        body = log[at + 16 : at + 16 + size]
        demand(len(body) == size and zlib.crc32(body) == body_check, f"bad frame at byte {at}")
        reader = msgpack.Unpacker()
        reader.feed(body)
        for _ in range(reader.read_array_header()):
            start = reader.tell()
            yield reader.unpack(), body[start : reader.tell()]
        at += 16 + size


def sized(data: bytes) -> bytes:
    return len(data).to_bytes(4) + data


def chance(key: bytes, number: int) -> Callable[[int], int]:
    """Draws numbers below a bound from stream `number`."""
    source = hashlib.shake_256(key + number.to_bytes(4))
    stream = (source.digest(n + 1)[n] for n in itertools.count())
    return lambda bound: next(byte for byte in stream if byte < 256 - 256 % bound) % bound


def deal(below: Callable[[int], int], manner: str) -> list[Any]:
    deck = list(range(54))
    for place in range(53, 0, -1):
        other = below(place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    hands = [deck[17 * n : 17 * n + 17] if manner == "blocks" else deck[n:51:3] for n in range(3)]
    *hands, kitty = (sorted(pile, reverse=True) for pile in [*hands, deck[51:]])
    return [DEALT, hands, kitty, below(3)]


def check_chance(events: list[list[Any]]) -> str:
    _, game, _, rules, commitment, seed, _, setup, _, forks, _ = events[0]
    if seed is None:
        return "no seed"
    terms = b"paipu/commitment/1" + sized(game.encode()) + sized(rules.encode())
    demand(hashlib.sha256(terms + seed).digest() == commitment, "the commitment is not the seed's")
    if game != "doudizhu" or setup is not None or forks:
        return "commitment good, deal not checked"
    promised = [event[4] for event in events if event[0] == SAT]
    nonces = {event[1]: event[2] for event in events if event[0] == REVEALED}
    key = b"paipu/chance/1" + seed + b"".join(sized(nonces.get(seat, b"")) for seat in range(3))
    actions, below = 0, chance(key, 0)
    for event in events:
        if event[0] in ACTIONS:
            actions += 1
            below = chance(key, actions)
        elif event[0] == WILD_CHOSEN:
            demand(event[1] == "3456789TJQKA2"[below(13)], "the wild rank is not the seed's")
        elif event[0] == DEALT:
            given = [hashlib.sha256(nonces[n]).digest() if n in nonces else None for n in range(3)]
            demand(given == promised, "the nonces are not those that were promised")
            demand(event == deal(below, json.loads(rules)["deal"]), "the deal is not the seed's")
    return "commitment and deal good"


def verify(log: bytes) -> Iterator[str]:
    """A line for each game; `ValueError` at the first thing wrong."""
    events: list[list[Any]] = []
    digest = hashlib.sha256()
    for event, stored in events_in(log):
        demand(
            (event[0] == OPENED) == (not events), "a game is unfinished, or goes on after its end"
        )
        if event[0] == CLOSED:
            demand(event[1] == digest.digest(), "the digest is not that of the events")
            yield f"{digest.hexdigest()}: digest good, {check_chance(events)}"
            events, digest = [], hashlib.sha256()
        else:
            events.append(event)
            digest.update(stored)
    demand(not events, "the last game is unfinished")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python verify.py LOG")
    try:
        for line in verify(Path(sys.argv[1]).read_bytes()):
            print(line)
    except (OSError, ValueError, LookupError, TypeError, msgpack.UnpackException) as error:
        sys.exit(f"{sys.argv[1]}: {error}")
