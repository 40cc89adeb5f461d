import pytest
from hypothesis import given
from hypothesis import strategies as st

from paipu._ext.frames import sound_frames
from paipu.log.frames import pack_frame
from tests.support import pure_twin

twin = pure_twin("frames").sound_frames
counts = st.sampled_from([1, 15, 16, 65535, 65536])
contents = st.lists(st.tuples(st.binary(max_size=9) | st.binary(min_size=120), counts), max_size=4)


def both(data, at=0, largest=1000):
    ours, theirs = (read(data, at, 7, largest, lambda *all: all) for read in (sound_frames, twin))
    assert ours == theirs
    return ours


@given(contents)
def test_sound_frames_are_read_as_they_were_packed(frames):
    data = b"".join(pack_frame(*frame) for frame in frames)
    read, end = both(data, largest=len(data))
    assert ([frame[1:] for frame in read], end) == (frames, len(data))


@given(contents.filter(bool), st.data())
def test_reading_stops_before_a_changed_or_missing_byte(frames, choices):
    data = b"".join(pack_frame(*frame) for frame in frames)
    change = choices.draw(st.integers(1, 255))
    for at in range(0, len(data), 1 + len(data) // 60):
        assert both(data[:at])[1] <= at
        assert both(data[:at] + bytes([data[at] ^ change]) + data[at + 1 :])[1] <= at
        both(data, at)


def test_empty_and_oversized_frames_are_left_to_the_scanner():
    assert both(pack_frame(b"x", 0) + b"x") == ([], 0)
    assert both(pack_frame(b"xx", 1), largest=2) == ([], 0)
    assert both(b"", 99) == ([], 99)
    for read in (sound_frames, twin):
        with pytest.raises(ValueError, match="negative"):
            read(b"", -1, 0, 1, tuple)
