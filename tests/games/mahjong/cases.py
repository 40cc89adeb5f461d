"""Reads the public tables of scoring and waiting cases."""

import csv

from paipu.games.mahjong import Hand
from tests.support import public_records


def read_table(name):
    with (public_records("mahjong") / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def hand_of(case):
    melds = [meld.split(":") for meld in case["melds"].split() if meld != "-"]
    written = [f"({tiles})" if kind == "concealed-kong" else f"[{tiles}]" for kind, tiles in melds]
    return Hand.parse(" ".join([case["concealed"], *written]))
