"""What one seat may know."""

from typing import Literal

import msgspec

from paipu._ext.doudizhu.hands import counts_of, mask_of, size_of, sorted_cards, without
from paipu.core.model.events import CORE_TYPES, Event
from paipu.core.model.redaction import redact_core
from paipu.games.doudizhu.rules.actions import Play
from paipu.games.doudizhu.rules.events import Dealt, DealtTo, Passed, Stacked
from paipu.games.doudizhu.rules.options import Rules
from paipu.games.doudizhu.rules.scoring import factors, product, scores, spring, stakes
from paipu.games.doudizhu.rules.state import NOBODY, State
from paipu.pieces.cards.card import DECK, Card


class View(msgspec.Struct, frozen=True, gc=False):
    """Cards are listed from high to low, and tuples of three are by seat."""

    seat: int | None
    rules: Rules
    phase: Literal["waiting", "bidding", "doubling", "playing", "over"]
    turn: int | None
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    bids: tuple[int | None, ...]  # 0 is a pass
    bid: int
    landlord: int | None
    kitty: tuple[Card, ...]  # once the landlord has taken it
    to_beat: Play | None
    leader: int | None  # who played `to_beat`
    last: tuple[tuple[Card, ...] | None, ...]  # each seat's latest turn; a pass has no cards
    played: tuple[tuple[Card, ...], ...]
    bombs: int
    multiplier: int
    spring: Literal["spring", "anti-spring"] | None
    scores: tuple[int, ...] | None
    factors: tuple[tuple[str, int], ...]  # of `multiplier`, each with its name
    stakes: tuple[int, ...]  # what each seat stands to win or lose
    # Only house rules change the rest.
    calls: tuple[Literal["call", "no call", "rob", "no rob"] | None, ...] = (None, None, None)
    doubles: tuple[int | None, ...] = (None, None, None)  # 1 is a pass
    shown: tuple[Card, ...] | None = None  # the landlord's hand
    wild: str | None = None
    last_ranks: tuple[str | None, ...] = (None, None, None)  # what the cards of `last` stand for


def view(state: State, seat: int | None) -> View:
    has_landlord, named = state.landlord != NOBODY, factors(state)
    return View(
        seat,
        state.rules,
        _phase(state),
        None if state.turn == NOBODY else state.turn,
        sorted_cards(state.hand(seat), DECK) if seat in (0, 1, 2) else (),
        tuple([size_of(state.hand(each)) + state.unknown[each] for each in range(3)]),
        state.bids,
        state.bid,
        state.landlord if has_landlord else None,
        state.kitty if has_landlord else (),
        Play(counts_of(mask_of(state.last_played.cards))) if state.to_beat else None,
        state.leader if state.to_beat else None,
        _last_turns(state),
        tuple(
            [sorted_cards(without(state.dealt[each], state.hand(each)), DECK) for each in range(3)]
        ),
        state.bombs,
        product(named),
        spring(state),
        None if state.winner == NOBODY else scores(state),
        named,
        stakes(state),
    )


def redact(event: Event, seat: int | None) -> Event | None:
    if type(event) in CORE_TYPES:
        return redact_core(event, seat)
    if isinstance(event, Dealt):
        return DealtTo(seat, event.hands[seat] if seat in (0, 1, 2) else (), event.first)
    return None if isinstance(event, Stacked) else event


def _phase(state: State) -> Literal["waiting", "bidding", "playing", "over"]:
    if state.turn == NOBODY:
        return "waiting" if state.winner == NOBODY else "over"
    return "bidding" if state.landlord == NOBODY else "playing"


def _last_turns(state: State) -> tuple[tuple[Card, ...] | None, ...]:
    by_seat: list[tuple[Card, ...] | None] = [None, None, None]
    for turn in (state.earlier, state.previous, state.last):
        if turn is not None:
            by_seat[turn.seat] = () if type(turn) is Passed else turn.cards
    return tuple(by_seat)
