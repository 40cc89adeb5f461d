"""The worked complaint of `docs/auditing.md` goes as it is told, and its tables are complete."""

import doctest
import re
import shlex

import duckdb

from paipu.auditor.export.parquet import SCHEMAS
from paipu.auditor.game.findings import WIDER_CODES
from tests.cli.running import paipu_command
from tests.support import ROOT

PAGE = (ROOT / "docs" / "auditing.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)[1]


def test_the_commands_print_what_it_shows_and_the_query_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(block("python"), {})
    for command, shown in re.findall(r"^\$ paipu (.*)\n((?:[^$`].*\n)*)", PAGE, re.MULTILINE):
        outcome = paipu_command(*shlex.split(command))
        assert outcome.status == 0, outcome
        assert doctest.OutputChecker().check_output(shown, outcome.out, doctest.ELLIPSIS), outcome
    rows = duckdb.sql(block("sql")).fetchall()
    assert sum(games for _, games, _ in rows) == 300
    assert all(bid.startswith("bid ") and 0 <= won <= 1 for bid, _, won in rows)


def test_it_lists_every_code_and_column():
    assert [
        code for code, words in WIDER_CODES.items() if f"| `{code}` | {words}" not in PAGE
    ] == []
    for table, schema in SCHEMAS.items():
        row = re.search(rf"^\| {table} \| (.*)", PAGE, re.MULTILINE)[1]
        assert re.findall(r"`(\w+)`", row) == schema.names
