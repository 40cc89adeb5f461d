"""The one resolver, through which spells, triggers, keywords, powers and fights all go.

Each effect sees the state that the last one left. Whatever is at 0 health is dead, and later
effects pass it by.
"""

from typing import Any

from paipu.games.duel.rules.cards import MOST_EVENTS, MOST_ROUNDS
from paipu.games.duel.rules.effects.effect import Effect
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.effects.parser import script_of
from paipu.games.duel.rules.effects.resolution import Resolution
from paipu.games.duel.rules.effects.targets import (
    ADJACENT,
    ENEMY_HERO,
    ENEMY_MINIONS,
    MY_HERO,
    MY_MINIONS,
    RANDOM,
    SELF,
)
from paipu.games.duel.rules.effects.verbs import damage
from paipu.games.duel.rules.events import Died, Picked, Stalled, Summoned, Triggered
from paipu.games.duel.rules.state import NOBODY, Character, Minion, Side


def run(resolution: Resolution, effect: Effect, source: Character, aim: Character | None) -> None:
    """`source` is the minion that has the effect, or else the hero of whoever plays it."""
    _run(resolution, effect, source, aim, source.keywords)


def strike(resolution: Resolution, striker: Minion, victim: Character) -> None:
    if striker.attack:
        damage(resolution, victim, striker.attack)
        _follow_damage(resolution, striker, striker.keywords)


def settle(resolution: Resolution, aim: Character | None) -> None:
    """The dead leave and triggers fire, round after round, until nothing more happens."""
    state, rounds = resolution.state, 0
    if state.dying:
        _remove_dead(resolution)
    if not state.has_effects:
        return
    while state.turn != NOBODY and resolution.pending:
        firing, resolution.pending, rounds = resolution.pending, [], rounds + 1
        for minion, trigger in firing:
            if state.turn == NOBODY:
                return
            if rounds > MOST_ROUNDS or state.events >= MOST_EVENTS:
                resolution.emit(state.side(state.turn), Stalled(state.turn))
                return
            _fire(resolution, minion, trigger, aim)
            if state.dying:
                _remove_dead(resolution)
    if state.turn != NOBODY and state.events >= MOST_EVENTS:
        resolution.emit(state.side(state.turn), Stalled(state.turn))


def _fire(resolution: Resolution, minion: Minion, trigger: Any, aim: Character | None) -> None:
    script = script_of(minion.effects)  # which is empty, if it has been silenced since
    effects = [effect for effect in script.effects if effect.trigger is trigger]
    lacks_target = trigger.event is Summoned and aim is None and script.aims
    if effects and not lacks_target and (minion.health or not trigger.of_owner):
        place = resolution.place_of(minion)
        resolution.emit(minion, Triggered(minion.seat, place, minion.card, trigger.name))
        for effect in effects:
            run(resolution, effect, minion, aim)


def _run(
    resolution: Resolution, effect: Effect, source: Character, aim: Any, keywords: tuple[str, ...]
) -> None:
    for who in (aim,) if effect.is_aimed else _targets(resolution, effect, source):
        if who.health and (type(who) is Minion or not effect.is_for_minions):
            effect.act(resolution, who, effect.value)
            _follow_damage(resolution, source, keywords)


def _follow_damage(resolution: Resolution, source: Character, keywords: tuple[str, ...]) -> None:
    """A minion's keywords act on whatever it damages. What they do sets off no keyword."""
    victim, resolution.victim = resolution.victim, None
    if victim is None:
        return
    for name in keywords:
        keyword = KEYWORDS[name]
        if keyword.on_damage:
            for effect in script_of(keyword.on_damage).effects:
                _run(resolution, effect, source, victim, ())


def _targets(resolution: Resolution, effect: Effect, source: Character) -> tuple[Any, ...]:
    found = _among(resolution, effect.among, source)
    if effect.which != RANDOM:
        return found
    living = [who for who in found if who.health]
    if not living:
        return ()
    picked = living[resolution.chance.below(len(living))]
    resolution.emit(picked, Picked(picked.seat, resolution.place_of(picked)))
    return (picked,)


def _among(resolution: Resolution, groups: int, source: Any) -> tuple[Any, ...]:
    """The source's own side comes first, and a hero before its minions."""
    mine, theirs = resolution.state.side(source.seat), resolution.state.side(1 - source.seat)
    found: tuple[Any, ...] = (mine,) if groups & MY_HERO else ()
    if groups & MY_MINIONS:
        found += mine.board
    if groups & SELF:
        found += (source,)
    if groups & ADJACENT:
        found += tuple(resolution.beside(source))
    if groups & ENEMY_HERO:
        found += (theirs,)
    if groups & ENEMY_MINIONS:
        found += theirs.board
    return found


def _remove_dead(resolution: Resolution) -> None:
    """They leave together, and their deathrattles follow in the order that they were summoned."""
    state = resolution.state
    queued = len(resolution.pending) if state.has_effects else 0
    _clear(resolution, state.side0)
    _clear(resolution, state.side1)
    if state.has_effects:
        resolution.order_since(queued)


def _clear(resolution: Resolution, side: Side) -> None:
    board = side.board
    for minion in board if resolution.state.has_effects else ():
        if not minion.health:
            resolution.neighbours[minion.id] = resolution.beside(minion)
    for minion in board:
        if not minion.health:
            resolution.emit(minion, Died(side.seat, resolution.place_of(minion), minion.card))
