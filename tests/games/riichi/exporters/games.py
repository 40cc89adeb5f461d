"""Games to export, and what of a game the foreign formats hold."""

import random
from functools import cache

import paipu
from paipu.games import riichi
from tests.games.riichi.importers.records import events_of

_SEEN = (
    riichi.Drew,
    riichi.DrewReplacement,
    riichi.Discarded,
    riichi.RiichiDeclared,
    riichi.RiichiAccepted,
    riichi.Called,
    riichi.KanAdded,
    riichi.KanConcealed,
    riichi.IndicatorShown,
    riichi.Won,
    riichi.HandDrawn,
    riichi.MatchEnded,
)
PLAYERS = ("Ann", 'B "o"', "千夏", "Dee")


def story(record):
    """All but the tiles that nobody saw, and the claims that lost."""
    deals = [
        (d.round, d.honba, d.sticks, d.points, d.hands) for d in events_of(record, riichi.Dealt)
    ]
    return record.rules, record.players, deals, events_of(record, *_SEEN)


def eager_play(table, seed):
    """Yields after each move. Calls, kans and wins are seldom let go."""
    rng = random.Random(seed)
    while not table.over:
        seat = rng.choice(table.to_act)
        actions = table.legal(seat)
        rare = [action for action in actions if type(action) not in (riichi.Discard, riichi.Pass)]
        action = rng.choice(rare if rare and rng.random() < 0.9 else actions)
        table.act(seat, action)
        yield action


@cache
def bots_match(seed, round_, **rules):
    """A match between rule bots, from that round to its end."""
    setup = {"round": round_, "honba": 1, "sticks": 1, "points": [31_000, 28_000, 22_000, 18_000]}
    table = paipu.Table("riichi", players=PLAYERS, rules=rules, setup=setup, seed=seed)
    bot = paipu.bot("riichi", "rule", seed)
    while not table.over:
        seat = table.to_act[0]
        table.act(seat, bot.choose(table.view(seat), table.legal(seat)))
    return table.record()
