# cython: cdivision=True
"""Who may claim the tile on offer, and which claim takes it."""

from typing import Any

from paipu._ext.core.chance import Chance
from paipu.core.model.events import Event, shared
from paipu.games.mahjong.rules.actions import CHOWS, KONGS, PASS, PUNGS, WIN, Chow, Kong, Pung
from paipu.games.mahjong.rules.dealing import draw
from paipu.games.mahjong.rules.events import Answered, Asked, Claim, Melded
from paipu.games.mahjong.rules.payments import claimed_score, is_enough, win
from paipu.games.mahjong.rules.state import ADDED, State
from paipu.pieces.tiles.tile import FIRST_FLOWER, FIRST_WIND

# A set of claims is a word. Its three lowest bits are the chows, from the lowest.
_PUNG, _KONG, _WIN = 8, 16, 32

_PRIORITY = {"pass": 0, "chow": 1, "pung": 2, "kong": 2, "win": 3}
_CLAIMS: dict[type, Claim] = {Chow: "chow", Pung: "pung", Kong: "kong"}
_PASSES = tuple([shared(Answered(seat, "pass", None)) for seat in range(4)])
SEATS_OF = tuple([tuple([seat for seat in range(4) if bits >> seat & 1]) for bits in range(16)])
_ASKINGS = tuple([shared(Asked(seats)) for seats in SEATS_OF])


def offer(
    state: State, event: Event, tile: int, robbing: bool, chance: Chance
) -> tuple[Event, ...]:
    """The seat in turn gives up a tile: the others are asked, or play goes straight on."""
    asked = 0
    only_wins = robbing or state.on_last_tile()
    for seat in range(state.seats):
        if seat != state.turn and _open_to(state, seat, tile, robbing, only_wins):
            asked |= 1 << seat
    if asked:
        return event, _ASKINGS[asked]
    return _before(event, _play_on(state, robbing, chance))


def choices(state: State, seat: int) -> tuple[Any, ...]:
    """How a seat that was asked may answer."""
    tile, robbing = state.tile, state.phase == ADDED
    claims = _open_to(state, seat, tile, robbing, robbing or state.on_last_tile())
    actions: list[Any] = [PASS]
    for place in range(3):
        if claims >> place & 1:
            actions.append(CHOWS[tile - 2 + place])
    if claims & _PUNG:
        actions.append(PUNGS[tile])
    if claims & _KONG:
        actions.append(KONGS[tile])
    if claims & _WIN:
        actions.append(WIN)
    return tuple(actions)


def answer(state: State, seat: int, action: Any, chance: Chance) -> tuple[Event, ...]:
    """One of the seat's `choices`. The last answer settles them all."""
    if action is PASS:
        answered = _PASSES[seat]
    elif action is WIN:
        answered = Answered(seat, "win", None)
    else:
        answered = Answered(seat, _CLAIMS[type(action)], action.tile)
    if state.asked != 1 << seat:
        return (answered,)
    return _before(answered, _settle(state, _strongest(state, seat, answered), chance))


def _open_to(state: State, seat: int, tile: int, robbing: bool, only_wins: bool) -> int:
    if tile >= FIRST_FLOWER:
        return 0
    claims = _WIN if is_enough(state, seat, claimed_score(state, seat, tile, robbing)) else 0
    if only_wins:
        return claims
    hand = state.hands[seat]
    if hand[tile] >= 2:
        claims |= _PUNG
    if hand[tile] == 3 and state.tiles_left(seat):
        claims |= _KONG
    if tile < FIRST_WIND and seat == state.after(state.turn):
        for place in range(3):
            lowest = tile - 2 + place
            if 0 <= tile % 9 - 2 + place <= 6 and _fills(hand, lowest, tile):
                claims |= 1 << place
    return claims


def _fills(hand: bytes, lowest: int, tile: int) -> bool:
    """Whether the hand holds the rest of the chow from `lowest`."""
    return (
        (lowest == tile or hand[lowest] > 0)
        and (lowest + 1 == tile or hand[lowest + 1] > 0)
        and (lowest + 2 == tile or hand[lowest + 2] > 0)
    )


def _strongest(state: State, last: int, answered: Answered) -> Any:
    """The answer of highest priority; of equals, the nearest after the seat in turn."""
    best = None
    seat = state.after(state.turn)
    while seat != state.turn:
        given = answered if seat == last else state.answers[seat]
        if given is not None and (best is None or _PRIORITY[given.claim] > _PRIORITY[best.claim]):
            best = given
        seat = state.after(seat)
    return best


def _settle(state: State, best: Any, chance: Chance) -> tuple[Event, ...]:
    claim, robbing = best.claim, state.phase == ADDED
    if claim == "pass":
        return _play_on(state, robbing, chance)
    if claim == "win":
        return (win(state, best.seat, claimed_score(state, best.seat, state.tile, robbing)),)
    melded = Melded(best.seat, claim, best.tile, state.turn)
    return (melded, *draw(state, best.seat, True, chance)) if claim == "kong" else (melded,)


def _play_on(state: State, robbing: bool, chance: Chance) -> tuple[Event, ...]:
    return draw(state, state.turn if robbing else state.after(state.turn), robbing, chance)


def _before(event: Event, following: tuple[Event, ...]) -> tuple[Event, ...]:
    # Compiled, the first form is much the quicker, and one event nearly always follows.
    return (event, following[0]) if len(following) == 1 else (event, *following)
