"""The example game, installed beside paipu as its author would, works in every command."""

import ast
import json
import os
import random
import shutil
import subprocess
import sys

import pytest

import paipu
from tests.server.serving import Server
from tests.testing.example_game import FOLDER, SOURCE, dice


def run(*arguments, site=None, typed=""):
    environment = {**os.environ, "PYTHONUTF8": "1", "PYTHONPATH": str(site or "")}
    return subprocess.run(
        [sys.executable, "-m", "paipu", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment,
        timeout=120,
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder into which the example's wheel is unpacked, which is all that pip would do."""
    folder = tmp_path_factory.mktemp("example")
    source = shutil.copytree(FOLDER, folder / "source")
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    shutil.unpack_archive(next(folder.glob("*.whl")), folder / "site", "zip")
    return folder / "site"


@pytest.fixture(scope="module")
def log(site):
    path = site.parent / "dice.paipu"
    terms = ["--games", 300, "--seed", 1, "--rule", "players=3", "--jobs", 2, "--log", path]
    done = run("simulate", "liars_dice", *terms, "--json", site=site)
    assert done.returncode == 0, done.stderr
    assert len(json.loads(done.stdout)["scores"]) == 3
    return path


def test_it_is_short_and_uses_public_names_alone():
    source = SOURCE.read_text(encoding="utf-8")
    assert len(source.splitlines()) < 150
    imports = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    (ours,) = [node for node in imports if node.module.startswith("paipu")]
    assert ours.module == "paipu"
    assert {alias.name for alias in ours.names} <= set(paipu.__all__)


def test_its_wheel_holds_its_board_and_the_server_finds_it(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(site))
    board = sorted(SOURCE.with_name("web").iterdir())
    assert "table.js" in [path.name for path in board]
    with Server(tmp_path / "games.db") as server:
        for path in board:
            reply = server.http.get(f"/web/games/liars_dice/{path.name}")
            assert reply.content == path.read_bytes()
    assert "WARNING" not in server.output


def test_its_rule_bot_beats_random_and_makes_no_wild_bid():
    game, total = dice.LiarsDice(), 0
    for seed in range(100):
        table = paipu.Table(game, seed=seed)
        bot, other, ours = game.bots()["rule"](seed), random.Random(seed), seed % 2
        while table.to_act:
            (seat,) = table.to_act
            view, legal = table.view(seat), table.legal(seat)
            action = bot.choose(view, legal) if seat == ours else other.choice(legal)
            if seat == ours and action != dice.Call():
                assert action.count <= view.cups[seat].count(action.face) + 3
            table.act(seat, action)
        total += table.record().scores[ours]
    assert total > 60


def test_simulated_games_audit_clean(site, log):
    report = json.loads(run("audit", log, "--json", site=site).stdout)
    assert (report["ok"], report["games"]) == (True, 300)


def test_a_replay_for_one_seat_hides_the_other_cups(site, log):
    shown = run("replay", log, "--game", 2, "--seat", 1, "--lang", "en", site=site).stdout
    assert "The dice are rolled: ? | " in shown
    assert " calls: " in shown


def test_a_person_can_play_it(site, tmp_path):
    path = tmp_path / "played.paipu"
    terms = ["--seed", 1, "--lang", "en", "--log", path]
    done = run("play", "liars_dice", *terms, site=site, typed="many\n11x1\n10x6\n")
    assert done.returncode == 0, done.stderr
    for words in ["type a bid, like 3x4", "11x1 will not do", "bids 10x6", " calls: "]:
        assert words in done.stdout
    assert run("audit", path, site=site).returncode == 0


def test_its_log_says_so_where_it_is_not_installed(log):
    message = "the game 'liars_dice' is not installed"
    with pytest.raises(paipu.LogError, match=message):
        next(paipu.read(log)).state_at(0)
    assert {finding.code for finding in paipu.audit(log).findings} == {"unsupported"}
    for command in ("replay", "audit"):
        done = run(command, log)
        assert done.returncode != 0
        assert message in done.stdout + done.stderr
        assert "Traceback" not in done.stderr
