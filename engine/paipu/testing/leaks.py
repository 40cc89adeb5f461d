"""Laws of hidden information.

A game says what is secret through its two `disguise` hooks. Without them, `view` and `redact`
are still compared with each other. That finds a leak in either one, but not the same leak in both.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from paipu.core.loading.game_checks import overrides
from paipu.core.model.events import Event
from paipu.core.model.game import Game
from paipu.core.model.json_data import to_data
from paipu.testing.checked_game import CheckedGame, Violation, difference, viewer_name

_SWAPS = 40
Path = tuple[str | int, ...]


def views_keep_secrets(checked: CheckedGame) -> None:
    state = checked.table.state
    for seat in checked.viewers:
        other = checked.game.disguise_state(state, seat, checked.chance())
        if state != checked.states[-1]:
            raise Violation("disguise_state changes the state that it is given")
        if other != state:
            checked.disguised.add("disguise_state")
            if change := _visible_difference(checked.game, state, other, seat):
                raise Violation(
                    f"when only what is hidden from {viewer_name(seat)} changes, {change}"
                )


def redacted_events_keep_secrets(checked: CheckedGame) -> None:
    game = checked.game
    for event in checked.events:
        for seat in checked.viewers:
            other = game.disguise_event(event, seat, checked.chance())
            if other != event:
                checked.disguised.add("disguise_event")
                shown = game.redact(event, seat)
                instead = None if other is None else game.redact(other, seat)
                if not _alike(shown, instead):
                    raise Violation(
                        f"when only what is hidden from {viewer_name(seat)} changes, redact shows "
                        f"it another {type(event).__name__}: {difference(shown, instead)}"
                    )


def views_and_events_keep_the_same_secrets(checked: CheckedGame) -> None:
    _compare_other_steps(checked)
    hooked = overrides(checked.game, "disguise_state") and overrides(checked.game, "disguise_event")
    if not hooked and not checked.actions:
        state = checked.before
        for event in checked.events:
            for other in _with_cards_swapped(checked, event):
                _compare_deals(checked, state, event, other)
            state = checked.game.apply(state, event)


def _compare_other_steps(checked: CheckedGame) -> None:
    """If two steps show a seat the same events, it must have the same view after either."""
    if not checked.actions:
        return
    game, before, actor = checked.game, checked.before, checked.actions[-1][0]
    steps: list[Sequence[Event]] = [()]
    for action in checked.sample(game.legal(before, actor), 2):
        steps.append(game.decide(before, actor, action, checked.chance()))
    for events in steps:
        other = before
        for event in events:
            other = game.apply(other, event)
        if other == checked.table.state:
            continue
        for seat in checked.viewers:
            same_events = _seen(game, events, seat) == _seen(game, checked.events, seat)
            if same_events and (
                change := _visible_difference(game, checked.table.state, other, seat)
            ):
                raise Violation(
                    f"redact hides what the last step did from {viewer_name(seat)}, yet {change}"
                )


def _compare_deals(checked: CheckedGame, state: Any, event: Event, other: Event) -> None:
    game = checked.game
    one = game.apply(state, event)
    try:
        two = game.apply(state, other)
        change = {seat: _visible_difference(game, one, two, seat) for seat in checked.viewers}
    except Exception:
        return  # the swap made an event that no game could have
    swap = f"when two cards change places in {type(event).__name__}"
    for seat in checked.viewers:
        shown, instead = game.redact(event, seat), game.redact(other, seat)
        if change[seat] and shown == instead:
            raise Violation(f"{swap}, redact hides it from {viewer_name(seat)}, yet {change[seat]}")
        if not change[seat] and shown != instead and any(change.values()):
            raise Violation(
                f"{swap}, the view hides it from {viewer_name(seat)}, yet redact shows it: "
                f"{difference(shown, instead)}"
            )


def _seen(game: Game, events: Sequence[Event], seat: int | None) -> list[Event]:
    return [shown for event in events if (shown := game.redact(event, seat)) is not None]


def _visible_difference(game: Game, one: Any, other: Any, seat: int | None) -> str:
    """How a seat can tell two states apart; `""` if it cannot."""
    first, second = game.view(one, seat), game.view(other, seat)
    if not _alike(first, second):
        return f"its view changes: {difference(first, second)}"
    if seat is not None and game.legal(one, seat) != game.legal(other, seat):
        change = difference(game.legal(one, seat), game.legal(other, seat))
        return f"its legal actions change: {change}"
    return ""


def _alike(one: Any, other: Any) -> bool:
    # A value's own equality may overlook a field that is sent all the same.
    return bool(one == other and to_data(one) == to_data(other))


def _with_cards_swapped(checked: CheckedGame, event: Event) -> Iterator[Event]:
    """A card is taken to be anything in a tuple that is not itself a tuple."""
    cards = dict(_cards_in(event, ()))
    chance, places = checked.chance(), list(cards)
    for _ in range(_SWAPS if places else 0):
        here, there = places[chance.below(len(places))], places[chance.below(len(places))]
        if type(cards[here]) is type(cards[there]) and cards[here] != cards[there]:
            yield _put(_put(event, here, cards[there]), there, cards[here])


def _cards_in(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, Event):
        for name in value.__struct_fields__:
            if type(field := getattr(value, name)) is tuple:
                yield from _cards_in(field, (name,))
    elif type(value) is tuple:
        for place, item in enumerate(value):
            yield from _cards_in(item, (*path, place))
    else:
        yield path, value


def _put(value: Any, path: Path, card: Any) -> Any:
    if not path:
        return card
    key = path[0]
    if isinstance(key, str):
        return msgspec.structs.replace(value, **{key: _put(getattr(value, key), path[1:], card)})
    return (*value[:key], _put(value[key], path[1:], card), *value[key + 1 :])
