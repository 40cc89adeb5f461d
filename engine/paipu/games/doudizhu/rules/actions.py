"""What a seat may ask to do: pass, bid, or play."""

from paipu._errors import IllegalAction
from paipu._ext.doudizhu.hands import counts_of, mask_of, size_of, take
from paipu._ext.doudizhu.kinds import BOMB, KINDS
from paipu._ext.doudizhu.plays import Catalogue, classify, kind_of
from paipu._words import quoted
from paipu.core.model.events import Action
from paipu.games.doudizhu.counts import is_counts, ranks_text
from paipu.pieces.cards.card import DECK, Card

WHOLE_DECK = mask_of(DECK)
SOFT_BOMB = "soft bomb"
_JOKERS = mask_of((Card.B, Card.R))


class Pass(Action, frozen=True):
    def __str__(self) -> str:
        return "pass"


class Bid(Action, frozen=True):
    points: int

    def __str__(self) -> str:
        return f"bid {self.points}"


class Play(Action, frozen=True):
    """Cards by rank, four bits to each in `counts`.

    `cards` are those whose suit was chosen; the rest go lowest suit first. Suits never matter to
    the rules, so two plays of the same ranks are equal.

    With wild cards, `counts` are the ranks stood for, and `wild` those that wild cards fill. If
    that is `None`, they fill whatever the hand lacks.
    """

    counts: int
    cards: tuple[Card, ...] = ()
    wild: int | None = None

    @property
    def kind(self) -> str | None:
        """`"solo"`, `"trio with pair"`, `"chain"` and so on; `None` if the cards make no play."""
        reading = classify(self._checked_counts())
        if not reading or self.wild == self.counts:
            return None
        return SOFT_BOMB if self.wild and kind_of(reading) == BOMB else KINDS[kind_of(reading)].name

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Play):
            return NotImplemented
        return self.counts == other.counts and (self.wild or 0) == (other.wild or 0)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((self.counts, self.wild) if self.wild else self.counts)

    def __str__(self) -> str:
        text = ranks_text(self._checked_counts())
        return f"{text}*{ranks_text(self.wild)}" if self.wild else text

    def __repr__(self) -> str:
        return f"<Play {self}>"

    def _checked_counts(self) -> int:
        if not is_counts(self.counts) or not (self.wild is None or is_counts(self.wild)):
            raise _impossible(self)
        return self.counts


def checked(play: Play) -> Play:
    """Refuses a play that was made by hand from what no deck holds."""
    counts = play._checked_counts()
    try:
        chosen = mask_of(play.cards)
        # Which cards fit a play with wild ones is for the table to say, which knows their rank.
        ranks_fit = bool(play.wild) or take(chosen, counts) == chosen
        suits_fit = ranks_fit and size_of(chosen) == len(play.cards)
    except (TypeError, ValueError, OverflowError):
        suits_fit = False
    if not suits_fit or counts_of(take(WHOLE_DECK, counts)) != counts:
        raise _impossible(play)
    if play.wild and not can_fill(play.wild, counts):
        raise _impossible(play)
    return play


def can_fill(filled: int, counts: int) -> bool:
    """Whether four wild cards could stand for this part of those ranks."""
    cards = take(take(WHOLE_DECK - _JOKERS, counts), filled)
    return counts_of(cards) == filled and size_of(cards) <= 4


def _impossible(play: Play) -> IllegalAction:
    wild = "" if play.wild is None else f", {quoted(play.wild)}"
    made = f"Play({quoted(play.counts)}, {quoted(play.cards)}{wild})"
    advice = "take a play from legal, plays or classify, or give its text"
    return IllegalAction(f"{made} is no cards of a deck; {advice}", "unreadable_action")


PASS = Pass()
BIDS = (Bid(1), Bid(2), Bid(3))
# What may be called after each highest bid.
CALLS_OVER = {0: (PASS, *BIDS), 1: (PASS, Bid(2), Bid(3)), 2: (PASS, Bid(3)), 3: (PASS,)}
CATALOGUE = Catalogue(Play)
