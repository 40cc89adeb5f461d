"""`--encoding`, and what a command says of a file that is not in Unicode."""

import gzip
import json
from pathlib import Path

import pytest

import paipu
from paipu.games.duel import read_cards, read_deck
from tests.cli.running import paipu_command, refusal
from tests.formats.samples import TYPED, seeded

NOTE = "paipu: {}: read as {}; if that is wrong, give --encoding\n"
READERS = [
    ["games"],
    ["audit"],
    ["audit", "--jobs", 2],
    ["stats"],
    ["replay"],
    ["import", "-o", "out.paipu"],
    ["export", "-o", "out.jsonl", "--jobs", 2],
]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def typed_by(name):
    return TYPED.replace("Ann", name)


@pytest.mark.parametrize("command", READERS, ids=str)
def test_a_command_says_which_code_page_it_took_and_keeps_its_json_clean(command):
    Path("games").mkdir()
    Path("games/a.txt").write_text(typed_by("星期五的小明"), "gbk")
    Path("games/b.txt").write_text(typed_by("小红"), "utf-16")
    done = paipu_command(*command, "games", "--json")
    assert (done.status, done.err) == (0, NOTE.format(Path("games/a.txt"), "gb18030"))
    assert not done.json["findings"]


@pytest.mark.parametrize("command", READERS, ids=str)
def test_a_command_reads_the_encoding_that_is_named_and_refuses_an_unknown_one(command):
    Path("a.txt.gz").write_bytes(gzip.compress(TYPED.encode("utf-16-be")))
    paipu.write("a.paipu", seeded())
    assert "it was read as utf-8, and --encoding" in refusal(*command, "a.txt.gz")
    assert "there is no encoding 'gkb'" in refusal(*command, "a.paipu", "--encoding", "gkb")
    done = paipu_command(*command, "a.txt.gz", "--encoding", "utf-16be")
    assert (done.status, done.err) == (0, "")


def test_a_name_too_short_to_detect_is_right_with_the_option():
    Path("a.txt").write_text(typed_by("山猫"), "gbk")
    done = paipu_command("games", "a.txt", "--encoding", "gbk", "--json")
    assert done.json["games"][0]["players"] == ["山猫", "Bo", "Cy"]
    assert done.err == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "big5"])
@pytest.mark.parametrize("path", ["games", "games/a.txt"])
def test_a_wrong_encoding_is_named_when_it_hides_the_format(encoding, path):
    Path("games").mkdir()
    Path("games/a.txt").write_text("【游戏：斗地主】\n甲：三分\n", "gbk")
    message = refusal("audit", path, "--encoding", encoding)
    assert f"read as {encoding}" in message and "check --encoding" in message


def test_bytes_that_do_not_decode_cost_only_their_own_game():
    Path("a.txt").write_bytes(typed_by("Zoë").encode("cp1252") + TYPED.encode())
    report = paipu.audit("a.txt", encoding="utf-8")
    [finding] = report.findings
    assert (report.games, finding.code, finding.place) == (2, "unreadable_game", "line 2")
    assert paipu.audit("a.txt", encoding="cp1252").ok
    with pytest.raises(paipu.PaipuError, match="there is no encoding"):
        paipu.audit(seeded(), encoding="gkb")


def test_receipts_are_read_in_the_encoding_that_is_named():
    table = paipu.Table("doudizhu")
    Path("kept").write_text(paipu.to_json(table.receipt(0)), "utf-16-le")
    table.abort("closing time")
    paipu.write("a.paipu", table.record())
    asked = "audit", "a.paipu", "--receipt", "kept"
    assert "kept, line 1: this is not text" in refusal(*asked)
    assert paipu_command(*asked, "--encoding", "utf-16le", "--json").json["receipts"][0]["matches"]
    assert paipu.audit("a.paipu", receipts="kept", encoding="utf-16le").receipts[0].matches


def test_card_and_deck_files_are_read_in_the_encoding_that_is_named():
    names = [f"山猫{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    names += [f"石狮{letter}" for letter in "abcd"]
    Path("cards.csv").write_text("name,attack,health\n" + ",1,1\n".join([*names, ""]), "gbk")
    Path("deck.json").write_text(json.dumps(names, ensure_ascii=False), "gbk")
    pool = read_cards("cards.csv", encoding="gbk")
    assert [card["name"] for card in pool] == read_deck("deck.json", pool, encoding="gbk") == names
    files = "--cards", "cards.csv", "--deck", "deck.json"
    for command in ("hand", "deal"):
        done = paipu_command(command, "duel", *files, "--encoding", "gbk", "--json")
        assert (done.status, done.err) == (0, "")
        assert "山猫a" in str(done.json)
    assert "there is no encoding 'gkb'" in refusal("deal", "duel", "--encoding", "gkb")
