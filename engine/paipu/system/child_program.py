"""Runs someone else's program: lines in and out within a time limit, and nothing left running."""

import os
import selectors
import signal
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from typing import IO, Any

from paipu._errors import PaipuError
from paipu._words import printable

ANSWER_BYTES = 1024 * 1024
_TAIL_BYTES, _TAIL_CHARS = 4096, 600
_CHUNK_BYTES = 65536
_POLL_SECONDS = 0.05  # an exit closes no pipe that the program's own children still hold

# It leads the program's process group, and kills that when its input ends, as it does when this
# process dies, even by SIGKILL. It starts first, so the program is never unwatched.
# It is told the program's id too, since some commands, such as `timeout`, make their own group.
_WATCHDOG = ["/bin/sh", "-c", 'read id && { read end; kill -s KILL -- "-$id"; }; kill -s KILL 0']


class ChildProgram:
    """A command that may be started many times. `close` alone may be called from another thread."""

    def __init__(self, command: Sequence[str], seconds: float, startup_seconds: float) -> None:
        self.seconds = seconds
        self._command = command
        self._startup_seconds = startup_seconds
        self._lock = threading.RLock()
        self._closed = False
        self._watchdog: Popen[bytes] | None = None
        self._process: Popen[bytes] | None = None
        self._input, self._output, self._errors = bytearray(), bytearray(), bytearray()
        self._input_ends = self._starting = False
        self._allowed = self._sent_at = 0.0
        self._received = 0

    def start(self, *arguments: str) -> None:
        with self._lock:
            self.stop()
            self._check_open()
            try:
                self._watchdog = _spawn(_WATCHDOG, DEVNULL, 0)
                command = [*self._command, *arguments]
                self._process = process = _spawn(command, PIPE, self._watchdog.pid)
                _pipes(self._watchdog)[0].write(b"%d\n" % process.pid)
            except OSError as error:
                raise PaipuError(f"it could not be started: {error.strerror}") from None
            for pipe in _pipes(process):
                os.set_blocking(pipe.fileno(), False)
            self._errors.clear()
            self._starting = True
            self._start_clock()

    def send(self, line: str, *, last: bool = False) -> None:
        self._input += f"{line}\n".encode()
        self._input_ends = last
        self._start_clock()

    def receive(self) -> str | None:
        with self._lock:
            while b"\n" not in self._output and self._process is not None:
                self._check_open()
                self._wait_for_output(self._process)
            self._check_open()
            if not self._output:
                return None
            line, _, self._output = self._output.partition(b"\n")
            self._starting = False
            return line.decode(errors="replace").strip()

    def stop(self) -> None:
        with self._lock:
            self._kill()
            self._input.clear()
            self._output.clear()

    def close(self) -> None:
        """Stops it for good."""
        self._closed = True
        self.stop()

    def error_output(self) -> str:
        """The end of what the latest process wrote to standard error, safe to print."""
        lines = map(str.strip, self._errors.decode(errors="replace").splitlines())
        text = printable(" | ".join(filter(None, lines)))
        return text if len(text) <= _TAIL_CHARS else "..." + text[-_TAIL_CHARS:]

    def _start_clock(self) -> None:
        self._allowed = self.seconds + self._startup_seconds * self._starting
        self._sent_at, self._received = time.monotonic(), 0

    def _check_open(self) -> None:
        if self._closed:
            raise PaipuError("it has been stopped")

    def _wait_for_output(self, process: "Popen[bytes]") -> None:
        status, received = process.poll(), self._received
        self._exchange(process, _POLL_SECONDS if status is None else 0)
        if self._received > ANSWER_BYTES:
            raise PaipuError(f"it printed more than {ANSWER_BYTES:,} bytes for one answer")
        if status is not None and self._received == received:
            self._kill()
            if status:
                raise PaipuError(_ending(status))
        elif time.monotonic() - self._sent_at > self._allowed:
            raise PaipuError(f"it did not answer within {self._allowed:g} s")

    def _exchange(self, process: "Popen[bytes]", timeout: float) -> None:
        """Moves what bytes it can on all three pipes, so that a full one holds up neither side."""
        stdin, stdout, stderr = _pipes(process)
        with selectors.PollSelector() as selector:
            if self._input and not stdin.closed:
                selector.register(stdin, selectors.EVENT_WRITE)
            for pipe in (stdout, stderr):
                if not pipe.closed:
                    selector.register(pipe, selectors.EVENT_READ)
            if not selector.get_map():
                with suppress(TimeoutExpired):
                    process.wait(timeout)
                return
            ready = [key.fileobj for key, _ in selector.select(timeout)]
        if stdin in ready:
            self._write(stdin)
        if stdout in ready:
            self._output += (chunk := _read(stdout))
            self._received += len(chunk)
        if stderr in ready:
            self._read_errors(stderr)

    def _write(self, stdin: IO[bytes]) -> None:
        try:
            del self._input[: stdin.write(self._input) or 0]
        except BrokenPipeError:  # what it prints, or how it exits, will say more
            self._input.clear()
        if self._input_ends and not self._input:
            stdin.close()

    def _read_errors(self, stderr: IO[bytes]) -> None:
        self._errors += _read(stderr)
        del self._errors[:-_TAIL_BYTES]

    def _kill(self) -> None:
        watchdog, process = self._watchdog, self._process
        for leader in filter(None, (process, watchdog)):
            # macOS refuses to signal a group that has only zombies.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(leader.pid, signal.SIGKILL)
        self._watchdog = self._process = None
        if watchdog is not None:
            watchdog.communicate()
        if process is not None:
            with process:  # which closes the pipes, and reaps it
                if not (stderr := _pipes(process)[2]).closed:
                    self._read_errors(stderr)


def _spawn(command: list[str], output: int, group: int) -> "Popen[bytes]":
    """Outside our process group, so that Ctrl-C misses it. `group` is 0 for a new one."""
    return Popen(
        command,
        bufsize=0,
        stdin=PIPE,
        stdout=output,
        stderr=output,
        # Python would keep an answer in its buffer, since a pipe is no terminal.
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        process_group=group,
    )


def _pipes(process: Any) -> tuple[IO[bytes], IO[bytes], IO[bytes]]:
    return process.stdin, process.stdout, process.stderr


def _read(pipe: IO[bytes]) -> bytes:
    chunk = pipe.read(_CHUNK_BYTES)  # `None` if there is nothing yet
    if chunk == b"":
        pipe.close()
    return chunk or b""


def _ending(status: int) -> str:
    if status > 0:
        return f"it exited with status {status}"
    return f"it was killed by signal {-status} ({signal.strsignal(-status)})"
