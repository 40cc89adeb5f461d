"""A forger's tools, for any game: alter its events, and make every checksum and digest fit.

The bytes are made here from `docs/log-format.md`, not by the code that they are used to test.
"""

from hashlib import sha256
from zlib import crc32

import msgpack
import msgspec
from hypothesis import strategies as st

import paipu
from paipu.core.model.added_fields import without_added_defaults
from paipu.core.model.events import Closed

HEADER = msgpack.packb(["paipu", 1])


def honest(game, seed=1, most_actions=None, **terms):
    """A game played at random, and aborted if it is not over after `most_actions`."""
    table = paipu.Table(game, seed=seed, **terms)
    bot = paipu.bot(game, "random", seed)
    actions = 0
    while not table.over and actions != most_actions:
        seat = table.to_act[0]
        table.act(seat, bot.choose(None, table.legal(seat)))
        actions += 1
    if not table.over:
        table.abort("long enough")
    return table.record()


def head(size, checksum=0):
    numbers = size, crc32(size.to_bytes(4)), checksum
    return b"\x94" + b"".join(b"\xce" + number.to_bytes(4) for number in numbers)


def frame(body):
    return head(len(body), crc32(body)) + body


def stored(event):
    """An event, or any plain value in its place, as msgpack; `msgspec.Raw` goes in as it is."""
    return msgspec.msgpack.encode(without_added_defaults(event))


def framed(events):
    return frame(msgpack.Packer().pack_array_header(len(events)) + b"".join(map(stored, events)))


def sealed(events):
    """The events with the digest in each `Closed` made to fit those before it."""
    digest, fitted = sha256(), []
    for event in events:
        fitted.append(Closed(digest.digest()) if isinstance(event, Closed) else event)
        digest.update(stored(fitted[-1]))
    return fitted


def forged(events):
    """A log of one game whose checksums and digest are all in order."""
    return HEADER + framed(sealed(events))


def place_of(events, kind, nth=0):
    return [place for place, event in enumerate(events) if isinstance(event, kind)][nth]


def altered(events, place, **fields):
    return spliced(events, place, 1, msgspec.structs.replace(events[place], **fields))


def spliced(events, place, dropped, *added):
    return [*events[:place], *added, *events[place + dropped :]]


def findings(log):
    """The code and event of each finding."""
    return [(finding.code, finding.event) for finding in paipu.audit(log).findings]


_NUMBERS = st.integers(-9, 60) | st.sampled_from(
    [127, 255, 2**31, 2**32, 2**63, 2**64 - 1, -(2**63)]
)
_ATOMS = (
    _NUMBERS
    | st.sampled_from([None, True, 1.5, float("nan"), "", "{}", "null", "\x1b[2J", b"", bytes(32)])
    | st.text(max_size=4)
)
_VALUES = _ATOMS | st.lists(_ATOMS, max_size=3)


def _mutated(draw, value):
    """Mostly a change that keeps the type, since only such an event gets as far as the rules."""
    how = draw(st.integers(0, 9))
    if isinstance(value, list) and value and how < 9:
        place = draw(st.integers(0, len(value) - 1))
        if how < 7:
            return spliced(value, place, 1, _mutated(draw, value[place]))
        return spliced(value, place, 1, *[value[place]] * draw(st.sampled_from([0, 2, 5, 17])))
    return draw(_NUMBERS if type(value) is int and how < 9 else _VALUES)


@st.composite
def mutations(draw, events):
    """The events after one to three edits: of a value in one, or of which come in what order."""
    events = list(events)
    kinds = list(dict.fromkeys(map(type, events)))
    for _ in range(draw(st.integers(1, 3))):
        # By kind first, so that a game's rare events are tried as often as its common ones.
        kind = draw(st.sampled_from(kinds))
        places = [place for place, event in enumerate(events) if type(event) is kind]
        place = draw(st.sampled_from(places or [0]))
        edit = draw(st.sampled_from(["change", "change", "change", "drop", "copy", "move"]))
        event = events[place] if edit == "copy" else events.pop(place)
        if edit == "change":
            events.insert(place, _mutated(draw, msgspec.msgpack.decode(stored(event))))
        elif edit != "drop":
            events.insert(draw(st.integers(0, len(events))), event)
    return events
