"""For `check_game`: where every card is, and states and events that differ only in secrets."""

from msgspec.structs import replace

from paipu._ext.core.chance import Chance
from paipu.core.model.events import Event
from paipu.games.duel.rules.abilities.heroes import HEROES
from paipu.games.duel.rules.cards import Card
from paipu.games.duel.rules.events import Drew, Shuffled
from paipu.games.duel.rules.pools.starter import STARTER
from paipu.games.duel.rules.state import State


def pieces(state: State) -> list[tuple[int, Card]]:
    conjured = [hero.conjures for hero in HEROES.values()]
    found = []
    for seat in range(2):
        side = state.side(seat)
        board = [minion.card for minion in side.board]
        for card in (*side.deck[side.drawn :], *side.hand, *board, *side.graveyard):
            if card not in conjured:
                found.append((seat, card))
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
    return copy


def disguise_event(event: Event, seat: int | None, chance: Chance) -> Event | None:
    if isinstance(event, Drew) and event.seat != seat:
        return replace(event, card=_any_card(chance))
    return None if isinstance(event, Shuffled) else event


def _any_card(chance: Chance) -> Card:
    return STARTER[chance.below(len(STARTER))]
