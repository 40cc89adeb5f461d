"""Finds the clues to the other hands in the events that a seat has seen."""

from collections.abc import Iterator, Sequence
from typing import Any

from paipu._ext.doudizhu.hands import counts_of, mask_of
from paipu._ext.doudizhu.plays import classify, is_bomb
from paipu.games.doudizhu.bots.guessing.clues import Boldness, Clue, Passing, Playing
from paipu.games.doudizhu.counts import counts_in
from paipu.games.doudizhu.rules.events import BidMade, DealtTo, LandlordChosen, Passed, Played
from paipu.games.doudizhu.rules.house.events import Called, PlayedWild, Robbed
from paipu.games.doudizhu.rules.house.readings import play_of
from paipu.games.doudizhu.rules.view import View
from paipu.pieces.cards.card import RANKS

# How bold each choice is.
_BIDS, _DOUBLES = {1: 0, 2: 1, 3: 3}, {1: -1, 2: 2, 4: 3}
_CALLS = {Called: 2, Robbed: 3}
_PASS, _PASS_ON_A_ROB = -3, -1


def clues_by_seat(view: View, events: Sequence[Any]) -> list[list[Clue]]:
    """None are about the seat's own hand. Events that do not lead up to the view give none."""
    deals = [place for place, event in enumerate(events) if type(event) is DealtTo]
    since = events[deals[-1] :] if deals else ()
    clues: list[list[Clue]] = [[], [], []]
    if _played(since) == [mask_of(cards) for cards in view.played]:
        kinds = [type(event) for event in since]
        start = kinds.index(LandlordChosen) if LandlordChosen in kinds else len(since)
        found = *_bidding(view, since[:start]), *_doubling(view), *_play(view, since[start:])
        for seat, clue in found:
            if seat != view.seat:
                clues[seat].append(clue)
    return clues


def _bidding(view: View, events: Sequence[Any]) -> Iterator[tuple[int, Clue]]:
    passing = _PASS
    for event in events:
        if type(event) is Passed:
            boldness = passing
        elif type(event) is BidMade:
            boldness = _BIDS[event.points]
        elif type(event) in _CALLS:
            boldness, passing = _CALLS[type(event)], _PASS_ON_A_ROB
        else:
            continue
        kitty = _counts(view.kitty) if event.seat == view.landlord else 0
        yield event.seat, Boldness(_counts(view.played[event.seat]), kitty, boldness, 0)


def _doubling(view: View) -> Iterator[tuple[int, Clue]]:
    wild = counts_in(view.wild or "")
    for seat, factor in enumerate(view.doubles):
        if factor is not None:
            yield seat, Boldness(_counts(view.played[seat]), 0, _DOUBLES[factor], wild)


def _play(view: View, events: Sequence[Any]) -> Iterator[tuple[int, Clue]]:
    wild = counts_in(view.wild or "")
    natural = counts_in(RANKS) - wild
    since = [_counts(cards) for cards in view.played]
    leader, over = view.landlord, 0
    for event in events:
        if type(event) is Passed:
            is_partners = view.landlord not in (event.seat, leader)
            if not is_bomb(classify(over)):
                yield event.seat, Passing(since[event.seat], natural, over, is_partners)
        elif type(event) in (Played, PlayedWild):
            seat, cards = event.seat, _counts(event.cards)
            if not cards & wild * 15 and not is_bomb(classify(cards)):
                yield seat, Playing(since[seat], natural, 0 if seat == leader else over, cards)
            since[seat] -= cards
            leader, over = seat, play_of(event).counts


def _played(events: Sequence[Any]) -> list[int]:
    played = [0, 0, 0]
    for event in events:
        if type(event) in (Played, PlayedWild):
            played[event.seat] |= mask_of(event.cards)
    return played


def _counts(cards: Sequence[int]) -> int:
    return counts_of(mask_of(cards))
