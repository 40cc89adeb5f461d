"""Guesses at the tiles that a seat cannot see."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from paipu._errors import PaipuError
from paipu._ext.core.chance import Chance
from paipu._ext.tiles.counts import count_tiles
from paipu.games.riichi.bots.safety import discarded_since_riichi, face_up
from paipu.games.riichi.rules.claims import offer
from paipu.games.riichi.rules.events import (
    STORED,
    Called,
    Dealt,
    DealtTo,
    Discarded,
    Drew,
    DrewReplacement,
    KanAdded,
    KanConcealed,
    RiichiDeclared,
)
from paipu.games.riichi.rules.reducer import Step, apply
from paipu.games.riichi.rules.state import State
from paipu.games.riichi.rules.view import View
from paipu.games.riichi.rules.waits import is_wait, waits_of
from paipu.games.riichi.rules.walls import DRAWS, WALL_SIZE, full_set
from paipu.games.riichi.tiles import KIND_OF, Tile, sorted_tiles
from paipu.pieces.tiles.tile import FIRST_WIND

_TRIES = 50  # at a ready hand for a seat in riichi, which the last few tiles may not allow


class Sampler:
    """Guesses the hands, works back to a deal that leads to them, and plays the events over it."""

    def __init__(self, view: View, events: Sequence[Any]) -> None:
        if view.seat is None or view.phase in ("waiting", "over"):
            raise PaipuError("hidden tiles are guessed from a seat's view of a match in play")
        deals = [place for place, event in enumerate(events) if type(event) is DealtTo]
        if not deals:
            raise PaipuError("the sampler needs the events that the seat saw, from the deal on")
        self._view, self._deal = view, events[deals[-1]]
        self._events = [event for event in events[deals[-1] :] if type(event) in STORED]
        self._before = State(view.rules)
        for place in deals[:-1]:  # all that lasts of those hands is their count and first points
            self._before = apply(self._before, _dealt(events[place], [()] * 4, [None] * WALL_SIZE))
        self._shown = _hands_shown(view)
        self._ura = () if view.result is None else view.result.ura_indicators
        seen = [*view.hand, *face_up(view), *self._ura]
        seen += [tile for hand in self._shown.values() for tile in hand]
        self._unseen = Counter(full_set(view.rules.red_fives)) - Counter(seen)

    def __call__(self, chance: Chance) -> State:
        view, pool = self._view, chance.shuffle(self._unseen.elements())
        hands = {seat: list(hand) for seat, hand in self._shown.items()}
        hidden = [seat for seat in range(4) if seat != view.seat and seat not in hands]
        for seat in sorted(hidden, key=lambda seat: not view.riichi[seat]):
            hands[seat] = self._ready_hand(seat, pool, chance) if view.riichi[seat] else []
            hands[seat] += [pool.pop() for _ in range(view.hand_sizes[seat] - len(hands[seat]))]
        events = self._work_back(hands)
        dealt = [hands.get(seat, self._deal.hand) for seat in range(4)]
        step = Step(self._before.clone(), chance)
        for event in (_dealt(self._deal, dealt, self._wall(events, chance.shuffle(pool))), *events):
            step.add(event)
        if view.offer is not None:
            offer(step)  # who may claim the tile depends on the guess
        return step.state

    def _ready_hand(self, seat: int, pool: list[Tile], chance: Chance) -> list[Tile]:
        """Takes from `pool` a hand that is ready and, if it can be, not furiten."""
        view, hand = self._view, []
        passed = [each.tile for each in view.discards[seat]] + discarded_since_riichi(view, seat)
        for _ in range(_TRIES):
            whole = _complete_hand(chance.shuffle(pool), 4 - len(view.melds[seat]), chance)
            guess = chance.shuffle(whole)[1:]
            if waits := guess and waits_of(count_tiles([KIND_OF[tile] for tile in guess])):
                hand = guess
                if not any(is_wait(waits, tile) for tile in passed):
                    break
        for tile in hand:
            pool.remove(tile)
        return hand

    def _work_back(self, hands: dict[int, list[Tile]]) -> list[Any]:
        """The events with their hidden tiles filled in. Takes `hands` back to the deal."""
        events = self._events[:]
        for place, event in reversed(list(enumerate(events))):
            kind, hand = type(event), hands.get(getattr(event, "seat", -1))
            if hand is None:
                continue
            if kind is Drew or kind is DrewReplacement:
                events[place] = kind(event.seat, hand.pop())
            elif kind is Called or kind is KanConcealed:
                hand += event.own if kind is Called else event.tiles
            elif kind in (Discarded, RiichiDeclared, KanAdded):
                hand.append(event.tile)
        return events

    def _wall(self, events: list[Any], pool: list[Tile]) -> list[Tile]:
        draws = [event.tile for event in events if type(event) is Drew]
        replacements = [event.tile for event in events if type(event) is DrewReplacement]
        wall: list[Tile] = []
        parts = (draws, DRAWS), (replacements, 4), (self._view.indicators, 5), (self._ura, 5)
        for known, size in parts:
            wall += [*known, *[pool.pop() for _ in range(size - len(known))]]
        return wall


def _dealt(seen: DealtTo, hands: Sequence[Sequence[Tile]], wall: Sequence[Tile | None]) -> Dealt:
    ordered: Any = tuple(map(sorted_tiles, hands))
    return Dealt(seen.round, seen.honba, seen.sticks, seen.points, ordered, tuple(wall))


def _hands_shown(view: View) -> dict[int, tuple[Tile, ...]]:
    """The other seats' hands that a result shows, with the tile of a tsumo last."""
    if view.result is None:
        return {}
    drawn = {win.seat: (win.tile,) for win in view.result.wins if win.source is None}
    hands = enumerate(view.result.hands)
    return {seat: hand + drawn.get(seat, ()) for seat, hand in hands if hand and seat != view.seat}


def _complete_hand(pool: list[Tile], sets: int, chance: Chance) -> list[Tile]:
    """Sets and a pair, each built on the next tile of `pool` that allows it; or no tiles."""
    hand: list[Tile] = []
    for steps in [(0, 1, 2) if chance.below(4) else (0, 0, 0) for _ in range(sets)] + [(0, 0)]:
        kinds = [KIND_OF[tile] for tile in pool]
        counts = count_tiles(kinds)
        lowest = next((kind for kind in kinds if _can_make(counts, kind, steps)), None)
        if lowest is None:
            return []
        for step in steps:
            place = kinds.index(lowest + step)
            hand.append(pool.pop(place))
            del kinds[place]
    return hand


def _can_make(counts: bytes, lowest: int, steps: tuple[int, ...]) -> bool:
    if not any(steps):
        return counts[lowest] >= len(steps)
    return lowest < FIRST_WIND and lowest % 9 < 7 and all(counts[lowest : lowest + 3])
