"""A store's seal goes on covering the games that are moved to archives."""

import shutil

import pytest

import paipu
from tests.auditor.logs import played, rewrite
from tests.auditor.stores.filling import audited, game, run_sql, store_games
from tests.cli.running import paipu_command
from tests.support import play_on

RECORDS = [game(n)[0] for n in range(6)]
FORGED = play_on(paipu.Table("doudizhu", seed=1), 9).record()  # game 1's id, played otherwise


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    (tmp_path / "club").mkdir()
    monkeypatch.chdir(tmp_path / "club")


def archived(store, key, *seal):
    """Seals six games and one in play, then moves two to a.paipu and two to b.paipu."""
    store_games(store, [game(n) for n in (0, 5, 1, 2)] + [game(9, False), game(3), game(4)])
    assert paipu_command("seal", store, "--key", key, *seal).status == 0
    for day, log in (("2025-03-03", "a.paipu"), ("2025-03-05", "b.paipu")):
        moved = paipu_command("archive", store, "--before", day, "-o", log, "--json")
        assert moved.json["games"] == 2


def test_a_seal_holds_over_a_store_and_its_archives_and_can_be_renewed(location, key):
    seal = ["--seal", "club.sig"]
    archived(location, key, *seal)
    assert audited(location) == []
    assert audited("b.paipu", location, "a.paipu", "--key", key, *seal) == []
    assert audited(location, "a.paipu", "--key", key, *seal) == [("archive_missing", RECORDS[2].id)]
    said = paipu_command("audit", location, "a.paipu", "--key", key, *seal).out
    assert "archived to b.paipu, with 1 other game; add that log" in said
    [late] = store_games(location, [game(6)])
    paipu_command("archive", location, "--before", "2026", "-o", "b.paipu")
    every = {"key": key, "seal": "club.sig", "archives": ["a.paipu", "b.paipu"]}
    assert [(f.code, f.game) for f in paipu.audit(location, **every).findings] == [
        ("unsealed", late.id)
    ]
    assert paipu_command("seal", location, "--key", key, *seal, "--json").json["games"] == 7
    report = paipu.audit(location, **every)
    assert (report.findings, report.games) == ((), 7)


def test_archives_may_be_renamed_joined_and_sealed_in_a_folder(key, tmp_path):
    archived("games.db", key)
    assert audited(".", "--key", key) == []
    paipu.write("a.paipu", paipu.read("b.paipu"))
    (tmp_path / "club/b.paipu").unlink()
    shutil.move("a.paipu", "z.paipu")
    assert paipu.audit(".", key=key).ok
    assert paipu_command("seal", ".", "--key", key).status == 0
    assert audited(".", "--key", key) == []


@pytest.mark.parametrize(
    ("held", "finding"),
    [
        ([RECORDS[0]], ("game_removed", RECORDS[1].id)),
        ([RECORDS[0], FORGED], ("game_changed", RECORDS[1].id)),
        ([*RECORDS[:2], played("stranger")], ("seal_missing", None)),
    ],
)
def test_a_change_to_an_archive_is_found(key, tmp_path, held, finding):
    archived("games.db", key)
    rewrite(tmp_path / "club/a.paipu", held)
    assert audited(".", "--key", key) == [finding]


def test_a_forgery_is_found_though_the_stores_digest_is_changed_to_fit(key, tmp_path):
    archived("games.db", key)
    rewrite(tmp_path / "club/a.paipu", [RECORDS[0], FORGED])
    run_sql(
        "games.db",
        ("UPDATE finished SET digest = ? WHERE number = @2", bytes.fromhex(FORGED.digest)),
    )
    assert audited(".", "--key", key) == [("game_changed", FORGED.id)]
    assert paipu_command("seal", "games.db", "--key", key).status == 2


def test_an_archived_row_that_is_damaged_is_one_finding(key):
    archived("games.db", key)
    run_sql("games.db", "UPDATE finished SET digest = x'00' WHERE number = @2")
    assert audited(".", "--key", key) == [("damaged", RECORDS[1].id)]


def test_archives_are_paths():
    with pytest.raises(paipu.PaipuError, match="archives= takes paths, not int"):
        paipu.audit("games.db", archives=[1])
