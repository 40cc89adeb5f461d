"""A table and its rematches over HTTP: the latest of them, and what was said at earlier ones."""

import pytest

from tests.server.serving import accepted, eventually


def evening(server, games, **settings):
    """The tables of a chain, of which the last is waiting; and each seat's header."""
    tables, headers = [server.create("duel", **settings)], []
    path = f"/api/tables/{tables[0]}"
    for name in ("Ann", "Bo"):
        token = accepted(server.http.post(f"{path}/seats", json={"name": name}))["token"]
        headers.append({"Authorization": f"Bearer {token}"})

    def post(seat, route, **body):
        path = f"/api/tables/{tables[-1]}/{route}"
        return server.http.post(path, json=body, headers=headers[seat])

    for game in range(1, games):
        accepted(post(0, "chat", text=f"game {game}"))
        for seat in (0, 1):
            post(seat, "autoplay", on=True)
        following = eventually(lambda: post(0, "rematch").json().get("id"))
        if game < games - 1:
            accepted(post(1, "rematch"))
        tables.append(following)
    return tables, headers


def test_every_table_leads_to_the_latest(server):
    tables, _ = evening(server, 4)
    for table in (tables[2], *tables):
        chain = accepted(server.http.get(f"/api/tables/{table}/chain"))
        assert chain == {"first": tables[0], "latest": tables[-1]}
    wrong = server.http.get(f"/api/tables/{tables[0]}/chain", headers={"Authorization": "Bearer x"})
    assert wrong.json()["error"] == "bad_token"


@pytest.mark.parametrize("spectators", [True, False])
def test_earlier_chat_is_for_those_who_could_have_watched(server, spectators):
    tables, (token, _) = evening(server, 3, spectators=spectators)

    def said(headers):
        path = f"/api/tables/{tables[-1]}/chat?earlier=1"
        return [line["text"] for line in accepted(server.http.get(path, headers=headers))["chat"]]

    assert said(token) == ["game 1", "game 2"]
    assert said({}) == (said(token) if spectators else [])


def test_someone_who_has_gone_is_no_longer_heard_through_an_old_table(server):
    (old, new), (ann, bo) = evening(server, 2)
    accepted(server.http.post(f"/api/tables/{old}/chat", json={"text": "wait"}, headers=bo))
    path = f"/api/tables/{new}/chat?earlier=1"
    assert accepted(server.http.get(path))["chat"][-1]["text"] == "wait"
    accepted(server.http.post(f"/api/tables/{new}/skip", json={"seat": 1}, headers=ann))
    accepted(server.http.post(f"/api/tables/{old}/chat", json={"text": "boo"}, headers=bo))
    assert "boo" not in [line["text"] for line in accepted(server.http.get(path))["chat"]]
