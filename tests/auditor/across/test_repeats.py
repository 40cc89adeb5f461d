"""Games, seeds and ids that come again."""

from unittest import mock

import pytest

import paipu
from tests.auditor.logs import found, played, rewrite, with_receipts
from tests.cli.running import paipu_command
from tests.forgery import altered, forged
from tests.support import ROOT, play_on


def drawn_again(**terms):
    with mock.patch("os.urandom", lambda size: bytes(size)):
        return play_on(paipu.Table("doudizhu", **terms)).record()


def test_a_copied_game_is_found_even_in_another_file(log, tmp_path):
    rewrite(log, [played(1), played(2), played(1)])
    rewrite(tmp_path / "later.paipu", [played(3), played(2)])
    first, second = paipu_command("audit", tmp_path, "--json").json["findings"]
    assert (first["code"], first["number"]) == ("duplicate_game", 3)
    assert (second["number"], second["message"]) == (2, f"it is a copy of game 2 of {log}")


@pytest.mark.parametrize("terms", [{"players": list("xyz")}, {"rules": {"deal": "round_robin"}}])
def test_a_drawn_seed_may_not_come_again(terms, log):
    rewrite(log, [drawn_again(), played(None), drawn_again(**terms)])
    assert found(paipu.audit(log)) == [("seed_reused", 3)]


def test_calling_the_second_use_of_a_seed_given_does_not_hide_it(log):
    relabelled = forged(altered(drawn_again().events, 0, origin="given"))
    assert found(paipu.audit(bytes(drawn_again()) + relabelled)) == [("seed_reused", 2)]


def test_auditing_one_game_finds_that_a_later_one_has_its_seed(log):
    first = drawn_again()
    rewrite(log, [first, drawn_again(rules={"deal": "round_robin"})])
    report = paipu_command("audit", log, "--game", first.id, "--json").json
    assert (report["games"], report["findings"][0]["code"]) == (1, "seed_reused")


def test_a_game_may_not_take_anothers_id():
    first = played(1)
    thief = forged(altered(played(2).events, 0, commitment=first.events[0].commitment))
    assert ("id_reused", 2) in found(paipu.audit(bytes(first) + thief))


def test_honest_repeats_give_no_finding(log):
    parent, setup = played(None), {"hands": ["34", None, None]}
    forks = [play_on(parent.fork(4), seed).record() for seed in (1, 2)]
    duplicate_match = [played(7, players) for players in (list("abc"), list("bca"))]
    copied = [paipu.transcribe("doudizhu", setup, [f"bid {n}"], aborted="cut") for n in (1, 2)]
    assert paipu.audit(rewrite(log, [parent, *forks, *duplicate_match, *copied])).ok


def test_the_golden_logs_repeat_nothing():
    report = paipu_command("audit", *ROOT.glob("replays/*/*.paipu"), "--json").json
    assert sorted(each["code"] for each in report["findings"]) == ["illegal_action", "wrong_events"]


def test_a_given_seed_that_comes_again_is_counted(log):
    rewrite(log, [played(7, list(players)) for players in ("abc", "bca", "cab")] + [played(8)])
    assert paipu.audit(log).repeated_seeds == 2
    assert "2 games had the given seed of an earlier one" in paipu_command("audit", log).out


def test_a_backup_beside_its_log_is_one_finding_but_a_few_copies_are_one_each(log, tmp_path):
    records = [played(seed) for seed in range(30)]
    rewrite(log, records)
    rewrite(tmp_path / "later.paipu", [*records[:2], played(30), *records[2:]])
    report = paipu.audit(tmp_path)
    assert found(report) == [("duplicate_game", number) for number in (1, 2, 4)]
    assert report.findings[-1].message.endswith("the next 27 repeat earlier games too")


def test_a_reused_seed_in_a_long_run_is_not_verified_by_a_receipt(log):
    with mock.patch("os.urandom", lambda size: bytes(size)):
        earlier = [drawn_again(players=[f"p{n}", "y", "z"]) for n in range(15)]
        record, kept = with_receipts("doudizhu", rules={"deal": "round_robin"})
    report = paipu.audit(rewrite(log, [*earlier, record]), receipts=kept)
    assert found(report) == [("seed_reused", 2), ("seed_reused", 16)]
    assert report.receipts[0].matches and report.receipts[0].deal is None


def test_a_file_named_twice_is_no_copy_of_itself(log, monkeypatch):
    rewrite(log, [played(1), played(2)])
    monkeypatch.chdir(log.parent)
    for names in ([log, log.name], [log.name, "."], [".", log.parent]):
        report = paipu_command("audit", *names, "--json").json
        assert (report["ok"], report["games"]) == (True, 2)
