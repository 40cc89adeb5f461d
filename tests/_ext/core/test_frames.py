import pytest
from hypothesis import given
from hypothesis import strategies as st

from paipu._ext.core import frames as kernel
from paipu.log.frames import pack_frame
from tests.support import pure_twin

twin = pure_twin("core.frames")
counts = st.sampled_from([1, 15, 16, 65535, 65536])
contents = st.lists(st.tuples(st.binary(max_size=9) | st.binary(min_size=120), counts), max_size=4)


def both(data, at=0, largest=1000):
    ours, theirs = (
        (
            form.sound_frames(data, at, 7, largest, lambda *all: all),
            form.read_head(data, at),
            form.joined_frames(data, at, b"\0"),
        )
        for form in (kernel, twin)
    )
    assert ours == theirs
    return ours[0]


@given(contents)
def test_frames_are_packed_as_the_twin_packs_them(frames):
    for payload, count in [*frames, (b"", 0), (b"x", 2**32 - 1)]:
        assert kernel.frame_of(payload, count) == twin.frame_of(payload, count)


@given(st.sampled_from([b"", b"\x8f", b"\x90", b"\x9f", b"\xdc", b"\xdd"]), st.binary(max_size=6))
def test_an_array_is_split_as_the_twin_splits_it(start, rest):
    assert kernel.split_array(start + rest) == twin.split_array(start + rest)


@pytest.mark.parametrize("form", [kernel, twin])
def test_only_the_sound_frames_of_one_game_are_joined(form):
    game = pack_frame(b"open", 2) + pack_frame(b"ope", 1) + pack_frame(b"n", 20)
    assert form.joined_frames(b"x" + game, 1, b"open") == (b"openopen", 23)
    for data in (b"", game[:-1], game + b"\0", game + game):
        assert form.joined_frames(data, 0, b"open") is None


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
    for form in (kernel, twin):
        with pytest.raises(ValueError, match="negative"):
            form.sound_frames(b"", -1, 0, 1, tuple)
