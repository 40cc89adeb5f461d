"""Dou Dizhu (斗地主): three players, 54 cards, a landlord against two peasants."""

from paipu.games.doudizhu.game import DouDizhu
from paipu.games.doudizhu.rules.actions import Bid, Pass, Play
from paipu.games.doudizhu.rules.api import classify, plays
from paipu.games.doudizhu.rules.events import (
    BidMade,
    Dealt,
    DealtTo,
    LandlordChosen,
    Passed,
    Played,
    Stacked,
)
from paipu.games.doudizhu.rules.options import Rules
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import Card

__all__ = [
    "Bid",
    "BidMade",
    "Card",
    "Dealt",
    "DealtTo",
    "DouDizhu",
    "LandlordChosen",
    "Pass",
    "Passed",
    "Play",
    "Played",
    "Rules",
    "Stacked",
    "View",
    "classify",
    "plays",
]
