from hashlib import sha256
from random import Random

from hypothesis import example, given
from hypothesis import strategies as st

from paipu.core.storage import game_bytes
from paipu.core.storage.game_bytes import NO_BYTES


@given(st.lists(st.integers(0, 5000), max_size=5))
@example([2047, 1, 2048, 0, 4097])
def test_any_start_is_hashed_and_any_end_is_given_as_if_the_bytes_were_one_piece(sizes):
    versions = [(NO_BYTES, b"")]
    for data in map(Random(1).randbytes, sizes):
        kept, plain = versions[-1]
        kept.plus(bytes(3000))  # and dropped
        versions.append((kept.plus(data), plain + data))
    for kept, plain in versions:
        assert kept.size == len(plain)
        edges = [edge + off for edge in range(0, len(plain) + 2, 1024) for off in (-1, 0, 1)]
        for place in [*(edge for edge in edges if 0 <= edge <= len(plain)), len(plain)]:
            assert kept.since(place) == plain[place:]
            assert kept.digest(place) == sha256(plain[:place]).digest()


def test_adding_and_hashing_do_not_go_over_the_old_bytes_again(monkeypatch):
    hashed = []

    class Counting:
        def copy(self):
            return self

        def update(self, data):
            hashed.append(len(data))

        def digest(self):
            return b""

    monkeypatch.setattr(game_bytes, "sha256", Counting)
    kept = NO_BYTES.plus(bytes(100_000))
    for _ in range(50):
        hashed.clear()
        kept = kept.plus(bytes(100))
        kept.digest(kept.size - 50)
        assert 0 < sum(hashed) <= 4096
