"""Makes command-line options of the flags that a game offers."""

from inspect import Parameter
from typing import Annotated, Any

import typer

from paipu._errors import PaipuError
from paipu.core.model import registry


def game_flags(command: str, own: list[Parameter], arguments: list[str]) -> dict[str, Parameter]:
    """By flag name, a parameter for each flag that the game in `arguments` adds to `command`."""
    name = _game_named(arguments)
    if name is None:
        return {}
    taken = {"help", *(word for parameter in own for word in _names_of(parameter))}
    parameters: dict[str, Parameter] = {}
    for number, flag in enumerate(registry.game(name).terminal().flags):
        if command in flag.commands:
            if flag.name in taken or flag.name in parameters:
                problem = f"paipu {command} already uses that name"
                raise PaipuError(f"the game {name} cannot add the option --{flag.name}: {problem}")
            option = typer.Option(f"--{flag.name}", help=flag.help, metavar=flag.metavar)
            kind: Any = bool if flag.metavar is None else str | None
            parameters[flag.name] = Parameter(
                f"flag_{number}",
                Parameter.KEYWORD_ONLY,
                default=False if flag.metavar is None else None,
                annotation=Annotated[kind, option],
            )
    return parameters


def _names_of(parameter: Parameter) -> list[str]:
    """Its name in Python, and on the command line. Typer keeps the first of those as `default`."""
    info = parameter.annotation.__metadata__[0]
    spelled = [info.default, *(info.param_decls or ())]
    return [parameter.name, *(word.lstrip("-") for word in spelled if isinstance(word, str))]


def _game_named(arguments: list[str]) -> str | None:
    names = registry.game_names()
    # A word straight after an option may be that option's value, so it comes last.
    found = [
        (before.startswith("-"), place)
        for place, (before, word) in enumerate(zip(["", *arguments], arguments, strict=False))
        if word in names
    ]
    return arguments[min(found)[1]] if found else None
