import json

import paipu
from tests.cli.running import paipu_command


def test_the_command_writes_what_the_function_writes(log, tmp_path):
    bots = ["rule", "random", "random"]
    arguments = ["--games", 4, "--seed", 7, "--bots", ",".join(bots), "--log", log, "--json"]
    outcome = paipu_command("simulate", "doudizhu", *arguments)
    summary = paipu.simulate("doudizhu", games=4, seed=7, bots=bots, log=tmp_path / "other")
    assert outcome.json == json.loads(paipu.to_json(summary))
    assert log.read_bytes() == (tmp_path / "other").read_bytes()


def test_the_report_gives_each_seats_results_and_no_progress_off_a_terminal():
    outcome = paipu_command("simulate", "doudizhu", "--games", 10, "--seed", 1)
    summary = paipu.simulate("doudizhu", games=10, seed=1)
    wins, mean = summary.wins[2], f"{summary.scores[2] / 10:+.2f}"
    assert outcome.out.splitlines()[-1].split() == ["2", "random", str(wins), f"{wins}0.0%", mean]
    assert outcome.err == ""
