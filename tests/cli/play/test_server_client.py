"""`paipu play --server`, against a real server."""

import json
import socket
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

import paipu
from paipu.cli.play.fairness import checked
from paipu.cli.play.remote import RemoteGame
from paipu.core.loading.registry import game_names
from paipu.core.model.json_data import to_data
from tests.cli.running import paipu_command, refusal, shortest
from tests.server.serving import UNRATIONED, Client, Server
from tests.support import play_on


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "games.db", **UNRATIONED) as running:
        yield running


HINTS = "hint\n" + "#1\n" * 400  # looks at one hint, and always takes the first move


@pytest.mark.parametrize("game", game_names())
def test_the_terminal_opens_a_table_and_plays_it_out(server, tmp_path, game):
    log, typed = tmp_path / "kept.paipu", "1\n?!\n" + HINTS
    options = "--bots", "random", "--log", log, *shortest(game)
    played = paipu_command("play", game, "--server", server.url, *options, typed=typed)
    assert (played.status, played.err) == (0, "")
    assert "Hint: " in played.out
    assert "Checked: the log matches your receipts" in played.out
    assert next(paipu.read(log)).scores


def test_the_terminal_keeps_receipts_that_verify_its_deal(server, tmp_path):
    log, kept = tmp_path / "kept.paipu", tmp_path / "kept.json"
    command = ["play", "doudizhu", "--server", server.url, "--bots", "random", "--receipt", kept]
    assert paipu_command(*command, "--log", log, typed=HINTS).status == 0
    report = paipu.audit(log, receipts=kept)
    assert report.deals == {"verified": 1} and report.receipts[0].whole
    assert json.loads(kept.read_text())["promise"]["id"] == report.receipts[0].game
    assert "exists" in refusal(*command)
    assert "needs --server" in refusal("play", "doudizhu", "--receipt", kept)


def test_the_terminal_joins_by_link_or_name_and_quitting_leaves(server):
    for way in (["--table", "Terminal"], []):
        table = server.create(name="terminal")
        server.add_bot(table), server.add_bot(table)
        link = server.url if way else f"{server.url}/#/table/{table}"
        played = paipu_command("play", "--server", link, *way, "--players", "乙", typed="quit\n")
        update = Client(server, table).view()
        assert (played.status, update["players"][2]["name"], update["over"]) == (0, "乙", True)


def seated_at(table, asked_after=3):
    """Deals with the terminal in seat 0, asked for its nonce once so many sat. Gives its check."""
    client = SimpleNamespace(at_table=lambda *_: None, table=table.id)
    remote = RemoteGame(client, "doudizhu", "en", None)
    for seat in range(3):
        table.sit(f"P{seat}", nonce_hash=None if seat else remote._evidence.nonce_hash)
        update = {"events": [], "lines": [], "legal": [], "over": False}
        owing = [0] if seat + 1 >= asked_after else []
        remote._take(update | {"receipt": to_data(table.receipt(0)), "to_reveal": owing})
    table.reveal(0, remote._evidence.nonce)
    return lambda log, game="doudizhu": checked(log, remote._evidence, table.id, game, "en")


@pytest.mark.parametrize("aborted", [False, True])
@pytest.mark.parametrize(
    ("terms", "asked_after", "grade"),
    [
        ({}, 3, "verified"),
        ({}, 2, "consistent"),
        ({"seed": 1}, 3, "reproducible"),
        ({"setup": {"hands": ["33344455566677788", None, None]}}, 3, "arranged"),
    ],
)
def test_the_terminal_trusts_no_deal_that_the_server_could_choose(
    terms, asked_after, grade, aborted, capsys
):
    table = paipu.Table.open("doudizhu", **terms)
    check = seated_at(table, asked_after)
    table.abort("closing time") if aborted else play_on(table)
    fair = grade == "verified"
    with nullcontext() if fair else pytest.raises(paipu.PaipuError, match=f"chosen.*is {grade}"):
        assert check(bytes(table.record())) == table.record()
    assert ("Checked" in capsys.readouterr().out) == fair


def test_the_terminal_takes_only_the_log_of_its_own_game_alone():
    table, other = paipu.Table.open("doudizhu"), bytes(play_on(paipu.Table("doudizhu")).record())
    check = seated_at(table)
    own = bytes(play_on(table).record())
    for log in (other, other + own, own + other, own[:-9]):
        with pytest.raises(paipu.PaipuError, match="does not match"):
            check(log)
    table = paipu.Table.open("doudizhu")
    check = seated_at(table)
    with pytest.raises(paipu.PaipuError, match="does not match"):
        check(bytes(play_on(table).record()), "duel")


def test_the_terminal_says_why_it_cannot_join(server):
    assert "no table named" in refusal("play", "--server", server.url, "--table", "nowhere")
    assert "is like http://" in refusal("play", "--server", "ftp://127.0.0.1")
    assert "--seed cannot go" in refusal("play", "duel", "--server", server.url, "--seed", "1")
    assert "not installed" in refusal("play", "chess", "--server", server.url)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "cannot reach" in refusal("play", "--server", f"127.0.0.1:{deaf.getsockname()[1]}")
