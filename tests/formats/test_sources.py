import gzip
import json

import pytest

import paipu
from tests.cli.running import paipu_command, refusal
from tests.formats.samples import TYPED

MISTYPED = TYPED.replace("Ann: 2222", "Ann: 3333")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a.txt").write_text(MISTYPED + TYPED, encoding="utf-8")
    paipu.simulate("doudizhu", games=2, seed=1, log=tmp_path / "b.paipu")
    (tmp_path / "c.paipu.gz").write_bytes(gzip.compress(bytes(paipu.Table("doudizhu").record())))
    (tmp_path / "notes.txt").write_text("milk, eggs")
    return tmp_path


def test_a_typed_game_replays_and_a_mistyped_one_keeps_its_number(folder):
    good = paipu_command("replay", folder / "a.txt", "--game", 2, "--json")
    assert (good.status, good.json["scores"]) == (0, [48, -24, -24])
    bad = paipu_command("replay", folder / "a.txt")
    assert bad.status == 1
    assert "not_held: line 10" in bad.out


def test_replay_counts_the_games_of_a_folder_in_order(folder):
    third = paipu_command("replay", folder, "--game", 3, "--json")
    assert third.json["id"] == next(paipu.read(folder / "b.paipu")).id


def test_a_file_of_no_known_format_is_refused(folder):
    assert "no games in a known format" in refusal("replay", folder / "notes.txt")
    assert "cannot read" in refusal("replay", folder / "missing.txt")


def test_audit_takes_the_files_and_folders_that_the_command_does(folder):
    assert paipu_command("export", folder / "b.paipu", "-o", folder / "d.jsonl").status == 0
    assert (paipu.audit(folder / "d.jsonl").ok, paipu.audit(folder / "d.jsonl").games) == (True, 2)
    (folder / "d.jsonl").unlink()
    report = paipu.audit(folder)
    assert report.games == 5
    assert [finding.code for finding in report.findings] == ["not_held", "unfinished"]
    told = paipu_command("audit", folder, "--json").json["findings"]
    assert json.loads(paipu.to_json(report.findings)) == told


def test_audit_of_what_holds_no_record_is_an_error(folder):
    (folder / "empty").mkdir()
    for name in ("notes.txt", "empty", "missing"):
        with pytest.raises(paipu.LogError, match=name):
            paipu.audit(folder / name)
