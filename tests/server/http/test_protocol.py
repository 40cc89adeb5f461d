"""The documented routes and sockets, against a real server."""

import json
from hashlib import sha256

import pytest
from websockets.exceptions import ConnectionClosed

import paipu
from paipu.core.loading.registry import game_names
from tests.server.serving import Client, accepted, eventually, on_turn, play_out, refused


def listed(server, **query):
    tables = accepted(server.http.get("/api/tables", params=query))["tables"]
    return {table["id"]: table for table in tables}


def test_every_installed_game_is_described(server):
    games = {game["name"]: game for game in accepted(server.http.get("/api/games"))["games"]}
    assert list(games) == game_names()
    doudizhu = games["doudizhu"]
    assert (doudizhu["seats"], doudizhu["titles"]["zh"], doudizhu["claims"]) == (3, "斗地主", False)
    assert doudizhu["rules"]["properties"]["landlord"]["enum"] == ["bid", "random", "rob"]
    assert games["mahjong"]["claims"]
    assert all(game["default_bot"] in game["bots"] for game in games.values())


@pytest.mark.parametrize("game", game_names())
def test_a_person_plays_any_game_against_bots_over_a_socket(server, game):
    [person] = server.table(game, people=1)
    events = []
    with person.connect() as socket:
        answered = -1
        while True:
            update = socket.until(type="update")
            assert update["start"] == len(events)
            assert len(update["lines"]) == len(update["events"])
            assert len(update["labels"]) == len(update["legal"])
            events += update["events"]
            if update["over"]:
                break
            if update["legal"] and update["turn"] > answered:
                answered = update["turn"]
                hint = accepted(person.get("/hint"))
                assert hint["action"] in update["legal"]
                socket.send(type="act", action=hint["label"], turn=hint["turn"])
        assert socket.until(kind="result")["text"].startswith("Scores: P0")
    log = person.get("/log").content
    record = next(paipu.read(log))
    assert paipu.audit(log).ok
    assert (update["scores"], update["receipt"]["digest"]) == (list(record.scores), record.digest)
    assert events == json.loads(paipu.to_json(paipu.Table.resume(log).events_for(0)))
    marks = [event for event in events if event["type"] == "marked"]
    assert {mark["by"] for mark in marks} == {"player", "bot"}
    assert all(mark["at"] for mark in marks)
    text = accepted(person.get("/text"))["text"]
    assert text.count("\n") > 2
    assert "\x1b" not in text


def test_the_lobby_lists_unfinished_tables_that_are_not_unlisted(server):
    with server.socket("/api/lobby/ws") as lobby:
        lobby.until(type="lobby")
        table = server.create(name=" Friday 牌局 ", rules={"landlord": "random"})
        hidden = server.create(name="Friday 牌局", listed=False)
        server.sit(table, "甲")
        while not any(each["players"][0] == "甲" for each in lobby.until(type="lobby")["tables"]):
            pass
    assert hidden not in listed(server)
    [found] = listed(server, name="friday 牌局").values()
    assert (found["id"], found["stage"], found["players"]) == (table, "waiting", ["甲", None, None])
    assert found["rules"]["landlord"] == "random"
    assert server.sit(hidden).seat == 0
    server.add_bot(table)
    accepted(server.sit(table).post("/leave"))
    assert table not in listed(server)


def test_the_deal_waits_for_every_nonce_and_each_seat_has_a_receipt_first(server):
    table, nonces = server.create(), [b"\x01" * 32, b"\x02" * 32]
    first = server.sit(table, nonce=nonces[0])
    assert refused(first.post("/nonce", nonce=nonces[0].hex())) == (409, "wrong_stage")
    second = server.sit(table, nonce=nonces[1])
    server.add_bot(table)
    before = first.view()
    assert (before["stage"], before["to_reveal"], before["legal"]) == ("revealing", [0, 1], [])
    assert before["players"][1]["nonce_hash"] == sha256(nonces[1]).hexdigest()
    assert before["receipt"]["commitment"] == before["commitment"]
    assert refused(first.post("/nonce", nonce=nonces[1].hex())) == (422, "invalid")
    for _ in range(2):
        assert accepted(first.post("/nonce", nonce=nonces[0].hex()))["to_reveal"] == [1]
    assert nonces[0].hex() not in second.get(since=0).text
    assert len(accepted(second.post("/nonce", nonce=nonces[1].hex()))["view"]["hand"]) >= 17
    assert refused(first.get("/log")) == (409, "wrong_stage")
    play_out([first, second])
    assert paipu.audit(first.get("/log").content).deals == {"consistent": 1}


