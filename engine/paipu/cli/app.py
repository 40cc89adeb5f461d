"""Finds the command that was asked for, runs it, and turns its outcome into an exit status."""

import copy
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from keyword import iskeyword
from typing import Any

import click

import paipu
from paipu._errors import PaipuError
from paipu.cli.exit_codes import FAILED, FINE, INTERRUPTED, PIPE_CLOSED
from paipu.cli.options.game_flags import GameCommand
from paipu.cli.options.repeats import settle_repeats
from paipu.cli.options.value_types import check_lengths
from paipu.cli.terminal import console
from paipu.system.notices import reporting_notices

# Each is the Click command NAME in `commands/NAME.py`, or NAME_ in `NAME_.py` for a keyword, and is
# imported only when needed. Its function returns the exit status, or `None` for 0.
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
    "archive",
    "stats",
    "import",
    "export",
    "serve",
)


def run(arguments: Sequence[str]) -> int:
    console.prepare_streams()
    try:
        with warnings.catch_warnings(), reporting_notices(console.warn):
            warnings.simplefilter("ignore", DeprecationWarning)  # those are for programmers
            warnings.showwarning = lambda message, *_: console.warn(str(message))
            # Given no list, Click reads `sys.argv`, and on Windows expands the wildcards in it.
            given = None if arguments and arguments == sys.argv[1:] else arguments or ["--help"]
            status = paipu_group.main(given, "paipu", standalone_mode=False)
        sys.stdout.flush()
        return status or FINE
    except BrokenPipeError:
        return _after_closed_pipe()
    except KeyboardInterrupt:
        return INTERRUPTED
    except click.UsageError as error:
        named = f" {arguments[0]}" if arguments[0] in COMMANDS else ""
        message = error.format_message().rstrip(".")
        see = " See" if message.endswith(("?", "?)")) else "; see"
        console.warn(f"{message}{see} paipu{named} --help")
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
        backend = "pure, because its extensions were not built; reinstall to compile them"
    return f"paipu {paipu.__version__} ({backend})"


def with_checks(command: click.Command, arguments: tuple[str, ...]) -> click.Command:
    """`command`, with what applies to every option of every command done first."""

    def callback(**values: Any) -> Any:
        assert command.callback is not None
        check_lengths(command, values)
        return command.callback(**values | settle_repeats(command, arguments))

    checked = copy.copy(command)
    checked.callback = callback
    return checked


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = getattr(import_module(f"paipu.cli.commands.{name}"), name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            name, command, rest = super().resolve_command(ctx, args)
        except click.NoSuchCommand:  # Click suggests only commands that are already imported
            raise click.NoSuchCommand(args[0], possibilities=COMMANDS) from None
        if isinstance(command, GameCommand):
            command = command.for_game_in(rest)
        return name, command and with_checks(command, tuple(rest)), rest

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _exiting_if_stopped(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _exiting_if_stopped(ctx):
            return super().invoke(ctx)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.custom_version_option(
    lambda _: version(), help="Show the version, and whether it is compiled or pure."
)
def paipu_group() -> None:
    """Deal, play, replay and audit card and tile games.

    Exit status: 0 fine, 1 findings, 2 could not run.
    """


@contextmanager
def _exiting_if_stopped(ctx: click.Context) -> Iterator[None]:
    """Click itself would treat a closed pipe or Ctrl-C as status 1, which here means findings."""
    try:
        yield
    except BrokenPipeError:
        ctx.exit(_after_closed_pipe())
    except KeyboardInterrupt:
        ctx.exit(INTERRUPTED)


def _after_closed_pipe() -> int:
    console.drop_unwritable_output()
    return PIPE_CLOSED
