"""One action as it resolves: its events so far, the state that they leave, and what is to come."""

from typing import Any

from paipu._ext.core.chance import Chance
from paipu.games.duel.rules.cards import HERO
from paipu.games.duel.rules.effects.triggers import TRIGGERS
from paipu.games.duel.rules.reducer import apply_in_place
from paipu.games.duel.rules.state import Character, Minion, State


class Resolution:
    """Minions are held as objects, so each keeps its identity as places shift."""

    state: State
    chance: Chance
    events: list[Any]
    pending: list[tuple[Minion, Any]]  # each with the trigger that is to fire
    hits: list[Character]  # damaged by the effect in hand, for its source's keywords
    neighbours: dict[int, list[Minion]]  # that each dead minion had, by its id

    def emit(self, event: Any) -> None:
        self.emit_about(None, event)

    def emit_about(self, minion: Minion | None, event: Any) -> None:
        """`minion` need only be given where the event takes it off the board."""
        self.events.append(event)
        apply_in_place(self.state, event)
        if self.state.has_effects:
            for trigger in TRIGGERS.values():
                if trigger.event is type(event):
                    self._queue(trigger, minion, event)

    def _queue(self, trigger: Any, minion: Minion | None, event: Any) -> None:
        side = self.state.side(event.seat)
        if trigger.of_owner:
            subjects = in_summoning_order(list(side.board))
        elif minion is None:
            subjects = [] if event.place == HERO else [side.minion(event.place)]
        else:
            subjects = [minion]
        for subject in subjects:
            if subject.effects:
                self.pending.append((subject, trigger))

    def place_of(self, who: Character) -> int:
        """`HERO` for a hero, and for a minion that has left the board."""
        place = HERO
        for minion in self.state.side(who.seat).board:
            place += 1
            if minion is who:
                return place
        return HERO

    def beside(self, minion: Minion) -> list[Minion]:
        place, board = self.place_of(minion), self.state.side(minion.seat).board
        if place == HERO:
            return self.neighbours[minion.id]
        return [*board[max(place - 2, 0) : place - 1], *board[place : place + 1]]


def new_resolution(state: State, chance: Chance) -> Resolution:
    """It changes `state`, which nobody else may have seen."""
    resolution = Resolution.__new__(Resolution)
    resolution.state, resolution.chance = state, chance
    resolution.events, resolution.hits = [], []
    if state.has_effects:
        resolution.pending, resolution.neighbours = [], {}
    return resolution


def in_summoning_order(minions: list[Minion]) -> list[Minion]:
    return sorted(minions, key=_id_of) if len(minions) > 1 else minions


def _id_of(minion: Minion) -> int:
    return minion.id
