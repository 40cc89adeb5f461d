"""Everything there is to know about a game in progress. Each hand is a set of cards as a mask."""

from typing import Any

from paipu.core.model.state import BaseState
from paipu.games.doudizhu.rules.events import Passed
from paipu.games.doudizhu.rules.options import VARIANTS, Arrangement, Rules
from paipu.pieces.cards.card import Card

NOBODY = NO_RANK = -1


def next_seat(seat: int) -> int:
    return 0 if seat == 2 else seat + 1


def with_seat(by_seat: tuple[Any, ...], seat: int, value: Any) -> tuple[Any, ...]:
    return (
        value if seat == 0 else by_seat[0],
        value if seat == 1 else by_seat[1],
        value if seat == 2 else by_seat[2],
    )


class State(BaseState):
    __slots__ = (
        "bid",
        "bids",
        "bombs",
        "caller",
        "calls",
        "dealt",
        "doubles",
        "earlier",
        "hand_0",
        "hand_1",
        "hand_2",
        "has_house_rules",
        "is_shown",
        "kitty",
        "landlord",
        "landlord_plays",
        "last",
        "leader",
        "peasant_plays",
        "previous",
        "redeals",
        "robs",
        "rules",
        "soft_bombs",
        "stacked_wild",
        "to_beat",
        "to_double",
        "turn",
        "unknown",
        "variant",
        "wild",
        "winner",
    )

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.variant = VARIANTS[rules.variant]
        self.redeals: tuple[Arrangement, ...] = ()
        self.hand_0 = self.hand_1 = self.hand_2 = 0  # not a tuple, so that they stay C words
        self.dealt: tuple[int, ...] = (0, 0, 0)  # with the kitty, once the landlord has it
        self.unknown: tuple[int, ...] = (0, 0, 0)  # cards held that a record never shows
        self.kitty: tuple[Card, ...] = ()
        self.turn = NOBODY
        self.bids: tuple[int | None, ...] = (None, None, None)  # 0 is a pass
        self.bid = 0
        self.landlord = NOBODY
        self.leader = NOBODY  # who made the highest bid, and then the last play
        self.to_beat = 0  # a reading; 0 on a free lead
        self.last: Any = None  # the last three turns, each the event of a play or a pass
        self.previous: Any = None
        self.earlier: Any = None
        self.bombs = 0
        self.landlord_plays = 0
        self.peasant_plays = 0
        self.winner = NOBODY
        # The rest is for `house` alone.
        self.has_house_rules = _has_house_rules(rules)
        self.calls: tuple[Any, ...] = (None, None, None)  # each seat's last word in the robbing
        self.caller = NOBODY
        self.robs = 0
        self.to_double: tuple[int, ...] = ()  # the seats yet to answer
        self.doubles: tuple[int | None, ...] = (None, None, None)
        self.is_shown = False
        self.wild = NO_RANK
        self.stacked_wild = NO_RANK  # what the setup says `wild` will be
        self.soft_bombs = 0  # of `bombs`

    @property
    def hands(self) -> tuple[int, ...]:
        return self.hand_0, self.hand_1, self.hand_2

    @property
    def last_played(self) -> Any:
        """The event of the play to beat, while there is one."""
        return self.previous if type(self.last) is Passed else self.last

    def hand(self, seat: int) -> int:
        return self.hand_0 if seat == 0 else self.hand_1 if seat == 1 else self.hand_2

    def set_hand(self, seat: int, cards: int) -> None:
        """Only for a clone that nobody has seen yet."""
        if seat == 0:
            self.hand_0 = cards
        elif seat == 1:
            self.hand_1 = cards
        else:
            self.hand_2 = cards

    def clone(self) -> "State":
        twin = State.__new__(State)
        twin.rules = self.rules
        twin.variant = self.variant
        twin.redeals = self.redeals
        twin.hand_0, twin.hand_1, twin.hand_2 = self.hand_0, self.hand_1, self.hand_2
        twin.dealt = self.dealt
        twin.unknown = self.unknown
        twin.kitty = self.kitty
        twin.turn = self.turn
        twin.bids = self.bids
        twin.bid = self.bid
        twin.landlord = self.landlord
        twin.leader = self.leader
        twin.to_beat = self.to_beat
        twin.last, twin.previous, twin.earlier = self.last, self.previous, self.earlier
        twin.bombs = self.bombs
        twin.landlord_plays = self.landlord_plays
        twin.peasant_plays = self.peasant_plays
        twin.winner = self.winner
        twin.has_house_rules = self.has_house_rules
        twin.calls, twin.caller, twin.robs = self.calls, self.caller, self.robs
        twin.to_double, twin.doubles = self.to_double, self.doubles
        twin.is_shown = self.is_shown
        twin.wild, twin.stacked_wild = self.wild, self.stacked_wild
        twin.soft_bombs = self.soft_bombs
        return twin


def _has_house_rules(rules: Rules) -> bool:
    if rules.landlord == "rob" or rules.cap is not None:
        return True
    return rules.doubling or rules.showing or rules.wild
