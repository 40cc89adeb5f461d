"""Seats that belong to accounts, and what the host can do to them."""

import asyncio
from hashlib import sha256

import pytest

import paipu
from paipu.log.stores.locations import open_store
from paipu.server import Host, Refusal
from tests.server.golden_store import play
from tests.server.hosting import LANDLORD_BY_LOT, marks, on_turn, queued, seated, until
from tests.server.sql import connected

pytestmark = pytest.mark.anyio

PROMISE, OTHER = sha256(b"one").hexdigest(), sha256(b"two").hexdigest()
TOKEN = "t" * 22


async def code_of(request):
    with pytest.raises(Refusal) as refused:
        await request
    return refused.value.code


async def with_accounts(host, names=("Ann", "Bo", "Cy"), private=False, **settings):
    table = (await host.create("doudizhu", LANDLORD_BY_LOT, **settings)).id
    seats = [await host.sit(table, n, player_id=f"u{len(n)}{n[0]}", private=private) for n in names]
    return table, [seat.token for seat in seats]


@pytest.mark.parametrize("who", [{"player_id": "u1"}, {"token": TOKEN}])
async def test_sitting_again_gets_the_same_seat_and_keeps_the_nonce(host, who):
    table = (await host.create("duel")).id
    await host.add_bot(table)
    seats = await asyncio.gather(
        *[host.sit(table, "Ann", nonce_hash=PROMISE, **who) for _ in "123"]
    )
    assert [(await host.view(table, each.token)).seat for each in seats] == [1, 1, 1]
    for other in (
        {"nonce_hash": OTHER},
        {},
        {"nonce_hash": PROMISE, "options": {"hero": "hunter"}},
    ):
        assert await code_of(host.sit(table, "Ann", **other, **who)) == "already_seated"
    assert (await host.reveal(table, seats[-1].token, b"one")).stage == "playing"


async def test_a_public_nonce_hash_or_a_weak_token_gets_nobody_a_seat(host):
    table = (await host.create("doudizhu")).id
    await host.sit(table, "Ann", nonce_hash=PROMISE, player_id="u1", token=TOKEN)
    assert (await host.sit(table, "Ann", nonce_hash=PROMISE)).seat == 1
    assert (
        await code_of(host.sit(table, "Ann", nonce_hash=PROMISE, token=TOKEN)) == "already_seated"
    )
    assert await code_of(host.sit(table, "Bo", token="1234")) == "invalid"


async def test_a_rematch_can_be_repeated_only_with_its_nonce(host):
    table, tokens = await seated(host)
    await host.abort(table, "again")
    first, second = [await host.rematch(table, tokens[0], nonce_hash=PROMISE) for _ in "12"]
    assert first == second == await host.rematch(table, tokens[0])
    assert await code_of(host.rematch(table, tokens[0], nonce_hash=OTHER)) == "already_seated"
    assert (await host.view(first.id)).players[0].nonce_hash == PROMISE


async def test_two_processes_open_one_rematch_and_no_other_table(location):
    async with Host(location) as one, Host(location) as other:
        table, tokens = await seated(one)
        await one.abort(table, "again")
        both = await asyncio.gather(one.rematch(table, tokens[0]), other.rematch(table, tokens[1]))
    assert [record.id for record in paipu.read(location, live=True)] == [table, both[0].id]
    assert both[1].id == both[0].id


async def test_a_seat_is_resumed_on_another_device_with_a_nonce_of_its_own(location):
    async with Host(location) as host:
        table = (await host.create("duel")).id
        phone = await host.sit(table, "Ann", player_id="u1", nonce_hash=PROMISE)
    async with Host(location) as host:
        laptop = await host.resume(table, "u1", nonce_hash=OTHER)
        await host.add_bot(table)
        assert await code_of(host.resume(table, "u1", nonce_hash=PROMISE)) == "wrong_stage"
        assert await code_of(host.resume(table, "u2")) == "not_found"
        await host.reveal(table, laptop.token, b"two")
        await host.abort(table, "again")
        assert await host.view(table, phone.token) == await host.view(table, laptop.token)
        await host.chat(table, laptop.token, "once more")


