"""What is public keeps working, and is in the manual. `tests/surface/surface.txt` is the record."""

import re

import pytest

from tests.support import ROOT
from tests.surface import listing
from tests.surface.pins import breaks
from tests.surface.python import attributes, public_names


def words_in_code(pages):
    texts = [page.read_text(encoding="utf-8") for page in pages]
    code = [span for text in texts for span in re.findall(r"(?s)```.*?```|`[^`]+`", text)]
    return set(re.findall(r"--[\w-]+|\w+", " ".join(code)))


def test_nothing_public_is_broken_and_every_addition_is_recorded():
    pinned, present = listing.pinned(), listing.present()
    broken = list(breaks(pinned, present))
    assert not broken, "\n".join(["programs written for a release would break:", *broken])
    added = [line for line in present if line not in pinned]
    assert not added, "\n".join(["to make these public, run python -m tests.surface:", *added])


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("f (a)", "g (a)", "f is gone"),
        ("f (a)", "f async (a)", "f is gone"),
        ("f (a, b)", "f (a, c=1)", "f has lost b"),
        ("f (a=1)", "f (a=2)", "f has lost a=1"),
        ("f (a, b=1)", "f (a, *, b=1)", "f has moved one of a, b=1"),
        ("f (a, b=1)", "f (a, c=1, b=1)", "f has moved one of a, b=1"),
        ("f (a)", "f (a, *, b)", "f now needs b"),
        ("keys {a, b}", "keys {a, c}", "keys has lost b"),
        ("f (a, *, c=1)", "f (a, b=1, *, d=1, c=1)", None),
        ("f (a=1)", "f (a)", "f has lost a=1"),
        ("f (a, b)", "f (a, b=1)", None),
        ("keys {b}", "keys {a, b}", None),
    ],
)
def test_a_break_is_told_from_an_addition(old, new, verdict):
    assert list(breaks([old], [new])) == ([verdict] if verdict else [])


def test_the_api_reference_has_every_public_name():
    listed = words_in_code([ROOT / "docs" / "api.md"])
    assert [f"{module}.{name}" for module, name, _ in public_names() if name not in listed] == []


def test_the_manual_has_every_attribute_option_and_key():
    listed = words_in_code(ROOT.glob("docs/*.md"))
    kinds = [value for _, _, value in public_names() if isinstance(value, type)]
    pinned = "\n".join(listing.pinned())
    keys = re.findall(r"(?:--json|fields|^message \w+) \{(.*)", pinned, re.MULTILINE)
    wanted = {each for kind in kinds for each in attributes(kind)}
    wanted |= {*re.findall(r"--[\w-]+", pinned), *re.findall(r"(?<![=\w'])[a-z_]+", " ".join(keys))}
    assert sorted(wanted - listed) == []
