"""Writes the golden logs and exports that a folder lacks: `python -m tests.golden replays/v1`.

A released file is never written again; a test failing against one means that the format, or a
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


def play(table, moves):
    for move in moves.split(","):
        table.act(table.to_act[0], move)
    return table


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


def write_doudizhu_setup(log):
    table = play(paipu.Table("doudizhu", setup={"first": 2}, seed="first"), "bid 1")
    table.abort("left")
    paipu.write(log, [table.record()])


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


def write_mahjong_options(log):
    """Seat 0 adds to its pung with the last tile of its own wall."""
    hands = ["147m147p147s1577z", "369m369p369s2355z", "258m258p258s2347z"]
    setup = {"hands": hands, "walls": ["111222333444555666m77m 7z", "9p", "9s"], "dealer": 0}
    rules = {"seats": 3, "wall": "duplicate", "last_added_kong": True, "round_wind": "W"}
    table = paipu.Table("mahjong", rules=rules, setup=setup, seed="last kong")
    play(table, "1z,9p,7z,pung,5z,pung,2z")
    while table.view(0).walls[0]:
        seat = table.to_act[0]
        table.act(seat, paipu.game("mahjong").default_action(table.state, seat))
    north = paipu.Table("mahjong", rules={"round_wind": "N", "dealer": 2}, seed="north")
    north.abort("left")
    paipu.write(log, [play(table, "kong 7z").record(), north.record()])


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


def write_duel_stalled(log):
    """A spell sets off a minion that damages itself without end."""
    pool = [
        {"name": "刺", "attack": 1, "health": 200, "effects": "damaged: damage 1 to self"},
        {"name": "箭", "zh": "火箭", "kind": "spell", "effects": "damage 1 to target"},
        *({"name": f"卒 {n}", "attack": 1, "health": 1} for n in range(8)),
    ]
    rules = {"pool": [card | {"cost": 0} for card in pool]}
    options = [{"hero": "hunter", "deck": [card["name"] for card in pool] * 3}] * 2
    setup = {"first": 0, "shuffle": False}
    table = paipu.Table("duel", rules=rules, options=options, setup=setup, seed="stalled")
    paipu.write(log, [play(table, "summon 1,cast 1 on my 1").record()])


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


IDLE = ["147p147s258p2589s", "369p369s147p1478s", "258p258s369p3469s"]  # far from ready


def write_riichi_records(log):
    """Two hands with all that a source can report, a fork of them, and a robbed kan."""
    rules = {"red_fives": False}
    dragons = ["567z12z199p12379s", "556677z1122m344z", *IDLE[:2]]
    payments = [-32300, 33300, 0, 0]
    win = {"seat": 1, "source": 1, "tile": "1m", "han": 13, "fu": 50, "limit": "yakuman"}
    win |= {"points": 32000, "yaku": [[39, 13]], "liable": 0, "payments": payments}
    first = {"round": "S1", "honba": 1, "sticks": 1, "points": [40000, 20000, 20000, 19000]}
    first |= {"hands": dragons, "wall": "4z 8m 8m 8m 7m 7m 7m 3m 3m 3m 1m", "replacements": "9m"}
    first |= {"indicators": "4s", "ura_indicators": "6m"}
    first["reported"] = {"wins": [win], "hands": [None, "11122m"]}
    second = {"hands": [IDLE[0], "159m19p19s123456z", *IDLE[1:]], "wall": "2m", "indicators": "3z"}
    second["reported"] = {"draw": "nine_terminals", "payments": [0, 0, 0, 0]}
    moves = "5z,pon,3z,8m,8m,6z,pon,4z,7m,7m,7z,pon,4z,3m,3m,3m,tsumo,next,next,next,next"
    setup = first | {"later": [second], "excerpt": True}
    record = paipu.transcribe("riichi", setup, [*moves.split(","), "nine terminals"], rules=rules)
    fork = play(record.fork(0, seed=1), "4z")
    fork.abort("seen enough")
    hands = ["46m19m19p19s12567z", "44m147p147s258p25s", IDLE[1], "35m999m234567p22s"]
    setup = {"hands": hands, "wall": "2z 4z 4z 2z 4m", "indicators": "3z"}
    robbed = paipu.Table("riichi", rules=rules | {"length": "hand"}, setup=setup, seed="robbed")
    play(robbed, "4m,pon,1s,4z,4z,2z,kan,ron")
    paipu.write(log, [record, fork.record(), robbed.record()])


def write_contradicted(log):
    setup = {"hands": ["159m19p19s123456z", *IDLE], "wall": "2m", "indicators": "3z"}
    setup["reported"] = {"contradiction": "its payments do not add up"}
    rules = {"length": "hand", "red_fives": False}
    paipu.write(log, [paipu.transcribe("riichi", setup, ["nine terminals"], rules=rules)])


def write_refused(log):
    paipu.write(log, [paipu.transcribe("doudizhu", {"hands": ["34", None, None]}, ["bid 3", "34"])])


WRITERS = {
    "contradicted.paipu": write_contradicted,
    "doudizhu.paipu": write_doudizhu,
    "doudizhu-house.paipu": write_doudizhu_house,
    "doudizhu-setup.paipu": write_doudizhu_setup,
    "duel.paipu": write_duel,
    "duel-effects.paipu": write_duel_effects,
    "duel-stalled.paipu": write_duel_stalled,
    "mahjong.paipu": write_mahjong,
    "mahjong-options.paipu": write_mahjong_options,
    "refused.paipu": write_refused,
    "riichi.paipu": write_riichi,
    "riichi-records.paipu": write_riichi_records,
}
# Each is in `NAME.txt` and `NAME.jsonl`: by log, the slice of its games.
EXPORTS = {
    "exported": {"doudizhu.paipu": slice(None), "refused.paipu": slice(None)},
    "exported-mahjong-duel": {"mahjong.paipu": slice(-2, -1), "duel.paipu": slice(2, 3)},
    "exported-options": {
        "doudizhu-house.paipu": slice(-2, None),
        "mahjong-options.paipu": slice(None),
        "duel-stalled.paipu": slice(None),
    },
    "exported-riichi": {"riichi-records.paipu": slice(None)},
}
SUFFIXES = {"text": ".txt", "jsonl": ".jsonl"}


def exported_games(folder, name):
    logs = EXPORTS[name].items()
    return [record for log, games in logs for record in list(paipu.read(folder / log))[games]]


def write_missing(folder):
    for name, write in WRITERS.items():
        if not (folder / name).exists():
            write(folder / name)


def export_missing(folder):
    for name, (form, suffix) in itertools.product(EXPORTS, SUFFIXES.items()):
        if not (path := folder / f"{name}{suffix}").exists():
            texts = [paipu.export(record, form) for record in exported_games(folder, name)]
            path.write_bytes("".join(texts).encode())


if __name__ == "__main__":
    write_missing(Path(sys.argv[1]))
    export_missing(Path(sys.argv[1]))
