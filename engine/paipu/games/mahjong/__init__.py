"""Chinese Official mahjong (国标麻将, MCR)."""

from paipu.games.mahjong.actions import Chow, Discard, Flower, Kong, Pass, Pung, Win
from paipu.games.mahjong.analysis import score, shanten, waits
from paipu.games.mahjong.events import (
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
from paipu.games.mahjong.fan import Fan
from paipu.games.mahjong.hand import Hand, Meld
from paipu.games.mahjong.tally import Score
from paipu.games.mahjong.tiles import Tile
from paipu.games.mahjong.view import View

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
    "Meld",
    "Melded",
    "Pass",
    "Pung",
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
