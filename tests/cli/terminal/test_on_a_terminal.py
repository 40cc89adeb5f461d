"""What happens only on a real terminal."""

import os
import select
import signal
import subprocess
import sys

import pytest

import paipu

pty = pytest.importorskip("pty")

CLEAR, OTHER_SCREEN, OWN_SCREEN = "\x1b[2J", "\x1b[?1049h", "\x1b[?1049l"


class Session:
    def __init__(self, *arguments):
        self._terminal, theirs = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "paipu", *map(str, arguments)],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | {"TERM": "xterm", "COLUMNS": "80", "LC_ALL": "C.UTF-8"},
        )
        os.close(theirs)
        self._unread = b""

    def until(self, text):
        """Everything shown from the last call up to `text`."""
        while text.encode() not in self._unread:
            assert select.select([self._terminal], [], [], 60)[0], self._unread
            self._unread += os.read(self._terminal, 65536)
        shown, _, self._unread = self._unread.partition(text.encode())
        return shown.decode()

    def type(self, line):
        os.write(self._terminal, line.encode() + b"\n")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self._terminal)


def test_hot_seat_wipes_one_hand_before_the_next_person_looks(log):
    with Session("play", "doudizhu", "--seed", 3, "--players", "a,b,c", "--log", log) as session:
        before = session.until("Hand over to a")
        assert OTHER_SCREEN in before and "Your hand" not in before
        session.type("")
        assert "Your hand" in session.until("a> ")
        session.type("hint")
        session.until("[Enter: ")
        session.type("")
        assert session.until("Hand over to b").rpartition(CLEAR)[2].strip("\x1b[H?2034h") == ""
        session.type("quit")
        assert OWN_SCREEN in session.until("paipu play --resume")
        assert session.process.wait(60) == 0
    assert len(next(paipu.read(log)).actions) == 1


@pytest.mark.parametrize(("answer", "secret"), [("", True), ("2", False)])
def test_hot_seat_keeps_claims_secret_unless_people_choose_speed(log, answer, secret):
    """With this seed a bot discards first, and nobody can claim the tile."""
    with Session("play", "mahjong", "--seed", 1, "--players", "a,b", "--log", log) as session:
        assert "claims stay secret" in session.until("[Enter: 1]> ")
        session.type(answer)
        session.until("Hand over to a")
        session.type("")
        session.until("You have no claim" if secret else "a> ")
        session.type("quit")
        assert "Hand over" not in session.until("paipu play --resume")
        assert ("--ask-all" in session.until("\n")) == secret


def test_stepping_stops_only_when_told_to(log):
    paipu.simulate("doudizhu", games=1, seed=1, log=log)
    with Session("replay", log, "--step") as session:
        for typed in ("", "n", "q"):
            session.until("q to stop> ")
            session.type(typed)
        assert session.process.wait(60) == 0


def test_long_work_shows_progress_and_ctrl_c_leaves_whole_games(log):
    with Session("simulate", "doudizhu", "--games", 10**9, "--log", log) as session:
        session.until("256/1,000,000,000")
        session.process.send_signal(signal.SIGINT)
        assert session.process.wait(60) == 130
    report = paipu.audit(log)
    assert report.ok and report.games >= 256
