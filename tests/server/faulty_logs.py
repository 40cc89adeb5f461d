"""Logs with something wrong in them, for the replay viewer's routes and pages."""

import paipu
from paipu.core.model.events import Closed, Ended, Marked
from tests.forgery import HEADER, altered, forged, honest, place_of, spliced

NAMES = ["Ann", "Bo", "Cy"]
_SETUP = {"hands": ["3333444455556666R", None, None], "first": 0}


def joined(*games):
    return HEADER + b"".join(bytes(game).removeprefix(HEADER) for game in games)


def sound(seed=1):
    return honest("doudizhu", seed, players=NAMES)


def foul(seat=2, action="pass", **terms):
    """Someone else's record: the first seat bids and leads a 3, and then comes this."""
    moves = [(0, "bid 3"), (0, "3"), (seat, action)]
    return paipu.transcribe("doudizhu", _SETUP, moves, **({"players": NAMES} | terms))


def out_of_turn():
    """A log in which the first move, made on a timeout, is given to the next seat."""
    record = sound()
    events = list(record.events)
    events = altered(events, 5, seat=(record.actions[0][0] + 1) % 3)
    return forged(spliced(events, 5, 0, Marked(None, "timeout")))


def after_the_end():
    events = list(sound().events)
    return forged(spliced(events, place_of(events, Closed), 0, events[5]))


def forged_deal():
    events = list(sound(8).events)
    return forged(spliced(events, 4, 1, sound(9).events[4]))


def wrong_scores():
    events = list(sound(7).events)
    return forged(altered(events, place_of(events, Ended), scores=(99, -99, 0)))


def five_with_a_foul():
    return joined(sound(1), sound(2), foul(), sound(4), sound(5))
