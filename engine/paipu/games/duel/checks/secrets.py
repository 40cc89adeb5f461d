"""For `check_game`: where every card is, and states and events that differ only in secrets."""

from collections import Counter

from msgspec.structs import replace

from paipu._ext.core.chance import Chance
from paipu.core.model.events import Event
from paipu.games.duel.rules.cards import Card
from paipu.games.duel.rules.events import Drew, MulliganAnswered, Reshuffled, Shuffled
from paipu.games.duel.rules.pools.classic import CLASSIC
from paipu.games.duel.rules.state import State


def pieces(state: State) -> list[tuple[int, Card]]:
    found = []
    for side in (state.side0, state.side1):
        board = [minion.card for minion in side.board]
        cards = Counter([*side.deck[side.drawn :], *side.hand, *board, *side.graveyard])
        cards.subtract(side.conjured)
        found += [(side.seat, card) for card, count in cards.items() for _ in range(abs(count))]
    return found


def disguise_state(state: State, seat: int | None, chance: Chance) -> State:
    """The seat's own deck in another order, and other cards in the other hand and deck."""
    copy = state.clone()
    for owner in range(2):
        side = copy.copy_side(owner)
        if owner == seat:
            side.deck = side.deck[: side.drawn] + tuple(chance.shuffle(side.deck[side.drawn :]))
        else:
            side.deck = tuple([_any_card(chance) for _ in side.deck])
            side.set_hand(tuple([_any_card(chance) for _ in side.hand]))
            side.swapping = (None, (), (1,))[chance.below(3)] if state.to_mulligan else None
    if state.to_mulligan:
        waiting = [owner for owner in range(2) if copy.side(owner).swapping is None]
        copy.to_mulligan = tuple(waiting or [0 if seat == 1 else 1])
    return copy


def disguise_event(event: Event, seat: int | None, chance: Chance) -> Event | None:
    if isinstance(event, Drew) and event.seat != seat:
        return replace(event, card=_any_card(chance))
    if isinstance(event, MulliganAnswered) and event.seat != seat:
        return None
    return None if isinstance(event, (Shuffled, Reshuffled)) else event


def _any_card(chance: Chance) -> Card:
    return CLASSIC[chance.below(len(CLASSIC))]
