"""What a game's optional hooks return: for the terminal, statistics and importers."""

from paipu.core.deals import Deal, Law, Layout, Measure, Points, among_seats
from paipu.core.importer import Importer, Rejected, Transcript
from paipu.core.terminal import Flag, Question, Shown

__all__ = [
    "Deal",
    "Flag",
    "Importer",
    "Law",
    "Layout",
    "Measure",
    "Points",
    "Question",
    "Rejected",
    "Shown",
    "Transcript",
    "among_seats",
]
