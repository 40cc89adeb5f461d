"""`paipu.env` and `paipu.batch`, which import PettingZoo and NumPy only when they are called."""

from typing import TYPE_CHECKING, Any

from paipu.core.model.fairness import Seed
from paipu.core.model.game import Game
from paipu.log.sources import FilePath

if TYPE_CHECKING:
    from paipu.arena.environment import Environment
    from paipu.arena.game_batch import Batch


def env(
    game: str | Game,
    *,
    rules: Any = None,
    options: Any = None,
    setup: Any = None,
    encoder: str = "view",
    log: FilePath | None = None,
    render_mode: str | None = None,
) -> "Environment":
    """A game as a PettingZoo AEC environment. Each finished episode is added to `log`."""
    from paipu.arena.environment import Environment

    return Environment(
        game,
        rules=rules,
        options=options,
        setup=setup,
        encoder=encoder,
        log=log,
        render_mode=render_mode,
    )


def batch(
    game: str | Game,
    size: int,
    *,
    rules: Any = None,
    options: Any = None,
    setup: Any = None,
    encoder: str = "view",
    seed: Seed | None = None,
    log: FilePath | None = None,
) -> "Batch":
    """`size` games that are stepped together through NumPy arrays, and dealt again as they end."""
    from paipu.arena.game_batch import Batch

    return Batch(
        game, size, rules=rules, options=options, setup=setup, encoder=encoder, seed=seed, log=log
    )
