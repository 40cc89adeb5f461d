"""A pack gives back the very frames that went in, or says that it cannot."""

import zlib

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from paipu.log.frames import HEADER, pack_frame
from paipu.log.stores.packs import pack_frames, unpack_frames, unpack_log, unpack_notes

FRAME = st.tuples(st.binary(max_size=40), st.integers(1, 300))
NUMBERS = st.lists(st.integers(-1, 5) | st.integers(2**31, 2**63), max_size=3)


@given(st.lists(st.lists(FRAME, max_size=3), min_size=1, max_size=6))
def test_frames_come_back_change_by_change_or_as_one(changes):
    frames = [b"".join(pack_frame(*frame) for frame in change) for change in changes]
    frames[0] = HEADER + frames[0]
    packed, flat = pack_frames(frames), [frame for change in changes for frame in change]
    assert unpack_frames(packed) == frames
    whole = b"".join(events for events, _ in flat), sum(count for _, count in flat)
    assert unpack_log(packed) == HEADER + pack_frame(*whole)
    for damaged in (packed[:-1], packed + b"\0", packed[:-1] + bytes([packed[-1] ^ 1]), None):
        assert unpack_frames(damaged) is unpack_log(damaged) is unpack_notes(damaged) is None


def test_what_is_not_wholly_frames_is_not_packed():
    frame = pack_frame(b"\0", 1)
    for frames in ([frame], [HEADER + frame, frame[:-1]], [HEADER + frame, HEADER + frame]):
        assert pack_frames(frames) is None


@given(st.binary(max_size=6), NUMBERS, NUMBERS, NUMBERS)
def test_a_forged_pack_is_refused_or_keeps_all_its_events(events, frames, sizes, counts):
    found = unpack_frames(zlib.compress(msgspec.msgpack.encode([events, frames, sizes, counts])))
    assert not found or len(b"".join(found)) == len(HEADER) + len(events) + 17 * len(sizes)
