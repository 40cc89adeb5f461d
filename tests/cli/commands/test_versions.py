"""Every command on a log of two versions of a game, of which one may not be installed."""

import csv
from hashlib import sha256
from pathlib import Path

import pytest
from pyarrow import parquet

import paipu
from paipu.core.loading import registry
from tests.cli.running import paipu_command, refusal
from tests.formats.changing_game import FirstRelease, SecondVersion, record_under
from tests.formats.samples import clock, seeded
from tests.support import play_on


@pytest.fixture(autouse=True)
def records(tmp_path, monkeypatch):
    """`a.paipu` holds version 2 of nim, version 1, and then Dou Dizhu."""
    monkeypatch.chdir(tmp_path)
    with registry.installed(SecondVersion()):
        games = [record_under("nim", clock=clock()), record_under(paipu.game("nim", 1), 2)]
    paipu.write("a.paipu", [*games, seeded()])
    return [*games, seeded()]


@pytest.fixture
def both():
    with registry.installed(SecondVersion()):
        yield


@pytest.fixture
def only_the_first():
    with registry.installed(FirstRelease()):
        yield


def test_audit_and_stats_use_each_games_own_version(both, records):
    assert paipu_command("audit", "a.paipu").out.startswith("OK: 3 games")
    figures = paipu_command("stats", "a.paipu", "--json", "--report", "page.html").json
    assert (figures["games"], figures["findings"]) == (3, [])
    assert [test["game"] for test in figures["shuffle"]].count("nim") == 2
    [ann] = [row for row in figures["players"] if row["of"] == "Ann"]
    assert ann["points"] == records[0].scores[0] + records[1].scores[0]


@pytest.mark.parametrize("name", ["out.txt", "out.jsonl", "out.paipu"])
def test_both_versions_go_out_and_come_back(both, name):
    assert paipu_command("export", "a.paipu", "-o", name).status == 0
    assert paipu_command("import", name, "-o", "b.paipu").status == 0
    assert Path("b.paipu").read_bytes() == Path("a.paipu").read_bytes()


@pytest.mark.parametrize(("version", "most"), [(1, 2), (2, 3)])
def test_a_review_goes_by_the_games_own_version(both, version, most):
    with paipu.Table(paipu.game("nim", version), log="b.paipu") as table:
        while not table.over:
            table.act(table.to_act[0], "take 1")
    shown = paipu_command("replay", "b.paipu", "--review", "--json").json
    assert shown["scores"] == [most, -most]
    assert shown["review"]["otherwise"][0] == {"number": 1, "action": f"take {most}"}


def test_a_game_is_resumed_under_its_own_version(both):
    paipu.Table(paipu.game("nim", 1), log="b.paipu").close()
    done = paipu_command("play", "--resume", "b.paipu", typed="help\ntake 3\n" + "take 1\n" * 3)
    assert "Take up to 2 stones" in done.out and "take at most 2" in done.out
    [record] = paipu.read("b.paipu")
    assert (done.status, record.version, max(record.scores)) == (0, 1, 2)


def test_a_game_that_is_not_installed_is_listed(records):
    done = paipu_command("games", "a.paipu", "--json")
    assert done.status == 0
    keys = "id", "version", "installed", "players", "scores"
    assert [[game[key] for key in keys] for game in done.json["games"]] == [
        [each.id, each.version, each.game != "nim", list(each.players), list(each.scores)]
        for each in records
    ]
    lines = paipu_command("games", "a.paipu").out.splitlines()
    assert lines[1].endswith("[version 2, not installed]") and "installed" not in lines[3]


@pytest.mark.parametrize(
    ("filters", "numbers"),
    [(["--player", "Ann"], [1, 2]), (["--player", "An"], []), (["--since", "2023"], [1])],
)
def test_filters_pick_games_that_are_not_installed(filters, numbers):
    listed = paipu_command("games", "a.paipu", *filters, "--json").json["games"]
    assert [game["number"] for game in listed] == numbers


@pytest.mark.parametrize("command", ["audit", "stats"])
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_game_that_is_not_installed_is_counted_and_named(command, jobs, records):
    done = paipu_command(command, "a.paipu", "--json", "--jobs", jobs)
    assert (done.status, done.json["games"]) == (1, 3)
    named = [(finding["code"], finding["game"]) for finding in done.json["findings"]]
    assert named == [("unsupported", record.id) for record in records[:2]]


