"""Chinese Official mahjong (国标麻将, MCR)."""

from paipu.games.mahjong.game import Mahjong
from paipu.games.mahjong.rules.actions import Chow, Discard, Flower, Kong, Pass, Pung, Win
from paipu.games.mahjong.rules.events import (
    Answered,
    Asked,
    Dealt,
    DealtTo,
    Discarded,
    Drew,
    DrewReplacement,
    Exhausted,
    FlowerDeclared,
    FlowersCalled,
    FlowerShown,
    FlowersKept,
    KongAdded,
    KongConcealed,
    Melded,
    WallFilled,
    Won,
)
from paipu.games.mahjong.rules.options import Rules
from paipu.games.mahjong.rules.view import View
from paipu.games.mahjong.scoring.api import score, shanten, waits
from paipu.games.mahjong.scoring.fan import Fan
from paipu.games.mahjong.scoring.tally import Score
from paipu.pieces.tiles.hand import Hand, Meld
from paipu.pieces.tiles.tile import Tile

__all__ = [
    "Answered",
    "Asked",
    "Chow",
    "Dealt",
    "DealtTo",
    "Discard",
    "Discarded",
    "Drew",
    "DrewReplacement",
    "Exhausted",
    "Fan",
    "Flower",
    "FlowerDeclared",
    "FlowerShown",
    "FlowersCalled",
    "FlowersKept",
    "Hand",
    "Kong",
    "KongAdded",
    "KongConcealed",
    "Mahjong",
    "Meld",
    "Melded",
    "Pass",
    "Pung",
    "Rules",
    "Score",
    "Tile",
    "View",
    "WallFilled",
    "Win",
    "Won",
    "score",
    "shanten",
    "waits",
]