def test_a_repeat_changes_nothing_and_a_stale_or_illegal_move_is_refused(server):
    people = server.table(rules={"landlord": "random"})
    mover, update = on_turn(people)
    other = people[mover.seat - 1]
    assert refused(other.post("/actions", action="pass", turn=0)) == (422, "out_of_turn")
    assert refused(mover.post("/actions", action="?", turn=0)) == (422, "unreadable_action")
    assert refused(mover.post("/actions", action="pass", turn=0)) == (422, "illegal_action")
    assert refused(mover.post("/actions", action=update["legal"][0], turn=1)) == (409, "stale_turn")
    first = mover.act(update["legal"][0], 0)
    assert first["turn"] == 1
    assert mover.act(update["legal"][0], 0) == first == mover.view()
    assert refused(mover.post("/actions", action=update["legal"][1], turn=0)) == (409, "stale_turn")
    last = play_out(people)
    assert mover.act(update["legal"][0], 0)["receipt"] == last["receipt"]


def test_words_come_in_the_language_asked_for(server):
    people = server.table()
    mover, _ = on_turn(people)
    assert any("发牌" in line for line in mover.view(since=0, lang="zh-CN")["lines"])
    with people[mover.seat - 1].connect(lang="zh") as socket:
        assert socket.until(type="chat")["text"] == "P0 加入牌桌"
        socket.send(type="act", action="pass", turn=0)
        assert socket.until(type="error")["message"] == "还没轮到你"


def test_a_reconnecting_seat_gets_what_it_missed_and_makes_no_move_twice(server):
    people = server.table(rules={"landlord": "random"})
    mover, _ = on_turn(people)
    with mover.connect() as socket:
        update = socket.receive()
    mover.act(update["legal"][0], 0)
    people[(mover.seat + 1) % 3].act("pass", 0)
    with mover.connect(since=len(update["events"])) as socket:
        missed = socket.receive()
        assert missed["start"] == len(update["events"])
        assert [event["type"] for event in missed["events"][1::2]] == ["played", "passed"]
        socket.send(type="act", action=update["legal"][0], turn=0)
        again = socket.until(type="update")
        assert (again["events"], again["turn"]) == ([], 1)


def test_a_socket_with_no_token_watches_until_it_says_hello(server):
    [person, *_] = server.table()
    path = f"/api/tables/{person.table}/ws"
    with server.socket(path) as silent, server.socket(path) as pinging:
        assert pinging.drain()[0]["seat"] is None
        assert silent.receive() == Client(server, person.table).view(since=0)
        silent.send(type="hello", token=person.token, since=2)
        update = silent.until(type="update", seat=person.seat)
        assert (update["start"], len(update["view"]["hand"])) == (2, 17)
        pinging.send(type="hello", token="wrong")
        assert pinging.until(type="error")["error"] == "bad_token"


def test_a_late_close_of_the_old_socket_does_not_unseat_the_new_one(server):
    first, second, _ = server.table()
    with second.connect() as watching:
        with first.connect() as old, first.connect() as new:
            old.receive(), new.receive()
            old.connection.close()
            new.send(type="chat", text="still here")
            watching.until(text="still here")
            assert second.view()["players"][0]["connected"]
        assert watching.until(kind="away")["seat"] == 0
        assert not second.view()["players"][0]["connected"]
        with first.connect():
            assert watching.until(kind="back")["text"] == "P0 is back"


def test_chat_reaches_the_table_as_text_and_only_from_its_seats(server):
    table, words = server.create(), "<img src=x onerror=alert(1)> {0} 你好"
    person, spectator = server.sit(table, "{name}"), Client(server, table)
    with spectator.connect() as socket:
        line = accepted(person.post("/chat", text=words))
        assert socket.until(kind="say") == line
        assert (line["n"], line["name"], line["text"]) == (1, "{name}", words)
        socket.send(type="chat", text="the landlord has a bomb")
        assert socket.until(type="error")["error"] == "bad_token"
    assert [line["kind"] for line in accepted(spectator.get("/chat"))["chat"]] == ["joined", "say"]


