"""How surprising a seat's choice would be, if that seat held a guessed hand.

Each point of surprise makes the guess 7/8 as likely, so none is ever ruled out. The points were
fitted to games between search bots.
"""

from paipu._ext.doudizhu.kinds import KINDS
from paipu._ext.doudizhu.plays import classify, kind_of, top_of
from paipu.games.doudizhu.bots.ranks import ALL_RANKS, JOKERS, UP_TO_ACE, UP_TO_QUEEN

# For passing while able to beat the play: a rival's with a loose set, a loose 2 or joker, part of
# a larger set or a run; or a partner's with a loose set up to the queen.
_HAD_LOOSE, _HAD_LOOSE_TOP, _HAD_PART, _HAD_RUN, _HAD_LOW_OVER_PARTNER = 11, 6, 3, 10, 7
# For a play that splits a set or a chain, on a lead and when following.
_SPLITS_TO_LEAD, _SPLITS_TO_FOLLOW = 16, 11
# For keeping a lower loose set, or a lower kicker, or one that would have made the run longer.
_KEEPS_LOWER, _KEEPS_LOWER_KICKER, _KEEPS_NEIGHBOUR = 8, 13, 16
_RUN_SPLITS = 10  # for each rank of a run that is still held after it

_ACE_AT, _TWO_AT, _SMALL_JOKER_AT, _BIG_JOKER_AT = 44, 48, 52, 56


class Clue:
    """`since` is the counts that the seat has played from the choice on."""

    def __init__(self, since: int) -> None:
        self.since = since

    def surprise(self, held: int) -> int:
        """If the seat now holds these counts."""
        raise NotImplementedError


class Boldness(Clue):
    """A bid, a wager or a refusal of one. The more `boldness`, the more high cards it suggests."""

    def __init__(self, since: int, taken: int, boldness: int, wild: int) -> None:
        """`taken` came into the hand later. `wild` has the wild rank, if that was known."""
        Clue.__init__(self, since)
        self.taken, self.boldness, self.wild = taken, boldness, wild

    def surprise(self, held: int) -> int:
        hand = held + self.since - self.taken
        power = (hand >> _ACE_AT & 15) + 2 * (hand >> _TWO_AT & 15)
        power += 3 * (hand >> _SMALL_JOKER_AT & 1) + 4 * (hand >> _BIG_JOKER_AT)
        power += 3 * _sum(_at_least(hand, 4)) + 3 * _sum(hand & self.wild * 15)
        return -self.boldness * power // 2


class Passing(Clue):
    """A pass on a play that is no bomb. `natural` has every rank but the wild one."""

    def __init__(self, since: int, natural: int, over: int, is_partners: bool) -> None:
        Clue.__init__(self, since)
        self.natural, self.is_partners = natural, is_partners
        self.width, self.above = KINDS[kind_of(classify(over))].width, _above(over)
        self.length = classify(over) >> 8 & 0xFF

    def surprise(self, held: int) -> int:
        hand = held + self.since & self.natural * 15
        ranks = _at_least(hand, self.width)
        if self.length > 1:
            ranks &= UP_TO_ACE
            for _ in range(self.length - 1):
                ranks &= ranks << 4
            return _HAD_RUN if ranks & self.above and not self.is_partners else 0
        loose = _loose(hand, self.width) & self.above
        if self.is_partners:
            return _HAD_LOW_OVER_PARTNER if loose & UP_TO_QUEEN else 0
        if loose:
            return _HAD_LOOSE if loose & UP_TO_ACE else _HAD_LOOSE_TOP
        return _HAD_PART if ranks & self.above else 0


class Playing(Clue):
    """A play of natural cards that is no bomb. `over` is 0 for a lead."""

    def __init__(self, since: int, natural: int, over: int, play: int) -> None:
        Clue.__init__(self, since)
        kind = KINDS[kind_of(classify(play))]
        self.natural, self.play = natural, play
        self.width, self.kicker_width = kind.width, kind.kicker_width
        self.body = _at_least(play, kind.width)
        self.kickers = _at_least(play, 1) - self.body
        self.lower = _below(self.body) & (_above(over) if over else ALL_RANKS)
        self.lower_kickers = _below(self.kickers)
        self.splitting = _SPLITS_TO_FOLLOW if over else _SPLITS_TO_LEAD

    def surprise(self, held: int) -> int:
        hand = held + self.since & self.natural * 15
        rest = hand - self.play
        kept, surprise = _at_least(rest, 1), 0
        if self.body & self.body - 1:
            surprise += _RUN_SPLITS * _sum(kept & self.body)
            neighbours = (self.body << 4 | self.body >> 4) & ~self.body & UP_TO_ACE
            if _loose(rest, self.width) & neighbours:
                surprise += _KEEPS_NEIGHBOUR
        else:
            loose = _loose(hand, self.width)
            if not loose & self.body:
                surprise += self.splitting
            if loose & self.lower:
                surprise += _KEEPS_LOWER
        if kept & self.kickers:
            surprise += _SPLITS_TO_FOLLOW
        if self.kickers and _loose(rest, self.kicker_width) & self.lower_kickers:
            surprise += _KEEPS_LOWER_KICKER
        return surprise


def _above(play: int) -> int:
    """The ranks above the play's body."""
    return ALL_RANKS & -(16 << 4 * top_of(classify(play)))


def _below(ranks: int) -> int:
    """The ranks below the highest of these."""
    return ALL_RANKS & (1 << max(ranks.bit_length() - 1, 0)) - 1


def _loose(hand: int, copies: int) -> int:
    """The ranks with just so many cards. A solo is not loose in a chain, or in the rocket."""
    ranks = _at_least(hand, copies) & ~_at_least(hand, copies + 1)
    if copies > 1:
        return ranks
    held = _at_least(hand, 1) & UP_TO_ACE
    starts = held & held >> 4 & held >> 8 & held >> 12 & held >> 16
    ranks &= ~(starts | starts << 4 | starts << 8 | starts << 12 | starts << 16)
    return ranks & ~JOKERS if hand & JOKERS == JOKERS else ranks


def _at_least(hand: int, copies: int) -> int:
    return (hand + (8 - copies) * ALL_RANKS) >> 3 & ALL_RANKS


def _sum(counts: int) -> int:
    """Of counts that come to less than 15."""
    return counts % 15
