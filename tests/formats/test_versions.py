"""Text, JSON Lines and other people's files, as a game's rules change."""

import json

import pytest

import paipu
from paipu.core.loading import registry
from paipu.formats.files import games_under
from paipu.games.doudizhu import DouDizhu
from tests.formats.changing_game import FirstRelease, SecondVersion, WithAddedFields, record_under
from tests.formats.samples import TYPED, read_back, transcribed, written

FORMS = pytest.mark.parametrize("form", ["text", "jsonl"])


@FORMS
@pytest.mark.parametrize(
    "terms",
    [{}, {"rules": {"stake": 3}, "setup": {"stones": 7}, "options": [{}, {"colour": "red"}]}],
)
def test_an_export_outlives_added_options_and_fields(form, terms):
    with registry.installed(FirstRelease()):
        old = record_under("nim", **terms)
        export = written(old, form)
    with registry.installed(WithAddedFields()):
        [record] = read_back(export, form)
        assert (record.digest, record.id) == (old.digest, old.id)
        assert written(record_under("nim", **terms), form) == export


@FORMS
def test_added_fields_that_are_used_go_out_and_come_back(form):
    terms = {"rules": {"loud": True}, "setup": {"marbles": 2}, "options": [{"hat": "top"}, None]}
    with registry.installed(WithAddedFields()):
        record = record_under("nim", **terms)
        export = written(record, form)
        assert "shiny" in export and "echoes" not in export
        assert read_back(export, form) == [record]
        [refused] = read_back(export.replace(',"shiny":true', ""), form)
        assert refused.code == "wrong_deal"


def test_a_json_line_may_spell_out_added_fields_at_their_defaults():
    with registry.installed(WithAddedFields()):
        record = record_under("nim")
        events = json.loads(paipu.to_json(record.events))
        line = json.dumps(json.loads(written(record, "jsonl")) | {"events": events})
        assert "echoes" in line and read_back(line, "jsonl") == [record]


@FORMS
def test_an_export_is_read_under_the_version_that_it_names(form):
    with registry.installed(SecondVersion()):
        records = [record_under(paipu.game("nim", version)) for version in (1, 2)]
        export = "".join(written(record, form) for record in records)
        assert read_back(export, form) == records
    with registry.installed(FirstRelease()):
        lacking, *after = read_back(export * 2, form)[1:3]
        assert (lacking.code, after) == ("unsupported", records[:1])
        assert "version 2 of the nim rules is not installed" in lacking.message


@pytest.mark.parametrize("title", ["nim", "取石子"])
@pytest.mark.parametrize(("tag", "version", "score"), [("", 2, 3), ("[Version 1]", 1, 2)])
def test_a_typed_game_has_the_newest_rules_unless_it_names_a_version(title, tag, version, score):
    with registry.installed(SecondVersion()):
        [record] = read_back(f"[Game {title}]\n{tag}\n[Setup.stones 2]\ntake 2")
    assert (record.version, record.scores) == (version, (score, -score))


class HouseNim(FirstRelease):
    name = "anim"  # which sorts before its parent's


class HouseDouDizhu(DouDizhu):
    name = "club"


def test_house_rules_leave_their_parent_its_files(tmp_path):
    (tmp_path / "file").write_text("tally 2 2 1")
    (tmp_path / "other").write_text("milk, eggs")
    with registry.installed(FirstRelease()), registry.installed(HouseNim()):
        [(_, _, game)] = games_under(tmp_path / "file")
        [(_, _, unknown)] = games_under(tmp_path / "other")
        assert game.stored == paipu.transcribe("nim", {}, ["take 2", "take 2", "take 1"])._stored
    assert unknown.message.count("tallies") == 1


@pytest.mark.parametrize("title", ["斗地主", "Dou Dizhu", "地主"])
def test_house_rules_leave_their_parent_its_titles(title):
    with registry.installed(HouseDouDizhu()):
        assert read_back(TYPED.replace("doudizhu", title)) == [transcribed()]
        assert read_back(TYPED.replace("doudizhu", "Club"))[0].game == "club"
