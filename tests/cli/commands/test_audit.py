"""`paipu audit`."""

from pathlib import Path

import pytest

import paipu
from paipu.auditor.game.findings import CODES
from tests.cli.running import paipu_command, refusal
from tests.formats.samples import TYPED, played, seeded, transcribed
from tests.support import ROOT


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("typed.txt").write_text(TYPED)


def test_audit_says_the_verdict_and_grades_the_deals():
    paipu.write("a.paipu", [seeded(), played(paipu.Table("doudizhu")).record()])
    done = paipu_command("audit", "a.paipu", "typed.txt")
    assert done.status == 0
    assert [line.split(":")[0] for line in done.out.splitlines()] == [
        *("OK", "1 deal arranged", "1 deal consistent", "1 deal reproducible")
    ]


def test_an_aborted_game_that_fails_is_not_told_among_those_that_passed():
    paipu.write("a.paipu", [seeded(), transcribed(["bid 3", "33"])])
    lines = paipu_command("audit", "a.paipu").out.splitlines()
    assert lines[1] == "FAILED: 1 finding; 1 of 2 games passed."
    assert "1 game aborted, counting any that failed." in lines


def test_audit_goes_through_a_folder_past_bad_files_and_games():
    Path("sub").mkdir()
    paipu.write("sub/z.paipu", seeded())
    Path("sub/empty.paipu").touch()
    Path("README").write_text("Friday's games")
    Path("a.txt").write_text(TYPED.replace("Kitty", "Kity\x1b") + TYPED)
    done = paipu_command("audit", ".", "--json")
    assert (done.status, done.json["ok"], done.json["games"]) == (1, False, 4)
    assert [(f["code"], Path(f["file"]).name, f["place"]) for f in done.json["findings"]] == [
        ("unreadable_game", "a.txt", "line 4"),
        ("unreadable_file", "empty.paipu", None),
        ("duplicate_game", "typed.txt", None),
    ]
    assert done.json["skipped"] == ["README"]
    assert (
        "FAILED: 3 findings; 3 of 4 games passed on their own." in paipu_command("audit", ".").out
    )


def test_the_manual_lists_every_code():
    manual = (ROOT / "docs" / "records.md").read_text("utf-8")
    assert [code for code in CODES if f"| `{code}` |" not in manual] == []


def test_audit_of_nothing_is_not_a_pass():
    Path("empty").mkdir()
    Path("notes").write_text("hello")
    assert "cannot read it" in refusal("audit", "missing")
    assert "no games in a known format" in refusal("audit", "empty")
    assert "no games in a known format" in refusal("audit", "./notes")
    for content, cause in (("", "it is empty"), ('[{\n "paipu": 1}]', "not one game to a line")):
        Path("other").write_text(content)
        assert cause in refusal("audit", "other")
    assert paipu_command("audit", "notes", "typed.txt").status == 1
