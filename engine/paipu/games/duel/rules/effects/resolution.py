"""One action as it resolves: its events so far, the state that they leave, and what is to come."""

from typing import Any

from paipu._ext.core.chance import Chance
from paipu.games.duel.rules.cards import HERO
from paipu.games.duel.rules.effects.triggers import TRIGGERS_ON
from paipu.games.duel.rules.reducer import apply_to_side
from paipu.games.duel.rules.state import Character, Minion, Side, State


class Resolution:
    """Minions are held as objects, so each keeps its identity as places shift."""

    state: State
    chance: Chance
    events: list[Any]
    pending: list[tuple[Minion, Any]]  # each with the trigger that is to fire
    victim: Character | None  # just damaged, for the keywords of whatever damaged it
    neighbours: dict[int, list[Minion]]  # that each dead minion had, by its id

    def emit(self, who: Character, event: Any) -> None:
        """`who` is the minion that the event happens to, or else the hero of its seat."""
        self.events.append(event)
        side = self.state.side1 if who.seat else self.state.side0
        apply_to_side(self.state, side, event)
        if self.state.has_effects:
            for trigger in TRIGGERS_ON.get(type(event), ()):
                self._queue(trigger, side, who, event)

    def _queue(self, trigger: Any, side: Side, who: Character, event: Any) -> None:
        subjects: tuple[Any, ...] = side.board
        if not trigger.of_owner:
            subjects = (side.at(event.place) if who is side else who,)  # one may just have arrived
        queued = len(self.pending)
        for subject in subjects:
            if type(subject) is Minion and subject.effects and trigger.name in subject.effects:
                self.pending.append((subject, trigger))
        self.order_since(queued)

    def order_since(self, queued: int) -> None:
        """Triggers that are set off together fire in the order that their minions arrived."""
        if len(self.pending) > queued + 1:
            self.pending[queued:] = sorted(self.pending[queued:], key=_arrival)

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
    resolution.events, resolution.victim = [], None
    if state.has_effects:
        resolution.pending, resolution.neighbours = [], {}
    return resolution


def _arrival(queued: tuple[Minion, Any]) -> int:
    return queued[0].id
