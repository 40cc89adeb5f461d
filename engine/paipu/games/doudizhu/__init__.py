"""Dou Dizhu (斗地主): three players, 54 cards, a landlord against two peasants."""

from paipu.games.doudizhu.actions import Bid, Pass, Play
from paipu.games.doudizhu.analysis import classify, plays
from paipu.games.doudizhu.cards import Card
from paipu.games.doudizhu.events import (
    BidMade,
    Dealt,
    DealtTo,
    LandlordChosen,
    Passed,
    Played,
    Stacked,
)
from paipu.games.doudizhu.view import View

__all__ = [
    "Bid",
    "BidMade",
    "Card",
    "Dealt",
    "DealtTo",
    "LandlordChosen",
    "Pass",
    "Passed",
    "Play",
    "Played",
    "Stacked",
    "View",
    "classify",
    "plays",
]
