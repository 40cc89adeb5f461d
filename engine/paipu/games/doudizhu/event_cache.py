"""The commonest results of a move, each made only once. There is no rule here."""

from paipu._ext.core.memo import Memo
from paipu._ext.doudizhu.hands import size_of, sorted_cards
from paipu.core.model.events import Event, shared
from paipu.games.doudizhu.rules.events import Passed, Played
from paipu.pieces.cards.card import DECK

_SEATS = ((0,), (1,), (2,))
_PASSES = tuple([(shared(Passed(seat)),) for seat in range(3)])
# Most plays are of three cards or fewer. The key is their mask, with the seat in two more bits.
_SMALL_PLAYS = Memo(lambda key: (shared(Played(key & 3, sorted_cards(key >> 2, DECK))),))


def only(seat: int) -> tuple[int, ...]:
    """`(seat,)`."""
    return _SEATS[seat]


def passed(seat: int) -> tuple[Event, ...]:
    """`(Passed(seat),)`."""
    return _PASSES[seat]


def played(seat: int, cards: int) -> tuple[Event, ...]:
    """`(Played(seat, cards),)`, from a mask."""
    if size_of(cards) > 3:
        return (Played(seat, sorted_cards(cards, DECK)),)
    events: tuple[Event, ...] = _SMALL_PLAYS.get(cards << 2 | seat)
    return events
