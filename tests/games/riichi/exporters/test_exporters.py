"""What holds for both formats: an export reads back as the same game."""

import itertools

import pytest

import paipu
from paipu.games.riichi import Called, KanAdded, KanConcealed, Won
from tests.cli.running import paipu_command, refusal
from tests.games.riichi.exporters.games import bots_match, eager_play, story
from tests.games.riichi.importers.records import (
    JSON,
    SAMPLES,
    XML,
    edited,
    events_of,
    findings_of,
    public,
    read,
    real_match,
    sampled,
)
from tests.games.riichi.tables import SCATTERED, arranged, play, run_down
from tests.support import play_on

pytestmark = pytest.mark.parametrize("form", ["mjai", "tenhou"])

LAST_ROUNDS = {"south": "S4", "east": "E4", "hand": "W2"}
OPTIONS = list(itertools.product(LAST_ROUNDS, (True, False), (True, False), ("tenhou", "majsoul")))
TYPED = SAMPLES / "match.json"


def assert_reads_back(record, form):
    (copy,) = read(paipu.export(record, form))
    assert story(copy) == story(record)
    codes = [finding.partition(":")[0] for finding in findings_of(copy)]
    assert codes == ["unfinished"] * (record.scores is None)


@pytest.mark.parametrize(("length", "red_fives", "open_tanyao", "variant"), sampled(OPTIONS, 7))
def test_a_match_reads_back_under_every_option(length, red_fives, open_tanyao, variant, form):
    rules = {"red_fives": red_fives, "open_tanyao": open_tanyao, "variant": variant}
    seed = OPTIONS.index((length, red_fives, open_tanyao, variant))
    assert_reads_back(bots_match(seed, LAST_ROUNDS[length], length=length, **rules), form)


def test_every_public_match_reads_back(form):
    for name in sampled(public("xml"), 32):
        assert_reads_back(real_match(name), form)


def test_a_hand_full_of_calls_reads_back_wherever_it_stops(form):
    table = paipu.Table("riichi", rules={"length": "hand"}, seed=272)
    for stopped in sampled([table.record() for _ in eager_play(table, 272)], 12):
        assert_reads_back(stopped, form)
    record = table.record()
    assert {called.kind for called in events_of(record, Called)} == {"chi", "pon", "kan"}
    assert events_of(record, KanAdded) and events_of(record, KanConcealed)


def test_an_unfinished_match_reads_back_between_its_hands(form):
    table = run_down(paipu.Table("riichi", seed=1))
    for seat in range(4):
        table.act(seat, "next")
        assert_reads_back(table.record(), form)


def test_an_aborted_match_reads_back_as_unfinished(form):
    table = play_on(paipu.Table("riichi", seed=1), most=20)
    table.abort("left", 0)
    assert_reads_back(table.record(), form)


def test_an_excerpt_and_a_fork_of_it_read_back(form):
    (excerpt,) = read(JSON[: JSON.index(",[[1,0,0]")] + "]}")
    assert_reads_back(excerpt, form)
    assert_reads_back(run_down(excerpt.fork(1, seed=1)).record(), form)


@pytest.mark.parametrize(("variant", "wins"), [("tenhou", 0), ("majsoul", 3)])
def test_three_rons_read_back(variant, wins, form):
    hands = [SCATTERED, "234567m234s23p88s", "234567m567s23p22s", "345678m345s56p77p"]
    table = arranged(hands, "4p", {"length": "hand", "variant": variant}, indicators="7z")
    record = play(table, "4p", (1, "ron"), (2, "ron"), (3, "ron")).record()
    assert len(events_of(record, Won)) == wins
    assert_reads_back(record, form)


def test_a_concealed_kan_that_is_robbed_reads_back(form):
    hands = ["777z234567m2345p", "119m19p19s123456z", None, None]
    table = arranged(hands, "7z", {"length": "hand", "variant": "majsoul"}, indicators="8m")
    assert_reads_back(play(table, "kan 7z", "ron").record(), form)


def test_a_double_yakuman_reads_back(form):
    hands = [None, "19m19p19s1234567z", None, None]
    table = arranged(hands, "7z", {"length": "hand", "variant": "majsoul"}, indicators="8m")
    record = play(table, "7z", "ron").record()
    assert record.scores[1] == 64_000
    assert_reads_back(record, form)


def test_the_command_writes_what_the_function_gives(form, tmp_path):
    expected = paipu.export(read(JSON)[0], form)
    assert paipu_command("export", TYPED, "--to", form).out == expected
    arguments = "export", TYPED, TYPED.with_suffix(".xml"), "--to", form, "-o", tmp_path / "out"
    assert paipu_command(*arguments).status == 0
    assert (tmp_path / "out").read_text("utf-8") == 2 * expected
    assert "--force" in refusal(*arguments)
    assert paipu_command(*arguments, "--force", "--json").json["games"] == 2


def test_the_filters_choose_the_games(form, tmp_path):
    (tmp_path / "two.json").write_text(JSON + edited(JSON, "Ann", "Eve"), "utf-8")
    outcome = paipu_command("export", tmp_path / "two.json", "--to", form, "--player", "Eve")
    assert [record.players[0] for record in read(outcome.out)] == ["Eve"]


def test_another_game_is_left_out_by_name(form, tmp_path):
    other = play_on(paipu.Table("doudizhu", seed=1)).record()
    paipu.write(tmp_path / "mixed.paipu", [other, *read(JSON)])
    outcome = paipu_command("export", tmp_path / "mixed.paipu", "--to", form)
    assert (outcome.status, outcome.out) == (1, paipu.export(read(JSON)[0], form))
    reason = f"doudizhu cannot be exported as {form}, which is a format of riichi"
    assert reason in outcome.err

    paipu.write(tmp_path / "other.paipu", [other])
    assert reason in refusal("export", tmp_path / "other.paipu", "--to", form, "-o", tmp_path / "o")
    assert not (tmp_path / "o").exists()


def test_a_false_record_is_not_exported_as_a_true_one(form):
    (record,) = read(edited(XML, "40,2600", "50,2600"))
    with pytest.raises(paipu.PaipuError, match="is not exported: wrong_scores: hand 1"):
        paipu.export(record, form)
