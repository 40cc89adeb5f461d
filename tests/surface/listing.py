"""The public surface as it was recorded, and as it is."""

from contextlib import chdir
from tempfile import TemporaryDirectory

from tests.support import ROOT
from tests.surface import boards, commands, protocol, python

PIN = ROOT / "tests" / "surface" / "surface.txt"


def pinned():
    return PIN.read_text(encoding="utf-8").splitlines()


def present():
    with TemporaryDirectory() as folder, chdir(folder):
        return [*python.lines(), *commands.lines(), *protocol.lines(), *boards.lines()]
