"""Makes command-line options of the flags that a game offers."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import click

from paipu._errors import PaipuError
from paipu.core.loading import registry

GivenFlags = Mapping[str, str | bool | tuple[str, ...]]  # a tuple has a value for each seat


class GameCommand(click.Command):
    """A command to which a game may add options. Its function gets those given as `flags`."""

    def for_game_in(self, arguments: list[str]) -> click.Command:
        """This command, with the options of the game that `arguments` name."""
        added = self._added_options(arguments)

        def callback(**values: Any) -> Any:
            flags = {name: values.pop(option.name) for name, option in added.items()}
            given = {
                name: value[0] if isinstance(value, tuple) and len(value) == 1 else value
                for name, value in flags.items()
                if value not in (None, False, ())
            }
            return click.get_current_context().invoke(self, **values, flags=given)

        params = [*self.params, *added.values()]
        return click.Command(self.name, callback=callback, params=params, help=self.help)

    def _added_options(self, arguments: list[str]) -> dict[str, click.Option]:
        game = _game_named(arguments)
        return {} if game is None else self._options_of(game)

    def _options_of(self, game: str, prefix: str = "flag") -> dict[str, click.Option]:
        own = [word.lstrip("-") for each in self.params for word in (each.name, *each.opts)]
        options: dict[str, click.Option] = {}
        for number, flag in enumerate(registry.game(game).terminal().flags):
            if self.name not in flag.commands:
                continue
            if flag.name in ("help", *own, *options):
                problem = f"paipu {self.name} already uses that name"
                raise PaipuError(f"the game {game} cannot add the option --{flag.name}: {problem}")
            # With `is_flag=False`, Click would let the value be left out.
            valued = {"metavar": flag.metavar, "multiple": flag.by_seat}
            kind: Any = {"is_flag": True} if flag.metavar is None else valued
            names = [f"--{flag.name}", f"{prefix}_{number}"]
            options[flag.name] = click.Option(names, help=flag.help, **kind)
        return options


class AllGamesCommand(GameCommand):
    """A command that names no one game, and so has the options that any of them adds."""

    def _added_options(self, arguments: list[str]) -> dict[str, click.Option]:
        options: dict[str, click.Option] = {}
        for number, game in enumerate(registry.game_names()):
            with suppress(Exception):  # a plug-in may raise anything, and must not stop the rest
                options = self._options_of(game, f"flag_{number}") | options
        return options


def _game_named(arguments: list[str]) -> str | None:
    names = registry.game_names()
    # A word straight after an option may be that option's value, so it comes last.
    found = [
        (before.startswith("-"), place)
        for place, (before, word) in enumerate(zip(["", *arguments], arguments, strict=False))
        if word in names
    ]
    return arguments[min(found)[1]] if found else None
