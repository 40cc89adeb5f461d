"""What a seat may ask to do: pass, bid, or play."""

from paipu._errors import IllegalAction
from paipu._ext.doudizhu.hands import counts_of, mask_of, size_of, take
from paipu._ext.doudizhu.kinds import KINDS
from paipu._ext.doudizhu.plays import Catalogue, classify, kind_of
from paipu._words import quoted
from paipu.core.model.events import Action
from paipu.games.doudizhu.counts import is_counts, ranks_text
from paipu.pieces.cards.card import DECK, Card

WHOLE_DECK = mask_of(DECK)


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
    """

    counts: int
    cards: tuple[Card, ...] = ()

    @property
    def kind(self) -> str | None:
        """`"solo"`, `"trio with pair"`, `"chain"` and so on; `None` if the cards make no play."""
        reading = classify(self._checked_counts())
        return KINDS[kind_of(reading)].name if reading else None

    def __eq__(self, other: object) -> bool:
        return self.counts == other.counts if isinstance(other, Play) else NotImplemented

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.counts)

    def __str__(self) -> str:
        return ranks_text(self._checked_counts())

    def __repr__(self) -> str:
        return f"<Play {self}>"

    def _checked_counts(self) -> int:
        if not is_counts(self.counts):
            raise _impossible(self)
        return self.counts


def checked(play: Play) -> Play:
    """Refuses a play that was made by hand from what no deck holds."""
    counts = play._checked_counts()
    try:
        chosen = mask_of(play.cards)
        suits_fit = take(chosen, counts) == chosen and size_of(chosen) == len(play.cards)
    except (TypeError, ValueError, OverflowError):
        suits_fit = False
    if not suits_fit or counts_of(take(WHOLE_DECK, counts)) != counts:
        raise _impossible(play)
    return play


def _impossible(play: Play) -> IllegalAction:
    made = f"Play({quoted(play.counts)}, {quoted(play.cards)})"
    advice = "take a play from legal, plays or classify, or give its text"
    return IllegalAction(f"{made} is no cards of a deck; {advice}", "unreadable_action")


PASS = Pass()
BIDS = (Bid(1), Bid(2), Bid(3))
# What may be called after each highest bid.
CALLS_OVER = {0: (PASS, *BIDS), 1: (PASS, Bid(2), Bid(3)), 2: (PASS, Bid(3)), 3: (PASS,)}
CATALOGUE = Catalogue(Play)
