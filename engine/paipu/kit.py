"""What a game's optional hooks return: for the terminal, statistics and importers."""

from paipu.core.model.hooks.deal_statistics import Deal, Law, Layout, Measure, Points, among_seats
from paipu.core.model.hooks.importer import Importer, Rejected, Transcript
from paipu.core.model.hooks.terminal import Flag, Question, Shown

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
