"""For `check_game`: where every card is, and states and events that differ only in secrets."""

from collections.abc import Sequence
from itertools import islice

from paipu._ext.core.chance import Chance
from paipu._ext.doudizhu.hands import mask_of, sorted_cards
from paipu.core.model.events import Event
from paipu.games.doudizhu.rules.events import Dealt, Stacked
from paipu.games.doudizhu.rules.house.events import DoublingAnswered, WildStacked
from paipu.games.doudizhu.rules.state import NO_RANK, NOBODY, State
from paipu.pieces.cards.card import DECK, Card


def pieces(state: State) -> list[Card]:
    cards = list(state.kitty) if state.landlord == NOBODY else []
    for hand, dealt in zip(state.hands, state.dealt, strict=True):
        cards += sorted_cards(hand, DECK) + sorted_cards(dealt & ~hand, DECK)
    return cards


def disguise_state(state: State, seat: int | None, chance: Chance) -> State:
    kitty = mask_of(state.kitty)
    shown = 0 if state.landlord == NOBODY else kitty
    face_up = shown | state.hands[state.landlord] if state.is_shown else shown
    unseen = [0 if each == seat else state.hands[each] & ~face_up for each in range(3)]
    mixed = _mixed([*unseen, kitty & ~shown], chance)
    twin = state.clone()
    for each in range(3):
        twin.set_hand(each, state.hands[each] - unseen[each] + mixed[each])
    twin.dealt = tuple([state.dealt[each] - unseen[each] + mixed[each] for each in range(3)])
    twin.kitty = sorted_cards(shown | mixed[3], DECK)
    twin.redeals, twin.stacked_wild = (), NO_RANK
    if state.to_double:
        others = (None, 1, 2, 4)
        answers = [state.doubles[n] if n == seat else others[chance.below(4)] for n in range(3)]
        if None not in answers:  # someone must be left to answer
            answers[0 if seat != 0 else 1] = None
        twin.doubles = tuple(answers)
        twin.to_double = tuple([each for each in range(3) if answers[each] is None])
    return twin


def disguise_event(event: Event, seat: int | None, chance: Chance) -> Event | None:
    if isinstance(event, DoublingAnswered):
        return event if event.seat == seat else None
    if not isinstance(event, Dealt):
        return None if isinstance(event, (Stacked, WildStacked)) else event
    piles = [*event.hands, event.kitty]
    mixed = _mixed([0 if each == seat else mask_of(piles[each]) for each in range(4)], chance)
    for each in range(4):
        if each != seat:
            piles[each] = sorted_cards(mixed[each], DECK)
    return Dealt((piles[0], piles[1], piles[2]), piles[3], event.first)


def _mixed(piles: Sequence[int], chance: Chance) -> list[int]:
    """Piles of the same sizes, from the same cards shuffled together."""
    cards = iter(chance.shuffle(sorted_cards(sum(piles), DECK)))
    return [mask_of(list(islice(cards, pile.bit_count()))) for pile in piles]
