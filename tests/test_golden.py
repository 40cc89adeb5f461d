"""The files in `replays/` open as they did, and between them hold all that a log can."""

from functools import cache

import msgspec
import pytest

import paipu
from paipu.events import Sat
from paipu.formats.files import games_under
from tests.golden import EXPORTS, SUFFIXES, WRITERS, exported_games
from tests.stored_fields import possible, used
from tests.support import BUILT_IN_GAMES, ROOT, run_python

GOLDEN = ROOT / "replays" / "v1"
LOGS = sorted(ROOT.glob("replays/*/*.paipu"))
FINDINGS = {"refused.paipu": ["illegal_action"], "contradicted.paipu": ["wrong_events"]}


@pytest.mark.parametrize(("pure", "hash_seed"), [(False, "1"), (True, "2")])
def test_both_backends_write_the_golden_bytes(pure, hash_seed, tmp_path):
    program = "import sys, pathlib, tests.golden as g; g.write_missing(pathlib.Path(sys.argv[1]))"
    run_python("-c", program, tmp_path, pure=pure, cwd=ROOT, env={"PYTHONHASHSEED": hash_seed})
    for name in WRITERS:
        assert (tmp_path / name).read_bytes() == (GOLDEN / name).read_bytes(), name


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.name)
def test_every_golden_log_opens_whole(log):
    report = paipu.audit(log)
    assert [finding.code for finding in report.findings] == FINDINGS.get(log.name, [])
    assert sum(record.over for record in paipu.read(log)) == report.games > 0


@pytest.mark.parametrize("suffix", SUFFIXES.values())
@pytest.mark.parametrize("name", EXPORTS)
def test_every_golden_export_gives_back_its_games(name, suffix):
    read = [game.stored for _, _, game in games_under(GOLDEN / f"{name}{suffix}")]
    assert read == [record._stored for record in exported_games(GOLDEN, name)]


def test_every_game_has_a_golden_export():
    games = {record.game for name in EXPORTS for record in exported_games(GOLDEN, name)}
    assert games == set(BUILT_IN_GAMES)


@cache
def golden_records():
    return [record for log in LOGS for record in paipu.read(log)]


@pytest.mark.parametrize("name", BUILT_IN_GAMES)
def test_every_option_and_event_is_in_a_golden_log(name):
    """If this fails, add a log to `tests/golden.py` that has what is listed."""
    game = paipu.game(name)
    wanted = possible(game.rules_type, choices=True)
    for kind in (game.setup_type, game.options_type, *game.event_types):
        wanted |= possible(kind)
    held = {"Settings"}  # the type of options that a game does not have
    for record in golden_records():
        if (record.game, record.version) == (name, game.version):
            texts = [(record.events[0].setup, game.setup_type)]
            texts += [(e.options, game.options_type) for e in record.events if type(e) is Sat]
            given = [msgspec.json.decode(text, type=kind) for text, kind in texts if text]
            held |= used([record.rules, *given, *set(record.events)])
    assert sorted(wanted - held) == []
