import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

import paipu
from paipu.cli.options import shared
from paipu.core.model.hooks.terminal import Flag
from tests.cli.running import paipu_command, paipu_process, refusal
from tests.cli.sealed import SealedTerminal


def test_the_version_names_the_backend():
    assert paipu_command("--version").out.startswith(f"paipu {paipu.__version__} ({paipu.BACKEND}")


def test_the_version_says_why_it_is_pure():
    assert "pure, because PAIPU_PURE is set" in paipu_process("--version", PAIPU_PURE="1").out


def test_no_arguments_show_the_help():
    outcome = paipu_command()
    assert outcome.status == 0 and "--version" in outcome.out


def test_an_unknown_command_is_one_line():
    assert "No such command 'shuffle'" in refusal("shuffle")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["deal"], "Missing argument"),
        (["deal", "chess"], "the game 'chess' is not installed; installed are: "),
        (["deal", "mine:Chess"], "a class needs a paipu.games entry point"),
        (["deal", "doudizhu", "--wild"], "No such option '--wild'; see paipu deal --help"),
        (["deal", "doudizhu", "--sed", "1"], "Did you mean '--seed'? See paipu deal --help"),
        (["dael", "doudizhu"], "Did you mean 'deal'? See paipu --help"),
        (["deal", "doudizhu", "--hero", "priest"], "No such option '--hero'"),
        (["deal", "duel", "--hero"], "'--hero' requires an argument"),
        (["audit"], "Missing argument 'FILE...'"),
        (["arena", "duel"], "Missing option '--bots'"),
        (["serve", "--port", "70000"], "--port is from 0 to 65535, not 70000"),
        (["bench", "--seconds", "soon"], "'--seconds': 'soon' is not a number"),
        (["deal", "doudizhu", "--lang", "fr"], "--lang is en or zh"),
        (["deal", "doudizhu", "--rule", "landlord"], "KEY=VALUE"),
        (["deal", "doudizhu", "--rule", "landlord=me"], "one of 'bid', 'random'"),
        (["deal", "doudizhu", "--rule", "jokers=0"], "the keys are: landlord, deal, variant"),
        (["deal", "doudizhu", "--players", "a,b"], "3 seats, but --players names 2"),
        (["deal", "doudizhu", "--players", "a,,b"], "seat 1's name"),
        (["deal", "doudizhu", "\x1b[2J"], "\\x1b[2J"),
        (["simulate", "doudizhu", "--games", "many"], "'-n': 'many' is not a whole number"),
        (["simulate", "doudizhu", "--games", "1.5"], "'1.5' is not a whole number"),
        (["simulate", "doudizhu", "--games", "0"], "games must be a whole number from 1"),
        (["simulate", "doudizhu", "--bots", "wise"], "no bot 'wise'; it has: random, rule, search"),
        (["simulate", "doudizhu", "--log", "no/such/folder"], "cannot write no/such/folder"),
        (["replay", "no-such.paipu"], "cannot read no-such.paipu"),
        (["bench", "--seconds", "nan"], "--seconds is from"),
    ],
)
def test_what_cannot_run_says_why_in_one_line(arguments, reason):
    assert reason in refusal(*arguments)


def test_a_whole_number_may_end_in_point_zero():
    assert paipu_command("simulate", "doudizhu", "--games", "10.0", "--json").json["games"] == 10


def test_ctrl_c_ends_a_command_quietly(monkeypatch):
    monkeypatch.setattr("paipu.cli.terminal.console.show", mock.Mock(side_effect=KeyboardInterrupt))
    assert paipu_command("deal", "doudizhu") == (130, "", "")


def test_a_rule_takes_the_type_of_its_option(sealed):
    rules = ["--rule", "highest=5", "--rule", "doubled=True", "--rule", "motto＝12"]
    view = paipu_command("deal", "sealed", "--json", *rules).json["views"][0]
    assert view["rules"] == {"highest": 5, "doubled": True, "motto": "12"}


def test_a_games_flags_join_the_commands_that_they_name(sealed):
    dealt = paipu_command("deal", "--json", "sealed", "--high-stakes", "--colour", "tan").json
    assert dealt["views"][0]["rules"]["highest"] == 9
    assert dealt["views"][0]["colours"] == ["tan"] * 3
    assert "--colour NAME" in paipu_command("play", "sealed", "-h").out
    assert "No such option" in refusal("simulate", "sealed", "--colour", "tan")
    assert "No such option" in refusal("deal", "doudizhu", "--colour", "tan")


@pytest.mark.parametrize("name", ["seed", "json", "as_json", "game", "help", "colour"])
def test_a_games_flag_may_not_take_a_name_that_is_in_use(sealed, monkeypatch, name):
    monkeypatch.setattr(SealedTerminal, "flags", (*SealedTerminal.flags, Flag(name, "", ("deal",))))
    assert f"the game sealed cannot add the option --{name}" in refusal("deal", "sealed")


def test_an_options_value_is_not_taken_for_the_game(sealed):
    assert paipu_command("deal", "--seed", "doudizhu", "sealed", "--high-stakes").status == 0


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "zh_TW"}, "zh"),
    ],
)
def test_the_language_is_the_locales(monkeypatch, variables, lang):
    for name in ("LANG", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert shared.language(None) == lang


def test_a_gbk_terminal_gets_chinese_with_letters_for_suits():
    arguments = ["deal", "doudizhu", "--seed", 1, "--players", "甲,乙,丙", "--lang", "zh"]
    outcome = paipu_process(*arguments, PYTHONIOENCODING="gbk")
    assert outcome.out.startswith("甲：  s2 sA dA")


def test_json_survives_an_ascii_terminal():
    arguments = ["deal", "doudizhu", "--seed", 1, "--players", "甲,乙,🂡", "--json"]
    outcome = paipu_process(*arguments, PYTHONIOENCODING="ascii")
    assert json.loads(outcome.out) == paipu_command(*arguments).json


def command_writing_to(descriptor, *arguments):
    command = [sys.executable, "-m", "paipu", *arguments]
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    return subprocess.run(command, stdout=descriptor, stderr=subprocess.PIPE, env=environment)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
@pytest.mark.parametrize(
    "arguments",
    [
        ("deal", "doudizhu"),
        ("hand", "doudizhu", "334455"),
        ("--version",),
        ("--help",),
        ("deal", "--help"),
    ],
)
def test_a_closed_pipe_ends_a_command_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = command_writing_to(writing, *arguments)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full:
        done = command_writing_to(full, "deal", "doudizhu")
    assert (done.returncode, done.stderr) == (2, b"paipu: No space left on device\n")


def test_dealing_loads_neither_rich_nor_pydantic_nor_another_command():
    loaded = paipu_process("deal", "doudizhu", PYTHONVERBOSE="1").err
    assert "import 'paipu.cli.commands.deal'" in loaded
    for module in ("rich", "pydantic", "paipu.cli.commands.play"):
        assert f"import '{module}'" not in loaded
