"""Shuffling, dealing and drawing."""

from typing import Any

from paipu._errors import PaipuError
from paipu._ext.core.chance import Chance
from paipu._ext.tiles.counts import count_tiles
from paipu.core.model.events import Event
from paipu.games.riichi.event_cache import drew, tiles_of
from paipu.games.riichi.rules.events import (
    Dealt,
    Drew,
    DrewReplacement,
    IndicatorShown,
    WallFilled,
)
from paipu.games.riichi.rules.options import Rules, Setup
from paipu.games.riichi.rules.reducer import Step
from paipu.games.riichi.rules.rounds import round_number
from paipu.games.riichi.rules.setup import arrange, filled
from paipu.games.riichi.rules.state import CONCEALED, STARTING_POINTS, State
from paipu.games.riichi.rules.walls import DEALT, INDICATORS, REPLACEMENTS, full_set, tenhou_layout
from paipu.pieces.tiles.hand import HAND_SIZE


def start(
    rules: Rules, setup: Setup | None, chance: Chance, options: tuple[object, ...] = ()
) -> tuple[Event, ...]:
    step = Step(State(rules), chance)
    if setup is None:
        deal(step, 0, 0, 0, STARTING_POINTS)
        return tuple(step.events)
    first = round_number(setup.round)
    if rules.length == "east" and first >= 8:
        raise PaipuError("bad setup: a match of length east never reaches the West round")
    step.add(arrange(rules, setup, chance.seeded).arranged)
    deal(step, first, setup.honba or 0, setup.sticks or 0, setup.points or STARTING_POINTS)
    return tuple(step.events)


def deal(step: Step, round_: int, honba: int, sticks: int, points: Any) -> None:
    """Begins a hand, as far as the dealer's first draw."""
    layout = _layout(step.state, round_ % 4, step.chance)
    hands: Any = [layout[first : first + HAND_SIZE] for first in range(0, DEALT, HAND_SIZE)]
    hands = tuple([tiles_of(count_tiles(hand)) for hand in hands])
    step.add(Dealt(round_, honba, sticks, points, hands, layout[DEALT:]))
    draw(step, round_ % 4)


def draw(step: Step, seat: int) -> None:
    state = step.state
    tile = state.wall[state.taken]
    step.add(Drew(seat, None) if tile is None else drew(seat, tile))


def complete_kan(step: Step) -> None:
    """Shows the indicator that an earlier kan left, and a concealed kan's own; then replaces."""
    state = step.state
    due = state.kans + 1 if state.phase == CONCEALED else state.kans
    while state.indicators_shown < due:
        step.add(IndicatorShown(state.wall[INDICATORS + state.indicators_shown]))
    step.add(DrewReplacement(state.turn, state.wall[REPLACEMENTS + state.replaced]))


def filling(state: State, chance: Chance) -> WallFilled:
    """The wall of a forked record, with chance's choice of the tiles that it never showed."""
    assert state.dealt is not None
    layout = (*[tile for hand in state.dealt.hands for tile in hand], *state.wall)
    return WallFilled(filled(state.rules, layout, chance)[DEALT:])


def _layout(state: State, dealer: int, chance: Chance) -> tuple[Any, ...]:
    """The next hand's tiles: from the setup, or else its source's seed, or else chance."""
    arranged, number, rules = state.arranged, state.hand_number, state.rules
    if arranged is not None:
        listed = arranged.layouts[number] if number < len(arranged.layouts) else None
        if listed is not None:
            return filled(rules, listed, chance) if chance.seeded else listed
        if arranged.source_seed is not None:
            return tenhou_layout(arranged.source_seed, number, dealer, rules.red_fives)
    if not chance.seeded:
        raise PaipuError(f"this game has no seed, so its setup must give hand {number + 1}")
    return tuple(chance.shuffle(full_set(rules.red_fives)))
