"""How a hand is drawn, what comes after a hand, and how a match ends."""

from collections.abc import Collection, Sequence
from typing import Any

from paipu.core.model.refusals import no_scores_yet
from paipu.games.riichi.event_cache import tiles_of
from paipu.games.riichi.rules.dealing import deal
from paipu.games.riichi.rules.events import HandDrawn, HandEnded, MatchEnded
from paipu.games.riichi.rules.options import WALL_ENDINGS, DrawKind
from paipu.games.riichi.rules.reducer import STICK, Step
from paipu.games.riichi.rules.state import State
from paipu.games.riichi.rules.wins import tsumo_shares
from paipu.games.riichi.scoring.points import base_points
from paipu.games.riichi.tiles import TERMINALS_AND_HONOURS
from paipu.pieces.tiles.tile import FIRST_DRAGON, FIRST_WIND

NOT_READY_PAYMENT = 3_000  # in all
MANGAN_BASE = base_points(5, 0, 0)
TARGET = 30_000
PLACE_BONUSES = (10, -10, -20)  # for second, third and last
LAST_ROUNDS = {"east": 3, "south": 7}  # a match may run on for four more

_SEATS = (0, 1, 2, 3)


def draw_after_discard(state: State) -> DrawKind | None:
    """Why the hand ends if nobody wins on the discard on offer; None if it goes on."""
    if state.kans == 4 and len([seat for seat in _SEATS if _has_kan(state, seat)]) > 1:
        return "four_kans"
    if state.owes_stick and all(state.riichi):
        return "four_riichi"
    if state.uninterrupted and len(state.river) == 4 and _is_four_winds(state):
        return "four_winds"
    return None if state.draws_left() else "exhausted"


def call_off(step: Step, kind: DrawKind, showing: Collection[int]) -> None:
    step.add(HandDrawn(kind, _shown(step.state, showing), (0, 0, 0, 0)))
    end_hand(step)


def exhaust(step: Step) -> None:
    """Those not ready pay those who are, unless a nagashi mangan is paid instead."""
    state = step.state
    ready = [seat for seat in _SEATS if state.waits[seat]]
    nagashi = [seat for seat in _SEATS if _is_nagashi(state, seat)]
    payments: Any = [0, 0, 0, 0]
    for seat in nagashi:
        for payer, amount in enumerate(tsumo_shares(state, seat, MANGAN_BASE)):
            payments[payer] -= amount
            payments[seat] += amount
    if not nagashi and 0 < len(ready) < 4:
        gain, loss = NOT_READY_PAYMENT // len(ready), NOT_READY_PAYMENT // (4 - len(ready))
        payments = [gain if seat in ready else -loss for seat in _SEATS]
    kind: DrawKind = "nagashi_mangan" if nagashi else "exhausted"
    step.add(HandDrawn(kind, _shown(state, ready), tuple(payments)))
    end_hand(step)


def end_hand(step: Step) -> None:
    state = step.state
    points: Any = list(state.points)
    arranged = state.arranged
    if _ends_match(state):
        points[places(points)[0]] += STICK * state.sticks
        step.add(MatchEnded(tuple(points), results(points)))
    elif arranged is not None and arranged.excerpt and state.hand_number == len(arranged.layouts):
        step.add(MatchEnded(tuple(points), None))
    else:
        step.add(HandEnded())


def deal_next_hand(step: Step) -> None:
    state = step.state
    stays = _dealer_stays(state)
    honba = state.honba + 1 if stays or not state.wins else 0
    deal(step, state.round if stays else state.round + 1, honba, state.sticks, state.points)


def places(points: Sequence[int]) -> list[int]:
    """The seats from first to last. A tie goes to the seat that dealt earlier."""
    return sorted(_SEATS, key=points.__getitem__, reverse=True)


def results(points: Sequence[int]) -> Any:
    """What players quote: thousands over 30,000, halves rounded up, and a bonus for the place."""
    first, *others = places(points)
    by_seat = [0, 0, 0, 0]
    for seat, bonus in zip(others, PLACE_BONUSES, strict=True):
        by_seat[seat] = (points[seat] - TARGET + 500) // 1_000 + bonus
    by_seat[first] = -sum(by_seat)
    return tuple(by_seat)


def scores(state: State) -> tuple[int, ...]:
    if state.ended is None:
        raise no_scores_yet()
    return tuple([state.points[seat] - state.first_points[seat] for seat in _SEATS])


def _ends_match(state: State) -> bool:
    if state.rules.length == "hand" or min(state.points) < 0:
        return True
    last = LAST_ROUNDS[state.rules.length]
    if state.round < last or _was_called_off(state):
        return False
    leader = places(state.points)[0]
    if _dealer_stays(state):
        return leader == state.dealer() and state.points[leader] >= TARGET
    return state.points[leader] >= TARGET or state.round == last + 4


def _dealer_stays(state: State) -> bool:
    if state.wins:
        return state.dealer() in [won.seat for won in state.wins]
    return _was_called_off(state) or state.waits[state.dealer()] != 0


def _was_called_off(state: State) -> bool:
    return state.hand_drawn is not None and state.hand_drawn.kind not in WALL_ENDINGS


def _has_kan(state: State, seat: int) -> bool:
    return any([len(meld.tiles) == 4 for meld in state.melds[seat]])


def _is_four_winds(state: State) -> bool:
    first = state.discards(0)
    return FIRST_WIND <= first[0] < FIRST_DRAGON and all(
        [state.discards(seat) == first for seat in _SEATS]
    )


def _is_nagashi(state: State, seat: int) -> bool:
    """Every discard was a terminal or an honour, and none was called."""
    if not TERMINALS_AND_HONOURS.issuperset(state.discards(seat)):
        return False
    return not any([meld.source == seat for melds in state.melds for meld in melds])


def _shown(state: State, seats: Collection[int]) -> Any:
    return tuple([tiles_of(state.hands[seat]) if seat in seats else () for seat in _SEATS])
