"""Guesses at the tiles that a seat cannot see."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._ext.core.chance import Chance
from paipu.games.mahjong.rules.actions import Discard, Kong
from paipu.games.mahjong.rules.events import (
    STORED,
    Dealt,
    DealtTo,
    Discarded,
    Drew,
    DrewReplacement,
    FlowerDeclared,
    FlowerShown,
    KongAdded,
    KongConcealed,
    Melded,
)
from paipu.games.mahjong.rules.reducer import apply
from paipu.games.mahjong.rules.setup import full_set
from paipu.games.mahjong.rules.state import State
from paipu.games.mahjong.rules.turns import decide
from paipu.games.mahjong.rules.view import View
from paipu.pieces.tiles.hand import Meld
from paipu.pieces.tiles.tile import FIRST_FLOWER, Tile

_DRAWS = (Drew, DrewReplacement)


class Sampler:
    """Guesses the hands, works back to a deal that leads to them, and plays the events over it."""

    def __init__(self, view: View, events: Sequence[Any]) -> None:
        if view.seat is None or view.turn is None:
            raise PaipuError("hidden tiles are guessed from a seat's view of a hand in play")
        deals = [event for event in events if type(event) is DealtTo]
        if not deals:
            raise PaipuError("the sampler needs the events that the seat saw, from the deal on")
        self._view, self._deal = view, deals[-1]
        self._events = [event for event in events if type(event) in STORED]
        seen = [*view.hand, *(tile for row in view.discards + view.flowers for tile in row)]
        seen += [tile for melds in view.melds for meld in melds for tile in meld.tiles]
        self._unseen = Counter(full_set(view.rules)) - Counter(seen)

    def __call__(self, chance: Chance) -> State:
        view = self._view
        kongs = self._face_down_kongs(chance)
        pool = chance.shuffle([tile for tile in self._unseen.elements() if tile not in kongs])
        # Nobody holds a flower for long, so those that are left go to the wall.
        pool.sort(key=lambda tile: tile < FIRST_FLOWER)
        hands = {
            seat: [pool.pop() for _ in range(size)]
            for seat, size in enumerate(view.hand_sizes)
            if seat != view.seat
        }
        events = self._work_back(hands, kongs)
        dealt = [
            tuple(sorted(hands.get(seat, self._deal.hand))) for seat in range(view.rules.seats)
        ]
        walls = self._walls(events, chance.shuffle(pool))
        state = apply(State(view.rules), Dealt(self._deal.dealer, tuple(dealt), walls))
        for place, event in enumerate(events):
            if view.offer is not None and place == len(events) - 1:
                # Who may claim the tile depends on the guess, so the rules are asked.
                action = Discard(event.tile) if type(event) is Discarded else Kong(event.tile)
                for following in decide(state, view.offer.seat, action, chance):
                    state = apply(state, following)
            else:
                state = apply(state, event)
        return state

    def _face_down_kongs(self, chance: Chance) -> list[Tile]:
        hidden = sum(not meld.tiles for melds in self._view.melds for meld in melds)
        whole = [tile for tile, copies in self._unseen.items() if copies == 4]
        return chance.shuffle(whole)[:hidden] if hidden else []

    def _work_back(self, hands: dict[int, list[Tile]], kongs: list[Tile]) -> list[Any]:
        """The events with their hidden tiles filled in. Takes `hands` back to the deal."""
        events = self._events[:]
        for place in reversed(range(len(events))):
            event = events[place]
            kind, hand = type(event), hands.get(getattr(event, "seat", -1))
            if hand is None:
                continue
            if kind in _DRAWS:
                events[place] = kind(event.seat, hand.pop())
            elif kind is KongConcealed:
                events[place] = KongConcealed(event.seat, kongs[-1])
                hand += [kongs.pop()] * 4
            elif kind is Melded:
                hand += Meld(event.kind, event.tile).tiles
                hand.remove(next(e.tile for e in events[place::-1] if type(e) is Discarded))
            elif kind in (Discarded, KongAdded, FlowerShown, FlowerDeclared):
                hand.append(event.tile)
        return events

    def _walls(self, events: list[Any], pool: list[Tile]) -> tuple[tuple[Tile, ...], ...]:
        draws = [event for event in events if type(event) in _DRAWS]
        if not self._view.walls:
            front: list[Any] = [event.tile for event in draws if type(event) is Drew]
            back: list[Any] = [
                event.tile for event in reversed(draws) if type(event) is DrewReplacement
            ]
            return ((*front, *pool[: self._view.tiles_left], *back),)
        return tuple(
            (
                *[event.tile for event in draws if event.seat == seat],
                *[pool.pop() for _ in range(left)],
            )
            for seat, left in enumerate(self._view.walls)
        )
