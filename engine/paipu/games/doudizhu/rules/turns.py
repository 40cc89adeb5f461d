"""Whose turn it is, what they may do, and what follows from it."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu._ext.core.field import Field
from paipu._ext.core.memo import Memo
from paipu._ext.doudizhu.hands import counts_of, mask_of, size_of, sorted_cards, take
from paipu._ext.doudizhu.kinds import BOTZONE
from paipu._ext.doudizhu.plays import beats, classify
from paipu.core.model.events import Event, shared
from paipu.games.doudizhu.rules import refusals
from paipu.games.doudizhu.rules.actions import (
    BIDS,
    CATALOGUE,
    PASS,
    Bid,
    Pass,
    Play,
    checked,
    unsound,
)
from paipu.games.doudizhu.rules.dealing import deal
from paipu.games.doudizhu.rules.events import BidMade, LandlordChosen, Passed, Played
from paipu.games.doudizhu.rules.setup import with_unknown_cards
from paipu.games.doudizhu.rules.state import NOBODY, State
from paipu.pieces.cards.card import DECK

_RANKS, _SUITS = Field(Play, "counts"), Field(Play, "cards")
_TURNS = ((0,), (1,), (2,))
_PASSES = tuple([(shared(Passed(seat)),) for seat in range(3)])
_CALLS = tuple([(PASS, *BIDS[highest:]) for highest in range(4)])


def to_act(state: State) -> tuple[int, ...]:
    return () if state.turn == NOBODY else _TURNS[state.turn]


def legal(state: State, seat: int) -> tuple[Any, ...]:
    if seat != state.turn or seat == NOBODY:
        return ()
    if state.landlord == NOBODY:
        return _CALLS[state.bid]
    first = PASS if state.to_beat else None
    return CATALOGUE.plays(counts_of(state.hand(seat)), state.to_beat, state.variant, first)


def random_action(state: State, seat: int, rng: BotRandom) -> Any:
    """The one of `legal` that `rng` chooses, without making the others."""
    if state.landlord == NOBODY:
        calls = legal(state, seat)
        return calls[rng.below(len(calls))]
    first = PASS if state.to_beat else None
    return CATALOGUE.pick(counts_of(state.hand(seat)), state.to_beat, state.variant, first, rng)


def decide(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    if seat != state.turn or seat == NOBODY:
        raise refusals.out_of_turn(seat)
    if state.landlord == NOBODY:
        return _call(state, seat, action, chance)
    if type(action) is Play:
        return _played(seat, _cards_played(state, seat, action))
    if type(action) is not Pass:
        raise refusals.not_a_turn_of_play(seat, action)
    if not state.to_beat:
        raise refusals.must_lead(seat)
    return _PASSES[seat]


def action_of(events: Sequence[Any]) -> tuple[int, Any] | None:
    event = events[0]
    if type(event) is Passed:
        return event.seat, PASS
    if type(event) is Played:
        return event.seat, Play(counts_of(mask_of(event.cards)), event.cards)
    if type(event) is BidMade:
        return event.seat, Bid(event.points)
    return None


def _call(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    """One seat's turn in the one round of bidding."""
    call: Event = _PASSES[seat][0]
    bid, bidder = state.bid, state.leader
    if type(action) is Bid and type(action.points) is int and bid < action.points <= 3:
        bid, bidder = action.points, seat
        call = BidMade(seat, bid)
    elif type(action) is not Pass:
        raise refusals.not_a_call(seat, action, bid)
    following = (seat + 1) % 3
    if bid < 3 and state.bids[following] is None:
        return (call,)
    if bid:
        return call, LandlordChosen(bidder, bid, state.kitty)
    if state.variant == BOTZONE:
        return call, LandlordChosen(following, 1, state.kitty)
    if not state.redeals and not chance.seeded:
        raise refusals.no_redeal()
    return call, deal(state.rules, state.redeals[0] if state.redeals else None, chance)


def _cards_played(state: State, seat: int, play: Play) -> int:
    hand = state.hand(seat)
    try:
        ranks = _RANKS.of(play)
        counts, chosen = ranks, mask_of(_SUITS.of(play))
        unchosen = counts - counts_of(chosen)
        if type(ranks) is not int or unchosen >> 60:
            raise unsound(play)
    except (TypeError, ValueError, OverflowError):
        raise unsound(play) from None
    cards = chosen | take(hand & ~chosen, unchosen)
    if chosen & ~hand or counts_of(cards) != counts:
        cards = with_unknown_cards(state, seat, checked(play))
        if not cards:
            raise refusals.not_held(seat, play, hand)
    reading = classify(counts)
    if not reading >> 24 & state.variant:
        raise refusals.not_a_play(seat, play, state.rules.variant)
    if state.to_beat and not beats(reading, state.to_beat):
        raise refusals.too_low(seat, play, state.last_play)
    return cards


def _played(seat: int, cards: int) -> tuple[Event, ...]:
    if size_of(cards) > 3:
        return (Played(seat, sorted_cards(cards, DECK)),)
    events: tuple[Event, ...] = _SMALL_PLAYS.get(cards << 2 | seat)
    return events


# Most plays are of three cards or fewer, and there are few enough of those to make each only once.
_SMALL_PLAYS = Memo(lambda move: (shared(Played(move & 3, sorted_cards(move >> 2, DECK))),))
