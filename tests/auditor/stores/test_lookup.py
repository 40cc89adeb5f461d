"""A game is found in a store by the index on its id."""

import pytest

import paipu
from paipu.log.stores.sql import logs
from tests.auditor.stores.filling import game, run_sql, store_games
from tests.cli.running import paipu_command, refusal


@pytest.fixture
def records(location):
    return store_games(location, [game(0), game(1, False), game(2), game(3), game(4)], filed=True)


def test_a_game_has_the_number_that_a_whole_listing_gives_it(location, records, tmp_path):
    paipu_command("archive", location, "--before", "2025-03-02", "-o", tmp_path / "old.paipu")
    for more in ([], ["--live"]):
        every = paipu_command("games", location, "--json", *more).json["games"]
        asked = ["--game", every[-1]["id"], "--game", every[0]["id"][:6], "--game", every[0]["id"]]
        assert paipu_command("games", location, "--json", *asked, *more).json["games"] == [
            every[0],
            every[-1],
        ]
    assert paipu_command("replay", location, "--game", records[3].id, "--json").json["number"] == 2
    for command in ("games", "export", "replay"):
        said = paipu_command(command, location, "--game", records[0].id).err
        assert f"game {records[0].id} was archived to {tmp_path / 'old.paipu'}" in said
    assert "has no game" in paipu_command("replay", location, "--game", records[1].id).err


def test_no_other_table_is_read_nor_counted_in_a_large_store(
    location, records, monkeypatch, tmp_path
):
    monkeypatch.setattr(logs, "MOST_COUNTED", 3)
    run_sql(location, "DELETE FROM packs WHERE place = 1")
    wanted = [location, "--game", records[3].id]
    listing = paipu_command("games", *wanted)
    assert listing.status == 0 and f"     -  {records[3].id}" in listing.out
    assert paipu_command("export", *wanted, "-o", tmp_path / "one.paipu").status == 0
    assert list(paipu.read(tmp_path / "one.paipu")) == [records[3]]
    assert f"Dou Dizhu · {records[3].id} · Ann" in paipu_command("replay", *wanted).out
    assert paipu_command("replay", *wanted, "--json").json["number"] == 0


def test_digits_that_begin_two_ids_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "MOST_COUNTED", 0)
    store_games(store := tmp_path / "games.db", [game(0), game(1)])
    run_sql(store, "UPDATE tables SET id = 'abcdef000000000' || number")
    assert "give a whole id" in refusal("replay", store, "--game", "abcdef")
