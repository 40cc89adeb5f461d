from hashlib import sha256

from hypothesis import given
from hypothesis import strategies as st

from paipu._ext.core.hashes import hash_of
from tests.support import pure_twin


@given(st.binary(max_size=3000))
def test_both_twins_give_the_same_hash(data):
    assert hash_of(data) == pure_twin("core.hashes").hash_of(data)


def test_every_way_to_pad_a_block_gives_sha_256():
    data = bytes(range(256)) * 300
    for size in (*range(200), len(data)):
        assert hash_of(data[:size]) == sha256(data[:size]).digest()
