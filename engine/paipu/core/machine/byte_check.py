"""Shows that a log is sound by making its bytes again, which is quicker than comparing events.

Only the first event of each step is decoded, since the machine makes the others. This cannot say
what is wrong with a log, so whatever it does not confirm is left to the `Referee`. So are all games
but paipu's own, whose tests show that any event that their rules make can be read back.
"""

from paipu._ext.core.event_decoder import EventCursor
from paipu.core.loading import registry
from paipu.core.loading.checked_class import as_given
from paipu.core.machine.machine import Machine
from paipu.core.machine.referee import opening_problem
from paipu.core.model.events import Marked, Opened, Revealed, Sat
from paipu.core.storage.codec import CLOSING, CLOSING_SIZE, cursor_over, encode_events


def is_made_again(stored: bytes, count: int, opened: Opened, digest: bytes) -> bool:
    """Whether these `count` events are just what a table writes for a game played to its end."""
    if opened.seed is None or not stored.endswith(CLOSING + digest):
        return False
    try:
        game = registry.game(opened.game, opened.version)
        if as_given(game) is not game or opening_problem(opened) is not None:
            return False
        machine = Machine(game, opened)
        machine.unwatched = True
        cursor = cursor_over(game, stored)
        while not machine.ended:
            if not _take_step(machine, cursor):
                return False
        made = encode_events(machine.events, game)
        return len(machine.events) + 1 == count and made == stored[:-CLOSING_SIZE]
    except Exception:  # a game's code need not foresee forged events
        return False


def _take_step(machine: Machine, cursor: EventCursor) -> bool:
    place, mark = len(machine.events), None
    event, named = cursor.read_at(place)
    if type(event) is Marked:
        mark = event
        event, named = cursor.read_at(place + 1)
    if named is not None:
        machine.take(named[0], named[1], mark)
    elif type(event) is Sat:
        machine.sit(event, mark)
    elif type(event) is Revealed:
        machine.reveal(event, mark)
    else:
        return False
    return True
