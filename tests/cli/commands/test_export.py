"""`paipu export`."""

import json
from pathlib import Path

import pytest

import paipu
from paipu.core.record import Record
from tests.cli.running import paipu_command, paipu_process, refusal
from tests.formats.samples import TYPED, seeded


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("typed.txt").write_text(TYPED)


def test_a_game_whose_ending_is_missing_is_not_completed_by_export():
    good = seeded()
    cut = Record(good._game, good.events[:-1], good._stored[:-36])
    paipu.write("a.paipu", cut)
    assert paipu.audit("a.paipu").findings[0].code == "unfinished"
    done = paipu_command("export", "a.paipu")
    assert (done.status, done.out) == (1, "")


def test_export_replaces_a_file_only_when_told_to_and_only_with_games():
    Path("out.jsonl").write_text("mine")
    assert "--force" in refusal("export", "typed.txt", "-o", "out.jsonl")
    assert paipu_command("export", "missing", "-o", "out.jsonl", "--force").status == 2
    assert Path("out.jsonl").read_text() == "mine"
    assert paipu_command("export", "typed.txt", "-o", "out.jsonl", "--force").status == 0
    assert json.loads(Path("out.jsonl").read_text("utf-8"))["scores"] == [48, -24, -24]
    assert sorted(path.name for path in Path().iterdir()) == ["out.jsonl", "typed.txt"]


def test_export_says_which_formats_there_are():
    assert "text|jsonl" in refusal("export", "typed.txt", "-o", "out.doc")
    assert "text, jsonl" in refusal("export", "typed.txt", "--to", "doc")


def test_a_redirected_export_is_utf8_in_any_locale():
    done = paipu_process("export", "typed.txt", PYTHONIOENCODING="latin-1")
    assert "♠2" in done.out.encode("latin-1").decode()
