"""Finds the command that was asked for, runs it, and turns its outcome into an exit status."""

import inspect
import os
import sys
import warnings
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated, Any

import typer

import paipu
from paipu._errors import PaipuError
from paipu.cli.exit_codes import FAILED, FINE, INTERRUPTED, PIPE_CLOSED
from paipu.cli.options.game_flags import game_flags
from paipu.cli.terminal import console
from paipu.system.text_files import reporting_encodings

# Each is the function NAME in `commands/NAME.py`, or NAME_ in `NAME_.py` for a keyword, and is
# imported only when needed. It returns its exit status, or `None` for 0. If it takes `**flags`,
# it gets the options that the game on the command line adds to it.
COMMANDS: tuple[str, ...] = (
    # One to a line, in the order of --help.
    "deal",
    "play",
    "simulate",
    "arena",
    "replay",
    "hand",
    "bench",
    "games",
    "audit",
    "seal",
    "stats",
    "import_",
    "export",
    "serve",
)


def run(arguments: Sequence[str]) -> int:
    console.prepare_streams()
    try:
        with warnings.catch_warnings(), reporting_encodings(console.warn):
            warnings.simplefilter("ignore", DeprecationWarning)  # those are for programmers
            warnings.showwarning = lambda message, *_: console.warn(str(message))
            status = _dispatch(list(arguments) or ["--help"])
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        return _after_closed_pipe()
    except KeyboardInterrupt:
        return INTERRUPTED
    except typer.TyperException as error:
        named = f" {arguments[0]}" if _command_named(arguments) else ""
        console.warn(f"{error.format_message().rstrip('.')}; see paipu{named} --help")
    except PaipuError as error:
        console.warn(str(error))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        console.warn(f"{place}{error.strerror or error}")
        console.drop_unwritable_output()
    return FAILED


def version() -> str:
    if paipu.BACKEND == "compiled":
        backend = "compiled"
    elif os.environ.get("PAIPU_PURE", "") not in ("", "0"):
        backend = "pure, because PAIPU_PURE is set"
    else:
        backend = "pure, because its extensions were not built; reinstall with a C compiler"
    return f"paipu {paipu.__version__} ({backend})"


def _dispatch(arguments: list[str]) -> int:
    if arguments == ["--version"]:
        console.line(version())
        return FINE
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_paipu)
    named = _command_named(arguments)
    for name in [named] if named else COMMANDS:
        function = getattr(import_module(f"paipu.cli.commands.{name}"), name)
        adapted = _adapted(function, arguments[1:] if named else [])
        app.command(name.rstrip("_"))(adapted)
    command = typer.main.get_command(app)
    # Given no list, Typer reads `sys.argv`, and on Windows expands the wildcards in it.
    given = None if arguments == sys.argv[1:] else arguments
    return command.main(given, "paipu", standalone_mode=False) or FINE


def _show_version(asked: bool) -> None:
    if asked:
        console.line(version())
        raise typer.Exit


def _paipu(
    _: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether it is compiled or pure.",
        ),
    ] = False,
) -> None:
    """Deal, play, replay and audit card and tile games.

    Exit status: 0 fine, 1 findings, 2 could not run.
    """


def _command_named(arguments: Sequence[str]) -> str | None:
    return next((name for name in COMMANDS if [name.rstrip("_")] == list(arguments[:1])), None)


def _adapted(function: Callable[..., int | None], arguments: list[str]) -> Callable[..., Any]:
    """The command as Typer is to see it: with a game's own options in place of `**flags`."""
    declared = inspect.signature(function, eval_str=True).parameters.values()
    own = [each for each in declared if each.kind is not each.VAR_KEYWORD]
    added = game_flags(function.__name__, own, arguments) if len(own) < len(declared) else {}

    def command(**values: Any) -> int | None:
        flags = {name: values.pop(parameter.name) for name, parameter in added.items()}
        given = {name: value for name, value in flags.items() if value not in (None, False)}
        try:
            return function(**values, **given)
        except BrokenPipeError:  # Typer would exit with 1, which here means findings
            return _after_closed_pipe()

    parameters = [*own, *added.values()]
    command.__doc__ = function.__doc__
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command


def _after_closed_pipe() -> int:
    console.drop_unwritable_output()
    return PIPE_CLOSED