def test_stats_adds_up_results_that_it_cannot_test(only_the_first, records):
    players = paipu_command("stats", "a.paipu", "--json").json["players"]
    [ann] = [row for row in players if row["of"] == "Ann"]
    assert (ann["games"], ann["points"]) == (2, records[0].scores[0] + records[1].scores[0])
    assert "no deal of 1 game whose rules are not" in paipu_command("stats", "a.paipu").out


@pytest.mark.parametrize("command", ["import", "export"])
def test_a_game_that_is_not_installed_is_copied_to_a_log(command):
    done = paipu_command(command, "a.paipu", "-o", "b.paipu")
    assert done.status == 0 and "Kept 2 games unchecked, whose rules are not installed" in done.out
    assert Path("b.paipu").read_bytes() == Path("a.paipu").read_bytes()


def test_it_is_not_imported_if_its_digest_is_wrong(records):
    paipu.write("bad.paipu", [records[0], records[2]])
    stored = records[0]._stored.replace(b"Ann", b"Eve")
    paipu.write("bad.paipu", paipu.Record(records[0]._game, records[0].events, stored))
    done = paipu_command("import", "bad.paipu", "-o", "b.paipu", "--json")
    assert (done.status, done.json["games"]) == (1, 2)
    assert [finding["code"] for finding in done.json["findings"]] == ["unsupported", "wrong_digest"]


@pytest.mark.parametrize("name", ["out.txt", "out.jsonl", "out.csv", "out.parquet"])
def test_it_is_named_where_it_cannot_be_written_and_the_rest_are(only_the_first, name, records):
    done = paipu_command("export", "a.paipu", "-o", name)
    assert (done.status, done.out) == (1, f"Exported 2 games to {name}; left out 1.\n")
    assert f"game 1 ({records[0].id}), event 0: unsupported: version 2 of the nim" in done.err


def test_it_hides_no_later_game_from_replay(only_the_first, records):
    assert "version 2 of the nim rules is not installed" in refusal("replay", "a.paipu")
    for which in (2, records[1].id):
        assert paipu_command("replay", "a.paipu", "--game", which, "--json").json["number"] == 2


def test_it_is_sealed_and_its_seal_is_checked():
    paipu_command("seal", "--new-key", "key")
    assert paipu_command("seal", "a.paipu", "--key", "key", "--json").json["games"] == 3
    report = paipu.audit("a.paipu", key="key.pub")
    assert (report.seals[0].games, {f.code for f in report.findings}) == (3, {"unsupported"})


def test_its_receipts_and_nonce_still_match():
    with registry.installed(FirstRelease()):
        table = paipu.Table.open("nim")
        table.sit("Ann", nonce_hash=sha256(b"nonce").digest()), table.sit("Bo")
        kept = {"seat": 0, "nonce": "nonce", "receipts": [table.receipt(0)]}
        table.reveal(0, b"nonce")
        log = bytes(play_on(table).record())
    report = paipu.audit(log, receipts=kept)
    assert [finding.code for finding in report.findings] == ["unsupported"]
    assert (report.receipts[0].matches, report.receipts[0].deal) == (True, None)


def test_tables_end_with_the_version(both):
    for name in ("out.csv", "out.parquet"):
        assert paipu_command("export", "a.paipu", "-o", name).status == 0
    rows = csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert [row[-1] for row in rows] == ["version", *"2211111"]
    games = parquet.read_table("out.parquet")
    assert (games.column_names[-1], games["version"].to_pylist()) == ("version", [2, 1, 1])


def test_games_and_replay_show_a_version_other_than_the_first(both):
    _, second, *others = paipu_command("games", "a.paipu").out.splitlines()
    assert second.endswith("[version 2]") and "version" not in "".join(others)
    assert paipu_command("replay", "a.paipu").out.startswith("Nim · version 2 · game 1")
    assert paipu_command("replay", "a.paipu", "--game", 2).out.startswith("Nim · game 2")


def test_stats_says_when_it_pools_versions(both, records):
    assert "pool versions 1 and 2 of nim" in paipu_command("stats", "a.paipu").out
    assert "pool" not in paipu_command("stats", "a.paipu", "--game", records[0].id).out
    versions = paipu_command("stats", "a.paipu", "--json").json["versions"]
    assert versions == {"doudizhu": [1], "nim": [1, 2]}


def with_a_wrong_digest(record):
    return paipu.Record(record._game, record.events, record._stored.replace(b"Ann", b"Eve"))


