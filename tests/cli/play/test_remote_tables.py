"""`paipu play --server` at a series, at tables with things switched off, and after lost replies."""

import pytest
from msgspec.structs import force_setattr

import paipu
from paipu.cli.play import series
from paipu.cli.play.server_client import Client as Terminal
from paipu.server import Host, Limits, Player
from paipu.server.refusals import Refusal
from tests.cli.running import paipu_command
from tests.server.embedded import embedded
from tests.server.serving import UNRATIONED, eventually

MOVES = "#1\n" * 400
CHECKED = "Checked: the log matches your receipts"


def policy(ask):
    return "logs are for members" if (ask.action, ask.settings.name) == ("log", "club") else True


@pytest.fixture
def limits():
    return Limits(**UNRATIONED)


@pytest.fixture
def url(tmp_path, limits):
    host = Host(tmp_path / "games.db", limits=limits, rules={"doudizhu": {"landlord": "random"}})
    ann = Player("7", "Ann", private=True)
    with embedded(host=host, login=lambda *_: ann, policy=policy) as served:
        yield served


def play(url, *flags, typed=MOVES, **settings):
    table = Terminal(url, "en").ask("tables", {"game": "doudizhu", **settings})["id"]
    asked = "play", "--server", url, "--table", table, "--bots", "random", *flags
    played = paipu_command(*asked, typed=typed)
    assert (played.status, played.err) == (0, "")
    return played.out


def intercept(monkeypatch, route, answer):
    """`answer(send, body)` stands between the terminal and the server, for one route."""
    fetch = Terminal.fetch

    def fetch_through(self, path, body=None, **query):
        if not path.endswith(route):
            return fetch(self, path, body, **query)
        return answer(lambda: fetch(self, path, body, **query), body)

    monkeypatch.setattr(Terminal, "fetch", fetch_through)


def test_a_series_is_played_to_its_standings_though_replies_are_lost(url, tmp_path, monkeypatch):
    lost = []

    def lose_the_first(send, body):
        reply = send()
        if "nonce_hash" in body and body not in lost:
            lost.append(body)
            raise Refusal("unavailable", "the connection was lost")
        return reply

    intercept(monkeypatch, ("/seats", "/rematch"), lose_the_first)
    log, kept = tmp_path / "series.paipu", tmp_path / "kept.json"
    out = play(url, "--log", log, "--receipt", kept, series=2)
    assert len(lost) == out.count(CHECKED) == 2 and "Game 2 of 2" in out
    records = list(paipu.read(log))
    assert records[0].players[0] == "P0"
    assert f". Ann  {sum(each.scores[0] for each in records):+}" in out.split("Final standings")[1]
    assert paipu.audit(log, receipts=kept).deals == {"verified": 2}


def test_a_game_dealt_before_the_terminal_came_is_played_but_not_verified(url, limits, monkeypatch):
    force_setattr(limits, "between_games_seconds", 0.01)
    join_next = series.join_next

    def join_late(client, nonce_hash):
        following = eventually(lambda: client.at_table("")["rematch"])
        eventually(lambda: client.ask(f"tables/{following}")["stage"] != "waiting")
        return join_next(client, nonce_hash)

    monkeypatch.setattr(series, "join_next", join_late)
    first, second = play(url, series=2).split("Game 2 of 2")
    assert CHECKED in first and CHECKED not in second
    assert "not verified" in second and "Final standings" in second


def test_a_refused_hint_or_log_is_told_and_the_game_stands(url):
    out = play(url, typed="hint\n" + MOVES, hints=False, name="club")
    assert "Also: moves" in out and "this table has no hints" in out
    assert "logs are for members" in " ".join(out.split()) and CHECKED not in out


def test_a_server_that_takes_no_token_is_asked_again_without_one(url, monkeypatch):
    def as_an_older_server(send, body):
        if "token" in body:
            raise Refusal("malformed", "unknown field `token`")
        return send()

    intercept(monkeypatch, "/seats", as_an_older_server)
    assert CHECKED in play(url)


def test_only_the_rules_that_were_asked_for_can_conflict_with_the_servers(url):
    opening = "play", "doudizhu", "--server", url, "--bots", "random"
    assert paipu_command(*opening, typed="quit\n").status == 0
    default = paipu.game("doudizhu").rules_type().landlord
    assert "is always 'random'" in paipu_command(*opening, "--rule", f"landlord={default}").err
