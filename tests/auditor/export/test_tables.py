"""Games exported as Parquet tables or as CSV."""

import csv

import duckdb
from pyarrow import parquet

import paipu
from paipu.auditor.corpus import batches
from tests.auditor.corpus.test_selection import RECORDS
from tests.auditor.logs import GAMES, MARCH, rewrite, with_receipts
from tests.cli.running import paipu_command, refusal
from tests.forgery import altered, forged
from tests.support import play_on


def test_a_forged_game_is_extracted_as_evidence_but_kept_out_of_tables(log, tmp_path):
    log.write_bytes(forged(altered(RECORDS[0].events, -2, scores=(1, 1, 1))))
    assert paipu_command("export", log, "-o", tmp_path / "b.paipu", "--json").json["flagged"] == 1
    assert (tmp_path / "b.paipu").read_bytes() == log.read_bytes()
    assert paipu_command("export", log, "-o", tmp_path / "b.parquet").status == 1
    assert not list(tmp_path.glob("*.parquet"))


def test_parquet_tables_hold_every_game_seat_and_action(log, tmp_path, monkeypatch):
    monkeypatch.setattr(batches, "GAMES", 2)
    records = RECORDS + [with_receipts(game, seed=1)[0] for game in GAMES]
    output = tmp_path / "tables"
    assert (
        paipu_command("export", rewrite(log, records), "--to", "parquet", "-o", output).status == 0
    )
    games, seats, actions = (
        parquet.read_table(output / f"{name}.parquet").to_pylist()
        for name in ("games", "seats", "actions")
    )
    assert [(row["key"], row["digest"]) for row in games] == list(
        enumerate(record.digest for record in records)
    )
    for key, record in enumerate(records):
        moves = [(row["seat"], row["action"]) for row in actions if row["key"] == key]
        assert moves == [(seat, str(action)) for seat, action in record.actions]
        own = [row for row in seats if row["key"] == key]
        assert tuple(row["player"] for row in own) == record.players
        assert tuple(row["score"] for row in own) == (record.scores or (None,) * 3)
    assert games[0]["started"].timestamp() == MARCH
    assert (games[3]["status"], games[3]["abort_seat"]) == ("aborted", 2)
    query = f"SELECT key, action FROM '{output}/actions.parquet' WHERE made_by = 'timeout'"
    assert duckdb.sql(query).fetchall() == [(3, "pass")]
    assert "--force" in refusal("export", log, "--to", "parquet", "-o", output)


def test_csv_keeps_names_from_being_formulas_and_scores_as_numbers(log, tmp_path):
    names = ["=1+1", ' @x";=2', "\t-甲"]
    record = play_on(paipu.Table("doudizhu", players=names, seed=1)).record()
    paipu_command("export", rewrite(log, [record]), "-o", tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbfid,")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["player"] for row in rows] == ["'=1+1", "' @x\";=2", "\\t-甲"]
    assert tuple(int(row["score"]) for row in rows) == record.scores
