"""What people leave out of a record: the passes of those who did not double."""

from collections.abc import Sequence
from typing import Any

from paipu.games.doudizhu.rules.actions import PASS, Play
from paipu.games.doudizhu.rules.house.actions import Show
from paipu.games.doudizhu.rules.state import State


def spelled_out(state: State, seat: int | None, action: Any) -> Sequence[tuple[int | None, Any]]:
    if action is None:
        return []
    silent = state.to_double if isinstance(action, (Play, Show)) else ()
    return [*[(each, PASS) for each in silent], (seat, action)]
