"""Runs the command as a user would: in this process for speed, or in one of its own."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from paipu.cli.app import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def paipu_command(*arguments, typed=""):
    out, err = io.StringIO(), io.StringIO()
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        mock.patch("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed),
        mock.patch.dict(os.environ, COLUMNS="80", LC_ALL="C.UTF-8"),
    ):
        status = run([str(argument) for argument in arguments])
    return Outcome(status, out.getvalue(), err.getvalue())


def paipu_process(*arguments, typed="", **environment):
    done = subprocess.run(
        [sys.executable, "-m", "paipu", *map(str, arguments)],
        input=typed.encode(),
        capture_output=True,
        env=os.environ | environment,
        timeout=120,
    )
    encoding = environment.get("PYTHONIOENCODING", "utf-8")
    return Outcome(done.returncode, done.stdout.decode(encoding), done.stderr.decode(encoding))


def refusal(*arguments, typed=""):
    """The one line with which a command that cannot run says why."""
    outcome = paipu_command(*arguments, typed=typed)
    assert outcome.status == 2, outcome
    assert outcome.err.startswith("paipu: ") and outcome.err.count("\n") == 1, outcome
    return outcome.err


def shortest(game):
    """The options that make a game of many hands just one."""
    return ["--rule", "length=hand"] if game == "riichi" else []
