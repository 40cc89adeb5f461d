"""The replay routes, for a finished table and for an upload."""

import paipu
from paipu.core.model.json_data import to_data
from paipu.server.http.replay_routes import UPLOAD_BYTES
from tests.server.serving import accepted, play_out, refused


def test_a_table_is_replayed_only_once_it_is_over(server):
    people = server.table("mahjong")
    assert refused(people[0].get("/replay")) == (409, "wrong_stage")
    play_out(people)
    record = next(paipu.read(people[0].get("/log").content))
    view = {}
    for number, move in enumerate(accepted(people[0].get("/replay"))["moves"]):
        view |= move["changes"][2]
        if number % 20 == 0:
            assert view == to_data(record.view_at(number, 2))
    assert view == to_data(record.view_at(len(record.actions), 2))


def test_an_upload_that_cannot_be_replayed_is_refused_in_words(server):
    def upload(content, **query):
        return server.http.post("/api/replay", content=content, params={"name": "a.txt", **query})

    log = bytes(paipu.Table("duel", seed=1).record())
    assert [finding["code"] for finding in accepted(upload(log))["findings"]] == ["unfinished"]
    for reply in (upload(b""), upload(b"hello"), upload(log[:40]), upload(log, game=2)):
        assert refused(reply) == (422, "invalid")
        assert "a.txt" in reply.json()["message"]
    assert refused(upload(bytes(UPLOAD_BYTES + 1))) == (413, "too_large")
