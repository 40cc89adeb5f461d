"""Finds a game's bots by name, and holds the one that plays every game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from paipu._arguments import checked_number
from paipu._backend import BACKEND
from paipu._errors import PaipuError
from paipu._ext.core.bot_random import BotRandom
from paipu._words import quoted
from paipu.core.loading import registry
from paipu.core.model.events import Event
from paipu.core.model.fairness import Seed, bot_seed, seed_bytes
from paipu.core.model.game import Game
from paipu.core.model.hooks.bots import Bot, BotMaker
from paipu.core.model.hooks.search import MOST_EFFORT


class RandomBot:
    """Takes any legal action, each as often as the next."""

    def __init__(self, seed: int) -> None:
        self.rng = BotRandom(seed)

    def choose(self, view: Any, legal: Sequence[Any]) -> Any:
        if not legal:
            raise PaipuError("there is no legal action to choose from")
        return legal[self.rng.below(len(legal))]


def bots_of(game: Game) -> Mapping[str, BotMaker]:
    return {"random": RandomBot, **game.bots()}


def bot_maker(game: Game, name: str) -> BotMaker:
    makers = bots_of(game)
    if not isinstance(name, str) or name not in makers:
        raise PaipuError(f"{game.name} has no bot {quoted(name)}; it has: {', '.join(makers)}")
    return makers[name]


def tuned_maker(game: Game, name: str, effort: int | None = None) -> BotMaker:
    """Also reads `search@500` as `search` with that effort, which a server's guests may not ask."""
    if isinstance(name, str) and "@" in name and effort is None:
        name, _, digits = name.partition("@")
        if not (digits.isdecimal() and len(digits) < 16):
            raise PaipuError(f"the effort after @ must be a whole number, not {quoted(digits)}")
        effort = int(digits)
    maker: Callable[..., Bot] = bot_maker(game, name)
    if effort is None:
        return maker
    if not hasattr(maker, "usual_effort"):
        raise PaipuError(f"the bot {quoted(name)} takes no effort")
    return partial(maker, effort=checked_number(effort, "effort", 1, MOST_EFFORT))


def quick_bots(game: Game) -> list[str]:
    """The game's own bots that answer at once, and then `random`."""
    quick = [name for name, make in game.bots().items() if not getattr(make(0), "slow", False)]
    return [*quick, "random"]


def best_bot(game: Game) -> str:
    """The one that gives hints. Without the compiled rules, a search would keep people waiting."""
    usable = bots_of(game) if BACKEND == "compiled" else quick_bots(game)
    return next((name for name in ("search", "rule") if name in usable), quick_bots(game)[0])


def consult(bot: Any, seen: Iterable[Event], view: Any, legal: Sequence[Any]) -> Any:
    """A bot's choice, once it has been shown the events that it missed."""
    if hasattr(bot, "observe"):
        for event in seen:
            bot.observe(event)
    return bot.choose(view, legal)


def bot(game: str | Game, name: str, seed: Seed | None = None, *, effort: int | None = None) -> Bot:
    """One of a game's bots. With a seed, it makes the same choices every time."""
    return tuned_maker(registry.game(game), name, effort)(bot_seed(seed_bytes(seed)))
