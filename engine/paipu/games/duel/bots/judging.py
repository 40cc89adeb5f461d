"""Judges a move by the position that it leaves, so that no bot need know what a card does."""

from typing import Any

from paipu._ext.core.bot_random import BotRandom
from paipu._ext.core.chance import Chance
from paipu.games.duel.bots import material
from paipu.games.duel.bots.material import body_worth, ready_attack, taunting_health
from paipu.games.duel.bots.triggers import trigger_worth
from paipu.games.duel.rules.events import Picked
from paipu.games.duel.rules.state import BOTH, NOBODY, Side, State
from paipu.games.duel.rules.turns import act_in_place

_WIN = 10**8
_UNTRIED = -_WIN // 4
_CARD = material.CARD_WORTH
_LETHAL_BOARD = 300  # for minions that could kill a hero with their next attacks


class Style:
    """What a point of each is worth. Boards and hands are in the units of `material`."""

    def __init__(
        self,
        my_health: int,
        their_health: int,
        my_board: int,
        their_board: int,
        hands: int,
        always_attacks: bool = False,  # even at a loss
    ) -> None:
        self.my_health, self.their_health = my_health, their_health
        self.my_board, self.their_board = my_board, their_board
        self.hands, self.always_attacks = hands, always_attacks


class Judge:
    """Tries moves with chance of its own, `samples` times if they pick a target at random.

    A bot that wants varied moves sets `noise`, the most by which a gain is changed at random.
    Some pools make every try long, so a bot `allow`s only so many events. After that, no move
    seems to gain anything.
    """

    def __init__(self, seed: int, samples: int) -> None:
        self.rng = BotRandom(seed)
        self.chance = Chance(str(seed).encode())
        self.samples, self.noise = samples, 0
        self.tried: Any = None  # the position that `gain` last reached
        self.events_left = 0
        self._triggers: dict[str, int] = {}

    def allow(self, events: int) -> None:
        self.events_left = events

    def act(self, state: State, action: Any) -> tuple[Any, ...]:
        """Changes `state`."""
        events = act_in_place(state, state.turn, action, self.chance)
        self.events_left -= len(events)
        return events

    def after(self, state: State, action: Any) -> State:
        state = state.whole_copy()
        self.act(state, action)
        return state

    def gain(self, state: State, action: Any, style: Style, now: int) -> int:
        """`now` is the state's own value."""
        if self.events_left <= 0:
            self.tried = state
            return _UNTRIED
        total = count = 0
        while count < self.samples:
            tried = self.tried = state.whole_copy()
            events = self.act(tried, action)
            total += self.value(tried, state.turn, style)
            count += 1
            if self.events_left <= 0:
                break
            if count == 1 and not (self.samples > 1 and state.has_effects and is_random(events)):
                break
        return total // count - now + self.jitter()

    def jitter(self) -> int:
        return self.rng.below(2 * self.noise) - self.noise if self.noise else 0

    def value(self, state: State, seat: int, style: Style) -> int:
        if state.turn == NOBODY:
            return final_value(state, seat)
        mine, theirs = state.side(seat), state.side(1 - seat)
        value = style.my_health * mine.health - style.their_health * theirs.health
        value += style.my_board * self.board_worth(state, mine)
        value -= style.their_board * self.board_worth(state, theirs)
        ready = ready_attack(mine, state.turns)
        if state.has_effects:
            ready = max(ready - taunting_health(theirs), 0)
            threat = ready_attack(theirs, state.turns + 1) - taunting_health(mine)
            value += _LETHAL_BOARD * (3 * (ready >= theirs.health) - (threat >= mine.health))
            value += style.hands * _CARD * (len(mine.held) - len(theirs.held))
        return value + style.their_health // 2 * ready * style.always_attacks

    def board_worth(self, state: State, side: Side) -> int:
        total = 0
        for minion in side.board:
            total += body_worth(minion, state.turns)
        return total + self.triggers_worth(state, side) if state.has_effects else total

    def triggers_worth(self, state: State, side: Side) -> int:
        total = 0
        for minion in side.board:
            if minion.effects:
                worth = self._triggers.get(minion.effects)
                if worth is None:
                    worth = trigger_worth(minion.effects, state.rules)
                    self._triggers[minion.effects] = worth
                total += worth
        return total


def final_value(state: State, seat: int) -> int:
    """A draw is better only than a loss, since no style's values tell who is ahead."""
    if state.winner == BOTH:
        return -_WIN * 3 // 4
    return _WIN if state.winner == seat else -_WIN


def is_win(gain: int) -> bool:
    return gain > _WIN * 7 // 8


def risks_the_game(gain: int) -> bool:
    return gain < -_WIN // 8


def is_random(events: tuple[Any, ...]) -> bool:
    return Picked in map(type, events)
