"""The one resolver, through which spells, triggers, keywords, powers and fights all go.

Each effect sees the state that the last one left. Whatever is at 0 health is dead, and later
effects pass it by.
"""

from typing import Any

from paipu.games.duel.rules.cards import MOST_EVENTS, MOST_ROUNDS
from paipu.games.duel.rules.effects.keywords import KEYWORDS
from paipu.games.duel.rules.effects.parser import script_of
from paipu.games.duel.rules.effects.resolution import Resolution
from paipu.games.duel.rules.effects.targets import (
    ADJACENT,
    CHOSEN,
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


def run(resolution: Resolution, effect: Any, source: Character, aim: Character | None) -> None:
    """`source` is the minion that has the effect, or else the hero of whoever plays it."""
    for who in _targets(resolution, effect, source, aim):
        if who.health:
            effect.verb.act(resolution, who, effect.value)
            _follow_hits(resolution, source)


def strike(resolution: Resolution, striker: Minion, victim: Character) -> None:
    if striker.attack:
        damage(resolution, victim, striker.attack)
        _follow_hits(resolution, striker)


def settle(resolution: Resolution, aim: Character | None) -> None:
    """The dead leave and triggers fire, round after round, until nothing more happens."""
    state, rounds = resolution.state, 0
    _remove_dead(resolution)
    if not state.has_effects:
        return
    while state.turn != NOBODY and (firing := _due(resolution)):
        rounds += 1
        for minion, trigger in firing:
            if state.turn == NOBODY:
                return
            if rounds > MOST_ROUNDS or state.events >= MOST_EVENTS:
                resolution.emit(Stalled(state.turn))
                return
            _fire(resolution, minion, trigger, aim)
            _remove_dead(resolution)
    if state.turn != NOBODY and state.events >= MOST_EVENTS:
        resolution.emit(Stalled(state.turn))


def _due(resolution: Resolution) -> list[tuple[Minion, Any]]:
    """Takes the next round's triggers from the queue."""
    due = [each for each in resolution.pending if _effects_on(each[0], each[1])]
    resolution.pending.clear()
    return due


def _effects_on(minion: Minion, trigger: Any) -> list[Any]:
    return [effect for effect in script_of(minion.effects).effects if effect.trigger is trigger]


def _fire(resolution: Resolution, minion: Minion, trigger: Any, aim: Character | None) -> None:
    effects = _effects_on(minion, trigger)  # none, if it has been silenced since
    lacks_target = trigger.event is Summoned and aim is None and script_of(minion.effects).aims
    if effects and not lacks_target and (minion.health or not trigger.of_owner):
        place = resolution.place_of(minion)
        resolution.emit(Triggered(minion.seat, place, minion.card, trigger.name))
        for effect in effects:
            run(resolution, effect, minion, aim)


def _follow_hits(resolution: Resolution, source: Character) -> None:
    """A minion's keywords act on whatever it damages. What they do sets off no keyword."""
    if not resolution.hits:
        return
    victim = resolution.hits.pop()
    for name in source.keywords:
        keyword = KEYWORDS[name]
        for effect in script_of(keyword.on_damage).effects if keyword.on_damage else ():
            for who in _targets(resolution, effect, source, victim):
                if who.health:
                    effect.verb.act(resolution, who, effect.value)
            resolution.hits.clear()


def _targets(
    resolution: Resolution, effect: Any, source: Character, aim: Character | None
) -> list[Any]:
    target = effect.target
    if target is None:
        return [resolution.state.side(source.seat)]
    found: list[Any] = [aim] if target.which == CHOSEN else _among(resolution, target.among, source)
    if effect.verb.on == "minions":
        found = [who for who in found if type(who) is Minion]
    if target.which != RANDOM:
        return found
    living = [who for who in found if who.health]
    if not living:
        return []
    picked = living[resolution.chance.below(len(living))]
    resolution.emit(Picked(picked.seat, resolution.place_of(picked)))
    return [picked]


def _among(resolution: Resolution, groups: int, source: Any) -> list[Any]:
    """The source's own side comes first, and a hero before its minions."""
    mine, theirs = resolution.state.side(source.seat), resolution.state.side(1 - source.seat)
    found: list[Any] = []
    if groups & MY_HERO:
        found.append(mine)
    if groups & MY_MINIONS:
        found.extend(mine.board)
    if groups & SELF:
        found.append(source)
    if groups & ADJACENT:
        found.extend(resolution.beside(source))
    if groups & ENEMY_HERO:
        found.append(theirs)
    if groups & ENEMY_MINIONS:
        found.extend(theirs.board)
    return found


def _remove_dead(resolution: Resolution) -> None:
    """They leave together, and their deathrattles follow in the order that they were summoned."""
    state = resolution.state
    if not state.side0.has_dead() and not state.side1.has_dead():
        return
    queued = len(resolution.pending) if state.has_effects else 0
    _clear(resolution, state.side0)
    _clear(resolution, state.side1)
    if state.has_effects:
        resolution.pending[queued:] = sorted(resolution.pending[queued:], key=_summoned_first)


def _clear(resolution: Resolution, side: Side) -> None:
    board = side.board
    for minion in board if resolution.state.has_effects else ():
        if not minion.health:
            resolution.neighbours[minion.id] = resolution.beside(minion)
    for minion in board:
        if not minion.health:
            resolution.emit_about(minion, Died(side.seat, resolution.place_of(minion), minion.card))


def _summoned_first(queued: tuple[Minion, Any]) -> int:
    return queued[0].id
