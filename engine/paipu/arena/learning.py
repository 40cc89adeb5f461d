"""`paipu.env`, which imports PettingZoo only when it is called."""

from typing import TYPE_CHECKING, Any

from paipu.core.model.game import Game
from paipu.log.sources import FilePath

if TYPE_CHECKING:
    from paipu.arena.environment import Environment


def env(
    game: str | Game,
    *,
    rules: Any = None,
    options: Any = None,
    log: FilePath | None = None,
    render_mode: str | None = None,
) -> "Environment":
    """A game as a PettingZoo AEC environment. Each finished episode is added to `log`."""
    from paipu.arena.environment import Environment

    return Environment(game, rules=rules, options=options, log=log, render_mode=render_mode)
