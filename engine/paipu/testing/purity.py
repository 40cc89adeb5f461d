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
from paipu.testing.checked_game import SAMPLE_SIZE, CheckedGame, Violation, difference


def values_are_immutable_and_pickle(checked: CheckedGame) -> None:
    game, table = checked.game, checked.table
    for event in checked.events:
        if type(event) not in game.event_types:
            raise Violation(f"{type(event).__name__} is missing from event_types")
    _require_pickles(table.state)
    values = [table.rules, *checked.events]
    for seat in checked.viewers:
        values.append(table.view(seat))
        values += [game.redact(event, seat) for event in checked.events]
        if not checked.actions:
            values.append(game.view(game.initial(table.rules), seat))
    for seat in table.to_act:
        for action in checked.sample(table.legal(seat), 3):
            if not isinstance(action, Action):
                raise Violation(f"legal lists {action!r}, which is not a paipu.Action")
            values.append(action)
    for value in {id(value): value for value in values}.values():
        try:
            hash(value)
        except TypeError:
            raise Violation(f"{value!r:.300} can be changed: freeze it, and use tuples") from None
        _require_pickles(value)
        to_json(value)


def _require_pickles(value: Any) -> None:
    try:
        copy = pickle.loads(pickle.dumps(value))
    except Exception as error:
        raise Violation(f"a {type(value).__name__} cannot be pickled: {error}") from error
    if copy != value:
        raise Violation(f"a {type(value).__name__} does not equal its pickled copy")


def rules_leave_their_input_alone(checked: CheckedGame) -> None:
    state = copy.deepcopy(checked.before)
    for event in checked.events:
        kept = copy.deepcopy(state)
        after = checked.game.apply(state, event)
        if state != kept:
            change = difference(kept, state)
            raise Violation(f"apply changes the state that it is given, for {event!r}: {change}")
        state = after
    for name, call in _calls(checked):
        call()
        if checked.table.state != checked.states[-1]:
            raise Violation(f"{name} changes the state that it is given")
    # Later laws try these actions on copies of the table, which share its state.
    for seat in checked.table.to_act:
        for action in checked.sample(checked.table.legal(seat), SAMPLE_SIZE):
            with suppress(Exception):
                checked.table.copy().act(seat, action)
            if checked.table.state != checked.states[-1]:
                change = difference(checked.states[-1], checked.table.state)
                raise Violation(
                    f"decide or apply changes the state that it is given, for «{action}»: {change}"
                )


def only_the_given_chance_is_used(checked: CheckedGame) -> None:
    generator = random.getstate()
    calls = list(_calls(checked))
    calls.append(("apply", partial(_applied, checked)))
    if not checked.actions:
        calls.insert(0, ("start", lambda: checked.new_table().events))
    for name, call in calls:
        first, second = call(), call()
        if first != second:
            raise Violation(
                f"{name} gives two answers to one question; draw only on `chance`, never on "
                f"`random`, the clock or a counter: {difference(first, second)}"
            )
    if random.getstate() != generator:
        raise Violation("the rules draw on `random`; draw only on `chance`")


def _calls(checked: CheckedGame) -> Iterator[tuple[str, Callable[[], Any]]]:
    game, state = checked.game, checked.table.state
    yield "to_act", partial(game.to_act, state)
    yield "view", partial(game.view, state, len(checked.actions) % checked.table.seats)
    if checked.table.over:
        yield "scores", partial(game.scores, state)
    for seat in checked.table.to_act:
        yield "legal", partial(game.legal, state, seat)
        for action in checked.sample(game.legal(state, seat), 3):
            yield "decide", partial(_decided, checked, seat, action)


def _decided(checked: CheckedGame, seat: int, action: Any) -> Any:
    try:
        return checked.game.decide(checked.table.state, seat, action, checked.chance(0))
    except Exception as error:
        return type(error)  # refusing a listed action is another law's business


def _applied(checked: CheckedGame) -> Any:
    state = checked.before
    for event in checked.events:
        state = checked.game.apply(state, event)
    return state
