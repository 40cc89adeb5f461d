"""Laws of actions: which are accepted, what they do to the pieces, and their words."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from paipu._errors import IllegalAction
from paipu.core.model.events import CORE_TYPES
from paipu.testing.checked_game import SAMPLE_SIZE, CheckedGame, Violation

_NONSENSE = ("", " ", "?", "-1", "²", "9" * 30, "\x00")


def act_accepts_exactly_what_legal_lists(checked: CheckedGame) -> None:
    table = checked.table
    if not checked.actions and any(checked.game.action_of((event,)) for event in checked.events):
        raise Violation("action_of names an action among the opening events")
    if checked.game.to_act(checked.game.initial(table.rules)):
        raise Violation("to_act names a seat before the deal")
    lists = [table.legal(seat) for seat in range(table.seats)]
    for seat, legal in enumerate(lists):
        if bool(legal) != (seat in table.to_act):
            raise Violation(f"to_act is {table.to_act}, yet seat {seat} has {len(legal)} actions")
        if len(set(legal)) != len(legal):
            raise Violation(f"legal lists an action twice for seat {seat}")
        checked.listed.update(dict.fromkeys(legal))
        for action in checked.sample(legal, SAMPLE_SIZE):
            _require_accepted(checked, seat, action)
    known = list(checked.listed)
    for seat, legal in enumerate(lists):
        allowed = set(legal)
        for action in checked.sample(known, 2 * SAMPLE_SIZE if legal else 1):
            if action not in allowed and _accepted_as(checked, seat, action) is not None:
                raise Violation(f"seat {seat} may «{action}», which legal does not list")
        # Text may be a short way to say a listed action, so it is judged by what it comes to.
        for text in _near_misses(checked, legal):
            action = _accepted_as(checked, seat, text)
            if action is not None and action not in allowed:
                raise Violation(f"seat {seat} may «{text}», which legal does not list")


def _require_accepted(checked: CheckedGame, seat: int, action: Any) -> None:
    try:
        events = checked.table.copy().act(seat, action)
    except IllegalAction as refusal:
        raise Violation(
            f"legal lists «{action}» for seat {seat}, but decide refuses it: {refusal}"
        ) from None
    except Exception as error:
        raise Violation(f"seat {seat}'s «{action}» is listed, but raises {error!r}") from error
    named = [checked.game.action_of((event,)) for event in events if type(event) not in CORE_TYPES]
    if not named or named[0] != (seat, action) or any(named[1:]):
        raise Violation(
            f"of the events for seat {seat}'s «{action}», action_of must name that action for "
            f"the first and give None for the rest, but it gives {named}"
        )


def _accepted_as(checked: CheckedGame, seat: int, action: Any) -> Any:
    """The action that the log would name; `None` if it is refused."""
    table = checked.table.copy()
    try:
        events = table.act(seat, action)
    except IllegalAction:
        if table.state != checked.states[-1] or len(table.events) != len(checked.table.events):
            raise Violation(f"refusing seat {seat}'s «{action}» changes the game") from None
        return None
    except Exception as error:
        raise Violation(f"seat {seat}'s {action!r} raises {error!r}, not IllegalAction") from error
    named = checked.game.action_of(events[:1])
    return action if named is None else named[1]


def _near_misses(checked: CheckedGame, legal: tuple[Any, ...]) -> Iterator[str]:
    """The text of legal actions with a number one out, or cut short; and text that is none."""
    for action in (*legal[:1], *checked.sample(legal, 1), *legal[-1:]):
        text = str(action)
        yield text[:-1]
        for number in re.finditer(r"[0-9]+", text):
            for step in (-1, 1):
                yield f"{text[: number.start()]}{int(number[0]) + step}{text[number.end() :]}"
    if legal and not checked.actions:
        yield from _NONSENSE


def action_text_parses_back(checked: CheckedGame) -> None:
    game = checked.game
    terminal = game.terminal()
    for seat in checked.table.to_act:
        for action in checked.sample(checked.table.legal(seat), SAMPLE_SIZE):
            labels = [terminal.label(action, lang) for lang in ("en", "zh")]
            for text in dict.fromkeys([str(action), game.notation(action), *labels]):
                parsed = None
                with suppress(IllegalAction):
                    parsed = game.parse(text)
                if parsed != action:
                    raise Violation(f"{action!r} is written «{text}», which is read as {parsed!r}")


def the_default_action_is_legal(checked: CheckedGame) -> None:
    for seat in checked.table.to_act:
        action = checked.game.default_action(checked.table.state, seat)
        if action not in checked.table.legal(seat):
            raise Violation(f"default_action gives seat {seat} «{action}»")


def events_are_described_in_both_languages(checked: CheckedGame) -> None:
    game = checked.game
    shown = [game.redact(event, seat) for event in checked.events for seat in checked.viewers]
    for event in dict.fromkeys([*checked.events, *filter(None, shown)]):
        for names in ((), checked.table.players):
            english, chinese = game.describe(event, "en", names), game.describe(event, "zh", names)
            if not isinstance(english, str) or not isinstance(chinese, str):
                raise Violation(f"describe gives no text for {event!r}")
            if english == chinese == "" and not _names_an_action(checked, event):
                continue
            # A game with no Chinese title makes no claim to speak Chinese.
            if not english or not chinese or (english == chinese and "zh" in game.titles):
                raise Violation(f"{event!r} is «{english}» in English and «{chinese}» in Chinese")


def _names_an_action(checked: CheckedGame, event: Any) -> bool:
    return bool(checked.actions) and event is checked.events[0]


def pieces_are_conserved(checked: CheckedGame) -> None:
    dealt = Counter(checked.game.pieces(checked.states[0]))
    now = Counter(checked.game.pieces(checked.table.state))
    if now != dealt:
        lost, gained = list((dealt - now).elements()), list((now - dealt).elements())
        raise Violation(f"since the deal, these are lost: {lost}; and these are new: {gained}")
