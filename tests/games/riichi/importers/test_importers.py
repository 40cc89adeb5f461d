"""What holds for all three formats."""

import gzip
import shutil

import pytest

import paipu
from paipu.games.riichi import MatchEnded, Won
from tests.cli.running import paipu_command
from tests.games.riichi.importers.records import (
    JSON,
    MJAI,
    SAMPLES,
    SCORES,
    XML,
    edited,
    events_of,
    notices,
    read,
)

GZIPPED = {"a.mjlog": XML, "b.json.gz": JSON, "c.json.gz": MJAI, "d.mjson": MJAI, "e.mjai": MJAI}
each_format = pytest.mark.parametrize("text", [XML, JSON, MJAI], ids=["xml", "json", "mjai"])


@pytest.fixture
def folder(tmp_path):
    year = tmp_path / "games" / "2020"
    year.mkdir(parents=True)
    for name, text in GZIPPED.items():
        (year / name).write_bytes(gzip.compress(edited(text, "Ann", name).encode()))
    return year.parent


@each_format
def test_one_match_is_the_same_in_each_format(text):
    (record,), (other,) = read(text), read(XML)
    assert (record.players, record.actions) == (other.players, other.actions)
    assert events_of(record, Won, MatchEnded) == events_of(other, Won, MatchEnded)


@pytest.mark.parametrize("name", GZIPPED)
def test_a_gzipped_record_is_read_under_any_of_its_usual_names(name, folder):
    report = paipu.audit(folder / "2020" / name)
    assert (report.ok, report.games) == (True, 1)


@pytest.mark.parametrize("packing", [None, "zip", "gztar"])
def test_a_folder_or_an_archive_may_mix_the_formats(packing, folder):
    (folder / "false.xml").write_text(edited(XML, "40,2600", "50,2600"), "utf-8")
    source = shutil.make_archive(folder, packing, folder) if packing else folder
    report = paipu.audit(source)
    (finding,) = report.findings
    assert (report.games, finding.code) == (6, "wrong_scores")
    assert finding.file.endswith("false.xml")


def test_a_gzipped_record_that_is_cut_short_is_a_finding(folder):
    path = folder / "2020" / "a.mjlog"
    path.write_bytes(path.read_bytes()[:-100])
    assert {finding.file for finding in paipu.audit(folder).findings} == {str(path)}


@each_format
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_may_be_saved_as_windows_saves_it(text, encoding, tmp_path):
    (tmp_path / "saved").write_text(text, encoding, newline="\r\n")
    assert paipu_command("import", tmp_path / "saved", "-o", tmp_path / "log.paipu").status == 0
    assert list(paipu.read(tmp_path / "log.paipu")) == read(text)


@each_format
def test_players_who_share_a_name_go_by_their_seats_and_that_is_said(text):
    text = edited(text, "Ann", "Dee")
    assert read(text)[0].players == ("P0", "P1", "P2", "P3")
    assert "it does not give four different names, so its seats go by their numbers" in notices(
        text
    )


def test_import_leaves_out_a_false_record_and_says_why(tmp_path):
    (tmp_path / "false.json").write_text(edited(JSON, "40符", "50符"), "utf-8")
    outcome = paipu_command("import", SAMPLES, tmp_path / "false.json", "-o", tmp_path / "a.paipu")
    assert (outcome.status, "the record claims fu 50" in outcome.err) == (1, True)
    assert [record.scores for record in paipu.read(tmp_path / "a.paipu")] == [SCORES] * 3
    assert paipu.audit(tmp_path / "a.paipu").ok
