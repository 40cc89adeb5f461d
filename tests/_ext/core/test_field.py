from types import SimpleNamespace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paipu._ext.core import field
from tests.support import pure_twin

BOTH = pytest.mark.parametrize("kernel", [field, pure_twin("core.field")], ids=["ours", "twin"])


class Pair(msgspec.Struct):
    zebra: object
    ant: object


class Heir(Pair):
    aardvark: object = None


@BOTH
@given(st.integers(), st.text())
def test_a_field_reads_what_getattr_reads(kernel, zebra, ant):
    for kind in (Pair, Heir, SimpleNamespace, (Pair, int, Heir), (Pair,) * 99):
        for value in (Pair(zebra, ant), Heir(zebra, ant), SimpleNamespace(zebra=zebra, ant=ant)):
            assert kernel.Field(kind, "zebra").of(value) is zebra
            assert kernel.Field(kind, "ant").of(value) is ant


@BOTH
@given(st.integers(0, 32_767), st.sampled_from([-1, 32_768, 2**70, True, 1.0, "1", None]))
def test_a_number_is_a_small_int_or_else_minus_one(kernel, good, bad):
    for kind in (Pair, Heir):
        assert kernel.Field(Pair, "ant").number(kind(bad, good)) == good
        assert kernel.Field(Pair, "ant").number(kind(good, bad)) == -1


@BOTH
def test_a_missing_field_is_an_attribute_error(kernel):
    emptied = Pair(1, 2)
    del emptied.ant
    for value in (emptied, None, 3):
        with pytest.raises(AttributeError):
            kernel.Field(Pair, "ant").of(value)


@BOTH
def test_is_a_answers_as_isinstance_does(kernel):
    for value in (Pair(1, 2), Heir(1, 2), "text", None):
        for kind in (Pair, Heir, str):
            assert kernel.is_a(value, kind) == isinstance(value, kind)
    with pytest.raises(TypeError):
        kernel.is_a(1, 2)
