"""Each game of a series must follow the game that it names."""

import pytest

import paipu
from paipu.auditor.corpus import batches
from paipu.auditor.run.coordinator import Coordinator
from paipu.formats.files import games_under
from tests.auditor.logs import DAY, MARCH, NAMES, found, played, rewrite, with_receipts
from tests.auditor.stores.filling import audited, changes_of, run_sql, store_games
from tests.cli.running import paipu_command
from tests.support import play_on

SERIES = "0123456789abcdef"


def link(game, before, **changed):
    previous = before and before.digest
    return {"paipu.series": {"id": SERIES, "game": game, "of": 4, "previous": previous, **changed}}


def table(seed, meta):
    return paipu.Table(
        "doudizhu", players=NAMES[:3], seed=seed, meta=meta, clock=lambda: MARCH + seed * DAY
    )


ONE, ONE_CHANGES = changes_of(table(1, link(1, None)))
TWO, TWO_CHANGES = changes_of(table(2, link(2, ONE)))
THREE = play_on(table(3, link(3, TWO))).record()


def test_a_series_may_lie_in_any_order_and_in_several_logs(tmp_path):
    fork = play_on(TWO.fork(3, seed=1)).record()
    rewrite(tmp_path / "a.paipu", [THREE, ONE, fork])
    rewrite(tmp_path / "b.paipu", [played("other"), TWO])
    assert paipu.audit(tmp_path).ok


def test_a_missing_game_is_reported_of_the_next_if_that_is_picked(log, monkeypatch):
    rewrite(log, [ONE, THREE])
    assert audited(log) == audited(log, "--game", THREE.id) == [("game_missing", THREE.id)]
    assert audited(log, "--game", ONE.id) == []
    rewrite(log, [THREE, TWO, ONE])
    assert audited(log, "--game", THREE.id) == []
    monkeypatch.setattr(batches, "GAMES", 1)
    assert audited(rewrite(log, [THREE, TWO]), "--jobs", 2) == [("game_missing", TWO.id)]


def test_a_player_with_receipts_needs_only_their_game():
    record, kept = with_receipts("doudizhu", meta=link(2, ONE))
    assert found(paipu.audit(record)) == [("game_missing", 1)]
    assert paipu.audit(record, receipts=kept).deals == {"verified": 1}
    assert paipu.audit(record, receipts=kept).ok


@pytest.mark.parametrize(
    "meta",
    [
        {"paipu.series": "second"},
        link(2, ONE, previous="beef"),
        link(2, None),
        link(1, ONE),
        link(5, ONE, previous="0" * 64),
        link(3, ONE),
        link(2, ONE, of=5),
        link(2, ONE, id="f" * 16),
        link(2, played("other")),
    ],
)
def test_a_link_that_is_ill_formed_or_disagrees_is_malformed(log, meta):
    rewrite(log, [ONE, played("other"), play_on(table(7, meta)).record()])
    assert found(paipu.audit(log)) == [("malformed", 3)]
    assert paipu_command("games", log).status == 0


def test_no_game_follows_an_aborted_one_and_no_two_follow_one():
    (aborted := table(1, link(1, None))).abort("dinner")
    after = play_on(table(2, link(2, aborted.record()))).record()
    assert found(paipu.audit([aborted.record(), after])) == [("malformed", 2)]
    again = play_on(table(8, link(2, ONE))).record()
    assert found(paipu.audit([ONE, TWO, again])) == [("malformed", 3)]
    assert found(paipu.audit([ONE, TWO, TWO])) == [("duplicate_game", 3)]


def test_a_store_vouches_for_a_game_that_it_archived(tmp_path, log):
    store_games(store := tmp_path / "games.db", [(ONE, ONE_CHANGES), (TWO, TWO_CHANGES)])
    moved = paipu_command("archive", store, "--before", "2025-03-03", "-o", log, "--json")
    assert moved.json["games"] == 1
    assert audited(store) == []


def test_a_game_that_ends_while_its_store_is_read_is_not_missing(tmp_path):
    store_games(store := str(tmp_path / "games.db"), [(ONE, ONE_CHANGES), (TWO, TWO_CHANGES)])
    coordinator = Coordinator()
    coordinator.stores.add(store)
    run_sql(store, "UPDATE tables SET due = 1 WHERE number = @0")

    def items():
        yield from games_under(store, read_store=coordinator.stores.read)
        run_sql(store, "UPDATE tables SET due = NULL")

    report = coordinator.run(items())
    assert (report.games, report.findings) == (1, ())


def test_a_listing_gives_each_games_place_and_each_series_totals(log):
    rewrite(log, [TWO, played("other"), ONE, TWO])
    totals = [one + two for one, two in zip(ONE.scores, TWO.scores, strict=True)]
    answer = paipu_command("games", log, "--json").json
    assert [game["series"] for game in answer["games"][:2]] == [TWO.meta["paipu.series"], None]
    assert answer["series"] == [
        {"id": SERIES, "of": 4, "seen": 2, "players": list(NAMES[:3]), "totals": totals}
    ]
    lines = paipu_command("games", log).out.splitlines()
    assert lines[1].endswith(f"[2 of 4 in series {SERIES}]")
    said = "Ann {:+}, Bo {:+}, Cy {:+}".format(*totals)
    assert lines[-2] == f"Series {SERIES}, 2 of 4 games seen: {said}"