async def test_a_kept_seat_is_taken_from_any_device(host):
    table, tokens = await with_accounts(host)
    await host.abort(table, "again")
    again = (await host.rematch(table, tokens[0])).id
    tablet = (await host.resume(table, "u2B")).token
    assert (await host.rematch(table, tablet)).seat == (await host.view(again, tablet)).seat == 1
    assert [(each.id, each.ready) for each in await host.tables_of("u2C")] == [(again, False)]
    assert await code_of(host.resume(again, "u2C", nonce_hash=PROMISE)) == "wrong_stage"
    assert (await host.sit(again, "Cy", player_id="u2C")).seat == 2
    assert (await host.view(again)).stage == "playing"


async def test_a_player_has_their_own_tables_and_past_games(location):
    async with Host(location) as host:
        past = []
        for _ in range(3):
            table, tokens = await with_accounts(host)
            await play(host, table, tokens)
            past.insert(0, (table, (await host.view(table)).scores))
        passed_through, [token] = await with_accounts(host, ["Bo"])
        await host.leave(passed_through, token)
        await host.abort((await with_accounts(host, ["Bo"]))[0], "nobody came")
        waiting, _ = await with_accounts(host, ["Bo"], listed=False, name="ours")
        playing, tokens = await with_accounts(host)
        _, update = await on_turn(host, playing, tokens)
    async with Host(location) as host:
        assert [(t.id, t.name, t.stage, t.seat, t.to_act) for t in await host.tables_of("u2B")] == [
            (playing, "", "playing", 1, update.seat == 1),
            (waiting, "ours", "waiting", 0, False),
        ]
        page = await host.history("u2B", limit=2)
        games = page + await host.history("u2B", page[-1].cursor)
        assert [(game.id, game.scores) for game in games] == past
        assert {(game.seat, game.players) for game in games} == {(1, ("Ann", "Bo", "Cy"))}
        assert await host.history("nobody") == await host.tables_of("nobody") == []


async def test_a_bot_plays_during_autoplay_and_stops_when_the_seat_is_taken_back(host):
    table, tokens = await seated(host, rules=LANDLORD_BY_LOT, turn_seconds=600)
    token, update = await on_turn(host, table, tokens)
    assert (await host.autoplay(table, token)).players[update.seat].autoplay
    await until(host, table, token, lambda update: update.turn == 1)
    assert not (await host.autoplay(table, token, False)).players[update.seat].autoplay
    if not (await host.view(table)).over:
        await play(host, table, tokens)
    assert (await marks(host, table)).count("bot") == 1
    assert await code_of(host.autoplay(table, token)) == "wrong_stage"


async def test_a_table_is_not_given_up_while_a_person_is_on_autoplay(host):
    table, tokens = await seated(host, rules=LANDLORD_BY_LOT, turn_seconds=0.01)
    await host.autoplay(table, tokens[0])
    assert (await until(host, table)).scores
    again = await host.rematch(table, tokens[0])
    assert not (await host.view(again.id)).players[0].autoplay


async def test_a_private_name_is_shown_at_the_table_and_can_be_forgotten(location):
    names = ("Zelda Quux", "Bo", "Cy")
    async with Host(store := open_store(location)) as host, Host(location) as other:
        visited, [token] = await with_accounts(host, names[:1], True)
        await host.leave(visited, token)
        table, tokens = await with_accounts(host, names, True)
        await host.chat(table, tokens[0], "I live in Quuxton")
        await host.chat(table, tokens[1], "nice")
        assert "Zelda Quux takes seat 0" in (await other.view(table, since=0)).lines
        assert await code_of(host.forget("u10Z")) == "wrong_stage"
        await play(host, table, tokens)
        log = await host.log(table)
        assert next(paipu.read(log)).players == ("P0", "P1", "P2")
        await host.forget("u10Z")
        await host.abort(visited, "nobody came")
        await host.finished()
        for each in (host, other):
            for place in (table, visited):
                with await each.subscribe(place) as feed:
                    assert "Quux" not in repr(queued(feed))
                assert b"Quux" not in repr(await store.load(place, 0)).encode()
        assert b"nice" in b"".join(note for _, note in await store.load(table, 0))
        assert (await host.log(table), await host.history("u10Z")) == (log, [])
        assert (await host.history("u2B"))[0].players == ("P0", "Bo", "Cy")
        assert await code_of(other.view(table, tokens[0])) == "bad_token"
    assert paipu.audit(location).ok


