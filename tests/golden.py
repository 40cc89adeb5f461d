"""Writes the golden logs into a folder: `python -m tests.golden replays/v1`.

A released log is never written again; a test failing against one means that the format, or a
game's behaviour, has changed.
"""

import base64
import hashlib
import itertools
import sys
from pathlib import Path

import paipu
from paipu.games import riichi


def finish(table, seed):
    bot = paipu.bot(table.game, "random", seed)
    while not table.over:
        seat = table.to_act[-1]
        table.act(seat, bot.choose(None, table.legal(seat)))
    return table.record()


def write_tables(game, log, rules=None):
    """One game with nonces, times and a stand-in; a fork of it; and an aborted one."""
    clock = itertools.count(1_700_000_000, 1.5).__next__
    terms = {"rules": rules, "clock": clock, "meta": {"桌": 1}}
    table = paipu.Table.open(game, seed="golden", log=log, sync=False, **terms)
    names = "甲乙丙丁"[: table.seats]
    for name in names:
        table.sit(name, f"id-{name}", hashlib.sha256(name.encode()).digest())
    for seat, name in enumerate(names):
        table.reveal(seat, name)
    table.act(table.to_act[0], table.legal(table.to_act[0])[0], by="timeout")
    record = finish(table, 1)
    paipu.write(log, [finish(record.fork(5, seed=2), 2)])
    paipu.Table(game, seed=3, log=log, sync=False).abort("left", seat=1)


def write_doudizhu(log):
    write_tables("doudizhu", log)
    paipu.simulate("doudizhu", games=12, seed=1, log=log)
    other = {"variant": "botzone", "deal": "round_robin", "landlord": "random"}
    paipu.simulate("doudizhu", games=4, seed=2, rules=other, log=log)
    setup = {"hands": ["3", "33344455566677788", None], "redeals": [{"kitty": "BR2"}]}
    moves = "bid 2,pass,pass,3,8,pass,pass,333444555666777,pass,pass,8".split(",")  # noqa: SIM905
    claims = {"scores": [-8, 4, 4], "facts": {"multiplier": 2}}
    paipu.write(log, [paipu.transcribe("doudizhu", setup, moves, **claims)])


def write_doudizhu_house(log):
    rules = {"landlord": "rob", "doubling": True, "showing": True, "wild": True, "cap": 96}
    table = paipu.Table("doudizhu", rules=rules, seed="golden")
    paipu.write(log, [finish(table, 1), finish(table.record().fork(5, seed=2), 2)])
    paipu.simulate("doudizhu", games=4, seed=1, rules=rules, log=log)
    other = {"landlord": "random", "variant": "botzone", "wild": True, "counter": False}
    paipu.simulate("doudizhu", seed=2, rules=other, log=log)
    setup = {"hands": ["3456789TJQKA2222B", "?", "?"], "kitty": "AAR", "wild_rank": "3"}
    moves = ["call", "rob", "pass", "rob", "double", "double 4", "pass", "show"]
    moves += "AAAA,pass,pass,456789TJQK,pass,pass,2222,pass,pass,BR".split(",")  # noqa: SIM905
    paipu.write(log, [paipu.transcribe("doudizhu", setup, moves, rules=rules)])


def write_mahjong(log):
    write_tables("mahjong", log)
    paipu.simulate("mahjong", games=3, seed=1, rules={"min_fan": 0}, log=log)
    other = {"seats": 3, "flower_timing": "declared", "round_wind": "S", "scoring": "wmo"}
    paipu.simulate("mahjong", games=2, seed=2, rules=other, log=log)
    paipu.simulate("mahjong", seed=3, rules={"seats": 2, "wall": "duplicate"}, log=log)
    hands = ["9999m369p369s123z", "33m222p888s55566z", "12m345p123s567s77z"]
    setup = {"hands": hands, "wall": "4z 4z 4z 3m", "replacements": "3m"}
    moves = "kong,3m,pung,6z,4z,4z,kong,win".split(",")  # noqa: SIM905
    robbed = paipu.transcribe("mahjong", setup, moves, rules={"seats": 3})
    paipu.write(log, [robbed, finish(robbed.fork(2, seed=4), 4)])


