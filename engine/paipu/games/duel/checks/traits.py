"""What each seat had in a game, for win rates: its turn, hero and deck, and the cards it drew."""

from collections.abc import Mapping, Sequence

from paipu.core.model.events import Event, Sat
from paipu.core.model.settings import read_settings
from paipu.games.duel.checks.deck_labels import deck_label
from paipu.games.duel.rules.events import Began, Drew, Shuffled, Swapped
from paipu.games.duel.rules.options import Options, Rules


def traits(rules: Rules, events: Sequence[Event]) -> list[Mapping[str, Sequence[str]]]:
    began = None
    chosen: dict[int, Options] = {}
    decks: dict[int, list[str]] = {}
    drawn: list[list[str]] = [[], []]
    for event in events:
        if type(event) is Drew and event.card is not None:
            drawn[event.seat].append(event.card.name)
        elif type(event) is Swapped:  # all that has been drawn by then is the opening hand
            hand = enumerate(drawn[event.seat], 1)
            drawn[event.seat] = [name for slot, name in hand if slot not in event.slots]
        elif type(event) is Shuffled:
            decks[event.seat] = [event.cards[index].name for index in event.order]
        elif type(event) is Sat and event.options is not None:
            chosen[event.seat] = read_settings(Options, event.options, "options")
        elif type(event) is Began:
            began = event
    if began is None:
        return []
    found: list[Mapping[str, Sequence[str]]] = []
    for seat, hero in enumerate(began.heroes):
        deck = chosen[seat].deck if seat in chosen else None
        is_listed = isinstance(deck, tuple) or rules._deck_of(hero, deck) is not None
        found.append(
            {
                "first turn": ["first" if seat == began.first else "second"],
                "hero": [hero],
                "deck": [deck_label(decks[seat] if is_listed else None)],
                # No card of a random pool is ever seen in a second game.
                "card drawn": drawn[seat] if rules.cards else [],
            }
        )
    return found
