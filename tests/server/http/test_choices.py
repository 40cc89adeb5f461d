"""A game says what a seat can choose from, and reads a player's file."""

from base64 import b64encode

from paipu.games.duel import CLASSIC, READY_DECKS
from tests.server.serving import accepted, refused

NAMES = [card.name for card in CLASSIC[-10:]]


def ask(server, game="duel", name=None, content=b"", **rules):
    file = name and {"name": name, "content": b64encode(content).decode()}
    return server.http.post(f"/api/games/{game}/choices", json={"rules": rules, "file": file})


def test_the_choices_are_those_of_the_rules_asked_for(server):
    classic = accepted(ask(server, pool="classic"))["choices"]
    assert [card["name"] for card in classic["cards"]] == [card.name for card in CLASSIC]
    assert classic["ready_decks"] == {hero: list(deck) for hero, deck in READY_DECKS.items()}
    worded = {text["effects"] for text in classic["texts"] if text["en"] and text["zh"]}
    assert worded == {card.effects for card in CLASSIC} - {""}
    assert accepted(ask(server))["choices"]["ready_decks"] == {}
    assert accepted(ask(server, pool="random"))["choices"]["cards"] == []
    assert accepted(ask(server, "doudizhu")) == {"choices": {}, "notices": []}
    for reply in (ask(server, "chess"), ask(server, pool="gilded")):
        assert refused(reply) == (422, "invalid")


def test_a_file_is_read_as_the_command_line_reads_it_and_is_called_by_its_own_name(server):
    lines = "\n".join(f"3 {card.zh}" for card in CLASSIC[-10:])
    read = accepted(ask(server, "duel", "../卡组.txt", lines.encode("gbk"), pool="classic"))
    assert read["choices"]["deck"] == [name for name in NAMES for _ in range(3)]
    assert [notice.startswith("../卡组.txt") for notice in read["notices"]] == [True]

    table = "[deck]\n" + "\n".join(f'"{name}" = 3' for name in NAMES)
    assert accepted(ask(server, "duel", "a.toml", table.encode(), pool="classic"))["notices"] == []

    misspelt = ask(server, "duel", "mine.txt", b"3 Red Fox\n3 Red Fix")
    assert refused(misspelt) == (422, "invalid")
    assert misspelt.json()["message"].startswith("mine.txt, line 2: unknown card 'Red Fix'")
    assert refused(ask(server, "duel", "big.txt", bytes(64 * 1024))) == (413, "too_large")
