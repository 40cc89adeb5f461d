"""Spares a command whose arguments are all text the loading of Typer's validator.

That validator is Pydantic, which takes longer to load than the whole engine.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, get_type_hints

from typer.core import TyperCommand

_HELP = ["-h", "--help"]
_TEXT = (str, str | None, list[str], list[str] | None)


class QuickCommand(TyperCommand):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        kinds = get_type_hints(self.callback)
        parameter: Any
        for parameter in self.params:
            if kinds.get(parameter.name) in _TEXT and parameter.callback is None:
                parameter.process_value = partial(
                    _as_typed, parameter.process_value, parameter.required
                )


def help_options(arguments: list[str]) -> list[str]:
    """None unless help is asked for, since even their absence would be validated."""
    return _HELP if any(option in arguments for option in _HELP) else []


def _as_typed(validate: Callable[[Any, Any], Any], required: bool, context: Any, value: Any) -> Any:
    given = isinstance(value, str) or (isinstance(value, (list, tuple)) and value)
    return (
        value if given or (not required and value in (None, (), [])) else validate(context, value)
    )
