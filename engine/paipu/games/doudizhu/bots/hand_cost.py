"""How hard a hand is to get rid of, when it is split into plays in the best way.

A play costs about 10 for the turn that it takes; less the higher it is, and under 0 if it is
likely to win the lead back.
"""

from paipu._ext.doudizhu.kinds import KINDS
from paipu.games.doudizhu.bots.ranks import ACE, JOKERS

# By rank:  3   4   5   6   7   8   9   T   J   Q   K   A   2   B   R
_SOLO = (17, 16, 15, 14, 13, 12, 11, 10, 9, 7, 5, 2, -4, -7, -11)
_PAIR = (16, 15, 14, 13, 12, 11, 10, 9, 7, 5, 2, -2, -9, 0, 0)
_TRIO = (13, 12, 11, 10, 9, 8, 7, 5, 3, 1, -1, -4, -13, 0, 0)
_BOMB, _ROCKET = -16, -22
_RUNS = [kind for kind in KINDS if kind.name in ("chain", "chain of pairs", "plane")]
_SHORTEST = [0, *(kind.shortest for kind in _RUNS)]  # by width

# A hand is kept at its remainder by this prime: the quotient, and in ten bits the cost.
_KNOWN = [0] * 65521


def hand_cost(counts: int) -> int:
    return _least(counts, 0)


def _least(counts: int, carried: int) -> int:
    """`carried` is how many kickers the planes already set aside can take."""
    key = counts << 5 | carried
    known = _KNOWN[key % 65521]
    if known and known >> 10 == key // 65521:
        least = known & 1023
        return least - 512
    least = _without_runs(counts, carried)
    for width in range(1, 4):
        for start in range(ACE + 2 - _SHORTEST[width]):
            rest, top, cards = counts, start, width
            while top <= ACE and rest >> 4 * top & 15 >= cards:
                rest -= cards << 4 * top
                length = top - start + 1
                if length >= _SHORTEST[width]:
                    kickers = length if width == 3 else 0
                    least = min(least, 11 - top // 2 - width + _least(rest, carried + kickers))
                top += 1
    _KNOWN[key % 65521] = key // 65521 << 10 | least + 512
    return least


def _without_runs(counts: int, carried: int) -> int:
    cost = 0
    if counts & JOKERS == JOKERS:
        cost, counts = _ROCKET, counts - JOKERS
    loose = [0] * 15  # the cost of each solo and pair
    for rank in range(15):
        copies = counts >> 4 * rank & 15
        if copies == 4:
            cost += _BOMB
        elif copies == 3:
            cost, carried = cost + _TRIO[rank], carried + 1
        elif copies:
            loose[rank] = _SOLO[rank] if copies == 1 else _PAIR[rank]
            cost += loose[rank]
    for _ in range(carried):
        worst = 0
        for rank in range(1, 15):
            if loose[rank] > loose[worst]:
                worst = rank
        cost -= max(loose[worst], 0)
        loose[worst] = 0
    return cost
