"""Whose turn it is, what they may do, and what follows from it."""

from collections.abc import Sequence
from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu._ext.doudizhu.hands import counts_of, mask_of, select
from paipu._ext.doudizhu.kinds import BOTZONE
from paipu._ext.doudizhu.plays import beats, classify, is_allowed
from paipu.core.model.events import Event
from paipu.games.doudizhu.event_cache import only, passed, played
from paipu.games.doudizhu.rules import refusals
from paipu.games.doudizhu.rules.actions import CALLS_OVER, CATALOGUE, PASS, Bid, Pass, Play, checked
from paipu.games.doudizhu.rules.dealing import deal
from paipu.games.doudizhu.rules.events import BidMade, LandlordChosen, Passed, Played
from paipu.games.doudizhu.rules.options import HIGHEST_BID
from paipu.games.doudizhu.rules.setup import with_unknown_cards
from paipu.games.doudizhu.rules.state import NOBODY, State, next_seat


def to_act(state: State) -> tuple[int, ...]:
    return () if state.turn == NOBODY else only(state.turn)


def legal(state: State, seat: int) -> tuple[Any, ...]:
    if seat != state.turn or seat == NOBODY:
        return ()
    if state.landlord == NOBODY:
        return CALLS_OVER[state.bid]
    first = PASS if state.to_beat else None  # the seat with the lead cannot pass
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
        return played(seat, cards_played(state, seat, action))
    if type(action) is not Pass:
        raise refusals.not_a_turn_of_play(seat, action, state.rules)
    if not state.to_beat:
        raise refusals.must_lead(seat)
    return passed(seat)


def action_of(events: Sequence[Any]) -> tuple[int, Any] | None:
    event = events[0]
    if type(event) is Passed:
        return event.seat, PASS
    if type(event) is Played:
        cards = event.cards
        return event.seat, Play(counts_of(mask_of(cards)), cards)
    if type(event) is BidMade:
        return event.seat, Bid(event.points)
    return None


def _call(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    """One seat's turn in the one round of bidding."""
    bid, bidder = state.bid, state.leader
    if type(action) is Pass:
        (call,) = passed(seat)
    elif type(action) is Bid and type(action.points) is int and bid < action.points <= HIGHEST_BID:
        bid, bidder = action.points, seat
        call = BidMade(seat, bid)
    else:
        raise refusals.not_a_call(seat, action, bid, state.rules)
    if bid < HIGHEST_BID and state.bids[next_seat(seat)] is None:
        return (call,)
    if bid:
        return call, LandlordChosen(bidder, bid, state.kitty)
    return call, after_three_passes(state, seat, chance)


def after_three_passes(state: State, seat: int, chance: Chance) -> Event:
    if state.variant == BOTZONE:
        return LandlordChosen(next_seat(seat), 1, state.kitty)
    if not state.redeals and not chance.seeded:
        raise refusals.no_redeal()
    return deal(state.rules, state.redeals[0] if state.redeals else None, chance)


def cards_played(state: State, seat: int, play: Play) -> int:
    """The cards must be held, make a play, and beat the last one."""
    if play.wild is not None and checked(play).wild:
        raise refusals.no_wild_cards(seat, play)
    cards = select(state.hand(seat), play.counts, play.cards)
    if not cards and checked(play).counts:
        cards = with_unknown_cards(state, seat, play)
        if not cards:
            raise refusals.not_held(seat, play, state.hand(seat), play.counts)
    reading = classify(counts_of(cards))
    if not is_allowed(reading, state.variant):
        raise refusals.not_a_play(seat, play, state.rules.variant)
    if state.to_beat and not beats(reading, state.to_beat):
        raise refusals.too_low(seat, play, Play(counts_of(mask_of(state.last_played.cards))))
    return cards
