"""Folds events into state: no checks, no chance."""

from typing import Any

from paipu._ext.doudizhu.hands import counts_of, mask_of, size_of, without
from paipu._ext.doudizhu.plays import classify, is_bomb
from paipu.games.doudizhu.rules.events import (
    BidMade,
    Dealt,
    LandlordChosen,
    Passed,
    Played,
    Stacked,
)
from paipu.games.doudizhu.rules.options import HAND_SIZE, KITTY_SIZE
from paipu.games.doudizhu.rules.state import NOBODY, State, next_seat, with_seat


def apply_in_place(state: State, event: Any) -> State:
    kind = type(event)
    if kind is Passed and state.landlord != NOBODY:
        apply_pass(state, event)
    elif kind is Played:
        cards = mask_of(event.cards)
        apply_play(state, event, cards, classify(counts_of(cards)))
    elif kind is Passed:
        _bid(state, event.seat, 0)
    elif kind is BidMade:
        _bid(state, event.seat, event.points)
    elif kind is LandlordChosen:
        _make_landlord(state, event.seat, event)
    elif kind is Dealt:
        return _deal(state, event)
    elif kind is Stacked:
        state.redeals = event.redeals
    return state


def _deal(before: State, dealt: Dealt) -> State:
    state = State(before.rules)
    state.redeals = before.redeals[1:]
    first, second, third = dealt.hands
    state.hand_0, state.hand_1, state.hand_2 = mask_of(first), mask_of(second), mask_of(third)
    state.dealt = state.hand_0, state.hand_1, state.hand_2
    state.unknown = HAND_SIZE - len(first), HAND_SIZE - len(second), HAND_SIZE - len(third)
    state.kitty = dealt.kitty
    state.turn = dealt.first
    return state


def _bid(state: State, seat: int, points: int) -> None:
    state.bids = with_seat(state.bids, seat, points)
    state.turn = next_seat(seat)
    if points:
        state.bid, state.leader = points, seat


def _make_landlord(state: State, seat: int, chosen: LandlordChosen) -> None:
    state.landlord = state.leader = state.turn = seat
    state.bid = chosen.bid
    state.set_hand(seat, state.hand(seat) | mask_of(chosen.kitty))
    state.dealt = with_seat(state.dealt, seat, state.hand(seat))
    unknown = state.unknown[seat] + KITTY_SIZE - len(chosen.kitty)
    state.unknown = with_seat(state.unknown, seat, unknown)


def apply_pass(state: State, passed: Passed) -> None:
    state.last, state.previous, state.earlier = passed, state.last, state.previous
    state.turn = next_seat(state.turn)
    if state.turn == state.leader:
        state.to_beat = 0


def apply_play(state: State, played: Any, cards: int, reading: int) -> None:
    seat = played.seat
    hand = state.hand(seat)
    shown = without(cards, hand)  # in someone else's record, cards that were unknown till now
    if shown:
        state.unknown = with_seat(state.unknown, seat, state.unknown[seat] - size_of(shown))
        state.dealt = with_seat(state.dealt, seat, state.dealt[seat] | cards)
    state.set_hand(seat, without(hand, cards))
    state.last, state.previous, state.earlier = played, state.last, state.previous
    state.to_beat = reading
    state.leader = seat
    state.turn = next_seat(seat)
    if is_bomb(state.to_beat):
        state.bombs += 1
    if seat == state.landlord:
        state.landlord_plays += 1
    else:
        state.peasant_plays += 1
    if not state.hand(seat) and not state.unknown[seat]:
        state.winner, state.turn = seat, NOBODY