@pytest.fixture
def many(records):
    """`many.paipu` holds Dou Dizhu, three games of each version of nim, and a damaged one."""
    with registry.installed(SecondVersion()):
        games = [record_under(paipu.game("nim", 1 + seed % 2), seed) for seed in range(7)]
    paipu.write("many.paipu", [records[2], *games[:6], with_a_wrong_digest(games[6])])
    return games


@pytest.mark.parametrize("command", [["audit"], ["export", "-o", "out.txt", "--force"]], ids=str)
def test_a_missing_game_takes_one_line_for_each_file_and_cause(only_the_first, many, command):
    done = paipu_command(*command, "many.paipu", "a.paipu")
    lines = [line for line in (done.out + done.err).splitlines() if "unsupported" in line]
    cause = "version 2 of the nim rules is not installed; installed are: 1"
    assert len(lines) == 2 and lines[1].endswith(f"unsupported: {cause}")
    assert lines[0].removeprefix("paipu: ") == (
        f"many.paipu, game 3 ({many[1].id}), event 0: unsupported: "
        f"3 games, of which this is the first: {cause}"
    )
    findings = paipu_command(*command, "many.paipu", "--json").json["findings"]
    assert [f["number"] for f in findings if f["code"] == "unsupported"] == [3, 5, 7]


def test_audit_tells_unchecked_games_from_failed_ones(many):
    verdict = "FAILED: 8 findings; 1 of 8 games passed, 1 failed, and 6 could not be checked."
    out = paipu_command("audit", "many.paipu", "--report", "page.html").out
    for shown in (out, Path("page.html").read_text("utf-8")):
        assert verdict in shown and "wrong_digest" in shown
        assert shown.count("7 games, of which this is the first") == 1


@pytest.mark.parametrize("command", ["games", "stats"])
def test_damage_is_named_before_a_missing_game(many, command):
    findings = paipu_command(command, "many.paipu", "--json").json["findings"]
    assert [f["code"] for f in findings if f["number"] == 8] == ["wrong_digest"]


def test_replay_names_the_damage_to_a_missing_game(many):
    done = paipu_command("replay", "many.paipu", "--game", 8)
    assert done.status == 1 and "wrong_digest" in done.out


def test_a_damaged_game_is_copied_as_faulty_though_it_is_not_installed(many):
    out = paipu_command("export", "many.paipu", "-o", "b.paipu").out
    assert "Kept 1 unfinished or faulty game;" in out and "Kept 6 games unchecked" in out


class UnmarkedRule(FirstRelease):
    class Rules(FirstRelease.Rules, frozen=True):
        loud: bool = False

    rules_type = Rules


class UnmarkedOption(FirstRelease):
    class Options(FirstRelease.Options, frozen=True):
        hat: str = ""

    options_type = Options


class UnmarkedField(FirstRelease):
    class Took(FirstRelease.Took, tag=1, frozen=True):
        shouted: bool = False

    event_types = FirstRelease.Piled, Took


def exported_after_changing_to(release, name):
    with registry.installed(FirstRelease()):
        options = [{"colour": "red"}, None]
        paipu.write("old.paipu", [record_under("nim", seed, options=options) for seed in (1, 2)])
    with registry.installed(release()):
        assert paipu.audit("old.paipu").ok
        return paipu_command("export", "old.paipu", "-o", name)


@pytest.mark.parametrize("name", ["out.txt", "out.jsonl"])
def test_export_names_a_forgotten_added_mark(name):
    done = exported_after_changing_to(UnmarkedField, name)
    [line] = done.err.splitlines()
    assert done.status == 1 and "2 games" in line and "edited" not in line
    assert "now store it in other bytes" in line and "paipu.Added" in line


@pytest.mark.parametrize("name", ["out.txt", "out.jsonl"])
@pytest.mark.parametrize("release", [UnmarkedRule, UnmarkedOption])
def test_an_unmarked_option_does_not_stop_an_export(release, name):
    assert exported_after_changing_to(release, name) == (0, f"Exported 2 games to {name}.\n", "")


class WithoutDeals(FirstRelease):
    deals = paipu.Game.deals


def test_stats_gives_the_true_reason_for_testing_no_deal(records):
    paipu.write("nim.paipu", records[1])
    with registry.installed(WithoutDeals()):
        alone, mixed = (paipu_command("stats", name).out for name in ("nim.paipu", "a.paipu"))
    reason = "Tested no deal of nim, whose rules have no `deals` hook"
    assert alone.startswith(reason) and alone.count(reason) == mixed.count(reason) == 1
    assert mixed.startswith("Too few games to tell")
    assert paipu_command("stats", "nim.paipu").out.startswith("Tested no deal of 1 game whose")
