"""An operator chooses the games, fixes rules, and offers bots of their own."""

import pytest

import paipu
from paipu.server import Host, Refusal
from tests.cli.running import refusal
from tests.server.hosting import seated
from tests.server.serving import Client, Server, accepted, eventually, refused

BOTS = """
class Last:
    def choose(self, view, legal):
        return legal[-1]

class SlowLast(Last):
    slow = True
"""


def test_serve_offers_only_its_games_under_its_rules_with_its_bots(tmp_path):
    (file := tmp_path / "ours.py").write_text(BOTS, encoding="utf-8")
    offer = ["--game=doudizhu", "--rule=landlord=random", f"--bot=quick={file}:Last"]
    offer += [f"--bot=doudizhu.slow={file}:SlowLast", "--log-level=info"]
    with Server(tmp_path / "games.db", *offer) as server:
        [game] = accepted(server.http.get("/api/games"))["games"]
        assert game["bots"][-2:] == ["quick", "slow"]
        assert game["rules"]["properties"]["landlord"]["enum"] == ["random"]
        for body in ({"game": "duel"}, {"game": "doudizhu", "rules": {"landlord": "bid"}}):
            assert refused(server.http.post("/api/tables", json=body)) == (422, "invalid")
        table = Client(server, server.create())
        for code in (f"{file}:Last", "search@9"):
            assert refused(table.post("/seats", bot=code)) == (422, "invalid")
        for bot in ("quick", "slow", "quick"):
            server.add_bot(table.table, bot)
        eventually(lambda: table.view()["over"])
        [record] = paipu.read(table.get("/log").content)
    assert record.rules.landlord == "random"
    assert all(action == legal[-1] for _, _, legal, action in record.steps())
    assert f"INFO table {record.id} ended: scores {record.scores}" in server.output


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("--game poker", "'poker' is not installed"),
        ("--rule landlord=random", "GAME.KEY=VALUE"),
        ("--rule doudizhu.landlord=me", "it is one of"),
        ("--game duel --rule doudizhu.landlord=random", "does not offer 'doudizhu'"),
        ("--game doudizhu --cards cards.csv", "--cards is an option of a game that --game leaves"),
        ("--cards nowhere.csv", "cannot read nowhere.csv"),
        ("--game duel --bot ours=nowhere:Bot", "cannot load the bot"),
        ("--game duel --bot rule=search", "has a bot 'rule' already"),
    ],
)
def test_a_bad_offer_is_refused_before_anything_is_served(tmp_path, options, problem):
    assert problem in refusal("serve", "--store", tmp_path / "games.db", *options.split())
    assert list(tmp_path.iterdir()) == []


@pytest.mark.anyio
async def test_a_rematch_is_under_what_the_host_now_offers(tmp_path):
    async with Host(store := tmp_path / "games.db") as host:
        table, tokens = await seated(host)
    async with Host(store, games=["duel"]) as host:
        await host.leave(table, tokens[2])
        with pytest.raises(Refusal, match="does not offer 'doudizhu'"):
            await host.rematch(table, tokens[0])
    async with Host(store, rules={"doudizhu": {"landlord": "random"}}) as host:
        await host.rematch(table, tokens[0])
        assert (await host.tables())[0].rules["landlord"] == "random"