async def test_a_removed_player_loses_the_seat_and_cannot_sit_there_again(host):
    table, [token] = await with_accounts(host, ["Ann"])
    await host.add_bot(table)
    with await host.subscribe(table, token) as feed:
        await host.remove(table, "u3A")
        assert feed.closed
    await host.remove(table, 1)
    assert (await host.view(table)).players == (None,) * 3
    assert await code_of(host.sit(table, "Ann", player_id="u3A")) == "forbidden"
    for nobody in (0, 7, -1, True, "u9", None):
        assert await code_of(host.remove(table, nobody)) == "not_found"


async def test_removing_a_player_in_play_gives_the_seat_to_a_bot(host):
    table, tokens = await with_accounts(host)
    await host.remove(table, 1)
    update = await host.view(table)
    assert (update.stage, update.players[1].bot, update.players[1].left) == (
        "playing",
        "rule",
        True,
    )
    assert await code_of(host.view(table, tokens[1])) == "bad_token"
    assert await code_of(host.resume(table, "u2B")) == "not_found"


async def test_removal_and_muting_reach_the_rematch(host):
    table, tokens = await with_accounts(host)
    await host.abort(table, "again")
    again = (await host.rematch(table, tokens[0])).id
    await host.remove(table, 0)
    await host.mute(table, "u2B")
    assert [each and each.muted for each in (await host.view(again)).players] == [None, True, False]
    await host.leave(again, tokens[1])
    token = (await host.sit(again, "Bo", player_id="u2B")).token
    assert await code_of(host.chat(again, token, "hello?")) == "forbidden"
    await host.mute(again, "u2B", False)
    assert (await host.chat(again, token, "hello")).text == "hello"


async def test_a_table_can_turn_off_hints_chat_spectators_and_strangers_bots(host):
    switches = {"hints": False, "chat": False, "spectators": False, "bots": "seated"}
    table = (await host.create("doudizhu", LANDLORD_BY_LOT, **switches)).id
    assert await code_of(host.add_bot(table)) == "forbidden"
    watcher = await host.subscribe(table)
    token = (await host.sit(table, "Ann")).token
    for _ in range(2):
        await host.add_bot(table, token=token)
    assert {getattr(message, "stage", "waiting") for message in queued(watcher)} == {"waiting"}
    await until(host, table, token, lambda update: update.legal)
    refused = (anext(watcher), host.view(table), host.subscribe(table), host.hint(table, token))
    for request in (*refused, host.chat(table, token, "hello")):
        assert await code_of(request) == "forbidden"


async def test_an_account_that_has_left_is_still_kept_from_the_rematch(host):
    table, tokens = await with_accounts(host)
    await host.leave(table, tokens[0])
    again = (await host.rematch(table, tokens[1])).id
    await host.remove(table, "u3A")
    assert await code_of(host.sit(again, "Ann", player_id="u3A")) == "forbidden"


async def test_a_damaged_table_gives_up_a_name_once_it_is_ended(location):
    async with Host(location) as host:
        table, _ = await with_accounts(host, ("Quux", "Bo", "Cy"), True)
    with connected(location) as database:
        database.run("UPDATE {}changes SET note = ? WHERE version = 0", b"\0")
    async with Host(store := open_store(location)) as host:
        assert await code_of(host.forget("u4Q")) == "damaged"
        await host.abort(table, "damaged")
        await host.forget("u4Q")
        assert "Quux" not in repr(await store.load(table, 0))
        assert [each.record.id for each in await host.finished()] == [table]
