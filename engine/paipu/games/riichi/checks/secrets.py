"""For `check_game`: where every tile is, and states and events that differ only in secrets."""

from typing import Any

from msgspec.structs import replace

from paipu._ext.core.chance import Chance
from paipu._ext.tiles.counts import count_held, count_tiles
from paipu.games.riichi.event_cache import kinds_of, tiles_of
from paipu.games.riichi.rules.events import (
    Answered,
    Arranged,
    Asked,
    Dealt,
    Discarded,
    Drew,
    DrewReplacement,
    RiichiDeclared,
    WallFilled,
)
from paipu.games.riichi.rules.state import ADDED, CONCEALED, DISCARDED, NO_TILE, State
from paipu.games.riichi.rules.waits import waits_of
from paipu.games.riichi.rules.walls import DRAWS, INDICATORS, REPLACEMENTS, WALL_SIZE
from paipu.games.riichi.tiles import TILES, Tile
from paipu.pieces.claims import ClaimRound


def pieces(state: State) -> list[Tile | None]:
    tiles = [state.wall[place] for place in hidden_places(state)]
    tiles += state.wall[INDICATORS : INDICATORS + state.indicators_shown]
    tiles += [tile for hand in state.hands for tile in tiles_of(hand)]
    tiles += [tile for melds in state.melds for meld in melds for tile in meld.tiles]
    return tiles + [TILES[tile] for tile in state.uncalled_discards()]


def hidden_places(state: State) -> list[int]:
    """The places in the wall whose tiles have been neither taken nor shown."""
    return [
        *range(state.taken, DRAWS),
        *range(REPLACEMENTS + state.replaced, INDICATORS),
        *range(INDICATORS + state.indicators_shown, WALL_SIZE),
    ]


def redealt(state: State, seat: int | None, tiles: list[Any]) -> State:
    """A copy in which `tiles` fill the wall's hidden places, and then the other seats' hands."""
    twin, wall, rest = state.clone(), list(state.wall), iter(tiles)
    for place in hidden_places(state):
        wall[place] = next(rest)
    hands, waits = list(state.hands), list(state.waits)
    for other in range(4):
        if other != seat:
            held = [next(rest) for _ in range(count_held(hands[other]))]
            hands[other] = count_tiles(held)
            has_drawn = other == state.turn and state.drawn != NO_TILE
            twin.drawn = held.pop() if has_drawn else twin.drawn
            waits[other] = waits_of(kinds_of(count_tiles(held))) if len(held) % 3 == 1 else 0
    twin.wall, twin.hands, twin.waits = tuple(wall), tuple(hands), tuple(waits)
    return twin


def disguise_state(state: State, seat: int | None, chance: Chance) -> State:
    others = [other for other in range(4) if other != seat]
    unseen = [state.wall[place] for place in hidden_places(state)]
    unseen += [tile for other in others for tile in tiles_of(state.hands[other])]
    twin = redealt(state, seat, chance.shuffle(unseen))
    twin.arranged = None
    twin.dealt = twin.dealt and disguise_event(twin.dealt, seat, chance)
    twin.let_pass = tuple([(n in others) != flag for n, flag in enumerate(state.let_pass)])
    if state.phase in (DISCARDED, ADDED, CONCEALED):
        waiting, answers = set(state.claims.waiting), list(state.claims.answers)
        for other in set(others) - {state.turn}:
            waiting = waiting | {other} if chance.below(2) else waiting - {other}
            answers[other] = Answered(other, "ron", None, False) if chance.below(2) else None
        twin.claims = ClaimRound(tuple(sorted(waiting)), tuple(answers))
    return twin


def disguise_event(event: Any, seat: int | None, chance: Chance) -> Any:
    kind = type(event)
    if kind is Dealt:
        hands = [
            hand if other == seat else tuple([_any_tile(chance) for _ in hand])
            for other, hand in enumerate(event.hands)
        ]
        wall = [t if n == INDICATORS else _any_tile(chance) for n, t in enumerate(event.wall)]
        return replace(event, hands=tuple(hands), wall=tuple(wall))
    if kind in (Arranged, Asked, WallFilled) or (kind is Answered and event.seat != seat):
        return None
    if kind in (Drew, DrewReplacement) and event.seat != seat:
        return replace(event, tile=_any_tile(chance))
    if kind in (Discarded, RiichiDeclared) and event.seat != seat:
        return replace(event, from_hand=not event.from_hand)
    return event


def _any_tile(chance: Chance) -> Tile:
    return TILES[chance.below(len(TILES))]