def test_leaving_before_the_deal_frees_the_seat_and_ends_its_sockets(server):
    table = server.create()
    leaver, stayer = server.sit(table, "Ann"), server.sit(table, "Bo")
    with leaver.connect() as socket:
        socket.receive()
        assert accepted(leaver.post("/leave"))["players"][0] is None
        assert socket.until(type="error")["error"] == "gone"
        with pytest.raises(ConnectionClosed) as closed:
            socket.receive()
    assert closed.value.rcvd.code == 4410
    assert server.sit(table, "Cy").seat == 0
    assert refused(leaver.get()) == (401, "bad_token")
    server.add_bot(table)
    assert [player["name"] for player in stayer.view()["players"]] == ["Cy", "Bo", "random 3"]
    assert refused(stayer.post("/seats", name="Di")) == (409, "full")


def test_quitting_aborts_the_game_for_all(server):
    people = server.table()
    accepted(people[1].post("/leave"))
    update = people[0].view()
    assert (update["over"], update["scores"], update["aborted"]["seat"]) == (True, None, 1)
    report = paipu.audit(people[0].get("/log").content)
    assert (report.ok, report.aborted) == (True, 1)


def test_quitting_can_hand_the_seat_to_a_bot(server):
    first, quitter, third = server.table(on_quit="bot")
    player = accepted(quitter.post("/leave"))["players"][1]
    assert player["left"]
    assert player["bot"]
    assert refused(quitter.get()) == (401, "bad_token")
    assert play_out([first, third])["scores"]


def test_a_rematch_keeps_seats_tokens_and_totals(server):
    people = server.table(people=2)
    assert refused(people[0].post("/rematch")) == (409, "wrong_stage")
    scores = play_out(people)["scores"]
    nonce = b"a fresh one"
    second = accepted(people[1].post("/rematch", nonce_hash=sha256(nonce).hexdigest()))
    assert people[0].view()["rematch"] == second["id"]
    again = [Client(server, second["id"], each.seat, each.token) for each in people]
    assert [player["ready"] for player in again[0].view()["players"]] == [False, True, True]
    assert refused(Client(server, second["id"]).post("/seats", bot="random")) == (409, "full")
    for _ in range(2):
        assert accepted(people[0].post("/rematch")) == {**second, "seat": 0}
    accepted(again[1].post("/nonce", nonce=nonce.hex()))
    last = play_out(again)
    assert last["round"] == 2
    totals = [one + other for one, other in zip(scores, last["scores"], strict=True)]
    assert [player["total"] for player in last["players"]] == totals


def test_a_seat_kept_for_a_rematch_can_be_given_up_or_given_to_a_bot(server):
    people = server.table()
    play_out(people)
    host = Client(server, accepted(people[0].post("/rematch"))["id"], 0, people[0].token)
    accepted(people[1].post("/leave"))
    assert server.sit(host.table, "New").seat == 1
    assert accepted(host.post("/seats", bot=True)) == {"seat": 2}
    assert refused(people[2].post("/rematch")) == (409, "full")
    assert host.view()["stage"] == "playing"


def test_a_mahjong_rematch_passes_the_deal_on(server):
    [person] = server.table("mahjong", people=1, on_quit="bot")
    dealer = play_out([person])["view"]["dealer"]
    following = Client(server, accepted(person.post("/rematch"))["id"], 0, person.token)
    view = following.view()["view"]
    assert view["dealer"] == (dealer + 1) % 4
    assert view["winds"][view["dealer"]] == "E"


def test_bots_alone_play_for_spectators_and_the_metrics_count_it(server):
    def figure(name):
        lines = server.http.get("/metrics").text.splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith(f"{name} "))

    games, table = figure("paipu_games_total"), server.create()
    for _ in range(3):
        server.add_bot(table)
    eventually(lambda: Client(server, table).view()["over"])
    assert figure("paipu_games_total") > games
    assert figure("paipu_moves_total") > 5
    assert accepted(server.http.get("/healthz")) == {"ok": True}
