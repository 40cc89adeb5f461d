"""Laws of pure functions and immutable values."""

import copy
import pickle
import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from paipu.core.model.events import Action
from paipu.core.model.json_data import to_json
from paipu.testing.checked_game import SAMPLE, Trial, Violation, difference


def values_are_immutable_and_pickle(trial: Trial) -> None:
    game, table = trial.game, trial.table
    for event in trial.events:
        if type(event) not in game.event_types:
            raise Violation(f"{type(event).__name__} is missing from event_types")
    _demand_pickles(table.state)
    values = [table.rules, *trial.events]
    for seat in trial.watchers:
        values.append(table.view(seat))
        values += [game.redact(event, seat) for event in trial.events]
        if not trial.actions:
            values.append(game.view(game.initial(table.rules), seat))
    for seat in table.to_act:
        for action in trial.some(table.legal(seat), 3):
            if not isinstance(action, Action):
                raise Violation(f"legal lists {action!r}, which is not a paipu.Action")
            values.append(action)
    for value in {id(value): value for value in values}.values():
        try:
            hash(value)
        except TypeError:
            raise Violation(f"{value!r:.300} can be changed: freeze it, and use tuples") from None
        _demand_pickles(value)
        to_json(value)


def _demand_pickles(value: Any) -> None:
    try:
        copy = pickle.loads(pickle.dumps(value))
    except Exception as error:
        raise Violation(f"a {type(value).__name__} cannot be pickled: {error}") from error
    if copy != value:
        raise Violation(f"a {type(value).__name__} does not equal its pickled copy")


def rules_leave_their_input_alone(trial: Trial) -> None:
    state = copy.deepcopy(trial.before)
    for event in trial.events:
        kept = copy.deepcopy(state)
        after = trial.game.apply(state, event)
        if state != kept:
            change = difference(kept, state)
            raise Violation(f"apply changes the state that it is given, for {event!r}: {change}")
        state = after
    for name, ask in _questions(trial):
        ask()
        if trial.table.state != trial.states[-1]:
            raise Violation(f"{name} changes the state that it is given")
    # Later laws try these actions on copies of the table, which share its state.
    for seat in trial.table.to_act:
        for action in trial.some(trial.table.legal(seat), SAMPLE):
            with suppress(Exception):
                trial.table.copy().act(seat, action)
            if trial.table.state != trial.states[-1]:
                change = difference(trial.states[-1], trial.table.state)
                raise Violation(
                    f"decide or apply changes the state that it is given, for «{action}»: {change}"
                )


def only_the_given_chance_is_used(trial: Trial) -> None:
    generator = random.getstate()
    questions = list(_questions(trial))
    questions.append(("apply", partial(_applied, trial)))
    if not trial.actions:
        questions.insert(0, ("start", lambda: trial.new_table().events))
    for name, ask in questions:
        first, second = ask(), ask()
        if first != second:
            raise Violation(
                f"{name} gives two answers to one question; draw only on `chance`, never on "
                f"`random`, the clock or a counter: {difference(first, second)}"
            )
    if random.getstate() != generator:
        raise Violation("the rules draw on `random`; draw only on `chance`")


def _questions(trial: Trial) -> Iterator[tuple[str, Callable[[], Any]]]:
    game, state = trial.game, trial.table.state
    yield "to_act", partial(game.to_act, state)
    yield "view", partial(game.view, state, len(trial.actions) % trial.table.seats)
    if trial.table.over:
        yield "scores", partial(game.scores, state)
    for seat in trial.table.to_act:
        yield "legal", partial(game.legal, state, seat)
        for action in trial.some(game.legal(state, seat), 3):
            yield "decide", partial(_decided, trial, seat, action)


def _decided(trial: Trial, seat: int, action: Any) -> Any:
    try:
        return trial.game.decide(trial.table.state, seat, action, trial.chance(0))
    except Exception as error:
        return type(error)  # refusing a listed action is another law's business


def _applied(trial: Trial) -> Any:
    state = trial.before
    for event in trial.events:
        state = trial.game.apply(state, event)
    return state