def write_duel(log):
    write_tables("duel", log)
    paipu.simulate("duel", games=3, seed=1, log=log)
    paipu.simulate("duel", seed=2, rules={"pool": "random"}, log=log)
    keywords = ("taunt", "charge", "shield", "freeze", "taunt")
    pool = [
        {
            "name": f"卡 {n}",
            "attack": n % 4,
            "health": 200,
            "cost": n,
            "keywords": [keywords[n % 5]],
        }
        for n in range(10)
    ]
    options = [{"hero": "priest", "deck": [card["name"] for card in pool] * 3}] * 2
    setup = {"first": 1, "shuffle": False}
    table = paipu.Table("duel", rules={"pool": pool}, options=options, setup=setup, seed=3)
    while not table.over:  # nobody plays a card, so hands overflow and fatigue ends it
        table.act(table.to_act[0], table.legal(table.to_act[0])[0])
    paipu.write(log, [table.record()])


def write_duel_effects(log):
    rules = {"pool": "classic", "coin": True, "mulligan": True}
    table = paipu.Table("duel", rules=rules, seed="golden")
    paipu.write(log, [finish(table, 1), finish(table.record().fork(1, seed=2), 2)])
    for seed, hero in enumerate(("priest", "hunter", "summoner")):
        options = [{"hero": hero}, {"deck": "random"}]
        paipu.simulate("duel", games=2, seed=seed, rules=rules, options=options, log=log)
    effects = (
        "亡语：召唤 凤 0；受伤：抽 3 张牌；回合结束：消灭所有随从；亡语：对所有随从造成 1 点伤害"
    )
    pool = [{"name": f"凤 {n}", "attack": 1, "health": 1, "effects": effects} for n in range(10)]
    paipu.simulate("duel", seed=4, rules={"pool": pool}, log=log)


def toward_a_win(table):
    """Not the rule bot, whose choices may get better. Seat 3 makes every call that it can."""
    while not table.over:
        seat = table.to_act[0]
        view, actions = table.view(seat), table.legal(seat)
        action = actions[-1]
        if type(action) in (riichi.Chi, riichi.Pon) and seat != 3:
            action = actions[0]
        elif type(action) is riichi.Discard:
            melds = "".join(f" [{' '.join(map(str, meld.tiles))}]" for meld in view.melds[seat])
            hand = riichi.Hand.parse(" ".join(map(str, view.hand)) + melds)
            action = min(reversed(actions), key=lambda a: riichi.shanten(hand.without(a.tile)))
        table.act(seat, action)
    return table.record()


def write_riichi(log):
    write_tables("riichi", log, {"length": "hand"})
    other = {"length": "hand", "variant": "majsoul", "red_fives": False, "open_tanyao": False}
    paipu.simulate("riichi", games=2, seed=1, rules=other, log=log)
    paipu.write(log, [toward_a_win(paipu.Table("riichi", rules={"length": "east"}, seed=2))])
    key = base64.b64encode(hashlib.shake_256(b"golden").digest(2496)).decode()
    setup = {"source_seed": f"mt19937ar-sha512-n288-base64,{key}"}
    rules = {"length": "hand"}
    moves = toward_a_win(paipu.Table("riichi", rules=rules, setup=setup, seed=3)).actions
    seeded = paipu.transcribe("riichi", setup, moves, rules=rules)
    paipu.write(log, [seeded, finish(seeded.fork(20, seed=4), 4)])


def write_refused(log):
    paipu.write(log, [paipu.transcribe("doudizhu", {"hands": ["34", None, None]}, ["bid 3", "34"])])


WRITERS = {
    "doudizhu.paipu": write_doudizhu,
    "doudizhu-house.paipu": write_doudizhu_house,
    "duel.paipu": write_duel,
    "duel-effects.paipu": write_duel_effects,
    "mahjong.paipu": write_mahjong,
    "refused.paipu": write_refused,
    "riichi.paipu": write_riichi,
}

if __name__ == "__main__":
    for name, write in WRITERS.items():
        if not (path := Path(sys.argv[1]) / name).exists():
            write(path)
