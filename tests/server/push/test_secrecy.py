"""Nothing that a seat or a spectator is sent holds a hidden card, a seed or an open claim."""

import asyncio
import json
import random
import re
from contextlib import ExitStack
from hashlib import sha256

import pytest

import paipu
from paipu.core.loading.registry import game_names
from paipu.core.model.descriptions import describe
from paipu.core.model.json_data import to_data
from paipu.core.storage.codec import encode_events
from paipu.server import Host, Refusal
from paipu.server.host.host import runtime_of
from paipu.server.table.moves import _end_pause
from tests.server.hosting import queued, seated, until
from tests.server.serving import Client, accepted

# Every field of an update that can hold neither a card nor a word about one.
PLAIN = {"type", "id", "game", "commitment", "settings", "seat", "stage", "over", "players"}
PLAIN |= {"to_reveal", "turn", "deadline", "start", "scores", "aborted", "round", "rematch"}
PLAIN |= {"version", "standings", "first", "previous"}


def overhear(server, game):
    """Plays a game with errors and reconnections; gives all that each was sent, and the log."""
    table, dice = server.create(game), random.Random(game)
    spectator = Client(server, table)
    nonces = [dice.randbytes(32) for _ in spectator.view()["players"]]
    people = [server.sit(table, f"P{seat}", nonce) for seat, nonce in enumerate(nonces)]
    heard = {each.seat: [] for each in (*people, spectator)}
    with ExitStack() as stack:
        sockets = {each.seat: stack.enter_context(each.connect()) for each in (*people, spectator)}
        for person, nonce in zip(people, nonces, strict=True):
            heard[person.seat].append(accepted(person.post("/nonce", nonce=nonce.hex())))
        latest, offered = {}, []
        while not latest.get(None, {}).get("over"):
            for seat, socket in sockets.items():
                for message in socket.drain():
                    heard[seat].append(message)
                    latest[seat] = message if message["type"] == "update" else latest[seat]
            offered = [text for each in latest.values() for text in each["legal"]] or offered
            if dice.random() < 0.1 or latest[None]["over"]:
                prier = dice.choice([*people, spectator])
                guess = dice.choice(offered)
                turn = latest[prier.seat]["turn"] or 0
                tries = [prier.get(since=0), prier.get("/chat"), server.http.get("/api/tables")]
                tries.append(prier.post("/actions", action=guess, turn=turn + 1))
                if not latest[prier.seat]["legal"]:
                    tries += [prier.post("/actions", action=guess, turn=turn), prier.get("/hint")]
                if not latest[None]["over"]:
                    tries.append(prier.get("/log"))
                heard[prier.seat] += [reply.json() for reply in tries]
                sockets[prier.seat].connection.close()
                sockets[prier.seat] = stack.enter_context(prier.connect())
            if movers := [each for each in people if latest[each.seat]["legal"]]:
                mover = dice.choice(movers)
                update = latest[mover.seat]
                heard[mover.seat].append(mover.act(dice.choice(update["legal"]), update["turn"]))
    return heard, nonces, spectator.get("/log").content


def entitlements(record, seat):
    """By receipt, the states that the game passed through while it was the seat's latest."""
    game, running = paipu.game(record.game), sha256()
    state, entitled = game.initial(record.rules), {}
    for event in record.events:
        running.update(encode_events([event]))
        core = event.__struct_config__.tag < 0
        state = state if core else game.apply(state, event)
        if type(event).__name__ != "Marked" and (core or game.redact(event, seat) is not None):
            states = entitled[running.hexdigest()] = []
        states.append(state)
    return entitled


@pytest.mark.parametrize("name", game_names())
def test_all_that_is_sent_follows_from_what_that_seat_may_know(server, name):
    heard, nonces, log = overhear(server, name)
    record, game, table = next(paipu.read(log)), paipu.game(name), paipu.Table.resume(log)
    assert record.scores is not None
    for seat, messages in heard.items():
        secrets = [record.events[0].seed, *(each for n, each in enumerate(nonces) if n != seat)]
        assert not any(secret.hex() in json.dumps(messages) for secret in secrets)
        seen, states = table.events_for(seat), entitlements(record, seat)
        events = to_data(seen)
        words = [describe(game, event, "en", record.players) for event in seen]
        for message in messages:
            if message.get("type") == "update":
                assert set(message) - PLAIN == {
                    "view",
                    "legal",
                    "labels",
                    "events",
                    "lines",
                    "receipt",
                }
                span = slice(message["start"], message["start"] + len(message["events"]))
                assert message["events"] == events[span]
                assert message["lines"] == words[span]
                then = states[message["receipt"]["digest"]]
                assert message["view"] == to_data(game.view(then[-1], seat))
                if message["legal"]:
                    assert message["legal"] in [list(map(str, game.legal(s, seat))) for s in then]
            elif message.get("type") == "error":
                assert re.fullmatch(
                    r"it is not seat \d's turn|that is for turn \d+, but your turn is \d+; .*"
                    r"|that needs the token .*|the log holds every hand, .*|the game is over",
                    message["message"],
                )
            else:
                assert message.get("type") == "chat" or list(message) in (["chat"], ["tables"])
        assert sum(message.get("type") == "update" for message in messages) > 5


async def play_until(host, wanted, **settings):
    """A mahjong table, with everyone's feeds, just after a discard that leaves `wanted` claims."""
    while True:
        table, tokens = await seated(host, "mahjong", **settings)
        stored = runtime_of(host).rooms.loaded[table].stored
        while not stored.table.over:
            if stored.progress.paused_at is not None:
                await runtime_of(host).rooms.loaded[table].change(lambda p=stored: end_pause(p))
                continue
            seat = stored.progress.acting[0]
            legal = stored.table.legal(seat)
            action = legal[0] if stored.progress.claiming else random.choice(legal)
            ahead = stored.table.prepare(seat, action)
            claims = ahead.to_act if type(ahead.events[-1]).__name__ == "Asked" else ()
            discards = type(ahead.events[1]).__name__ == "Discarded"
            if discards and len(claims) == wanted and ahead.to_act:
                feeds = [await host.subscribe(table, token) for token in (*tokens, None)]
                for feed in feeds:
                    queued(feed)
                await host.act(table, tokens[seat], action, stored.progress.turns[seat])
                return table, [*tokens, None], feeds, seat, claims
            await host.act(table, tokens[seat], action, stored.progress.turns[seat])


def end_pause(stored):
    """Cuts a pause short, so that a test need not sit through those before the one it wants."""
    return (
        None if stored.progress.paused_at is None else _end_pause(stored, stored.progress.paused_at)
    )


@pytest.fixture
async def signing_host(tmp_path):
    """Its signatures differ each time, as ECDSA's do."""
    async with Host(tmp_path / "games.db", signer=lambda _: random.randbytes(8).hex()) as host:
        yield host


async def replies(host, table, token):
    """All that one may ask, and what it is answered."""
    update = await host.view(table, token, since=0)
    refusal = None
    if token is not None and not update.legal:
        with pytest.raises(Refusal) as refused:
            await host.act(table, token, "pass", update.turn)
        refusal = str(refused.value)
    return update, refusal, await host.tables()


@pytest.mark.anyio
async def test_one_answer_to_an_open_claim_changes_nothing_for_the_others(signing_host):
    host = signing_host
    table, tokens, feeds, _, (first, second) = await play_until(host, 2, turn_seconds=600)
    others = [seat for seat in range(5) if seat != first]
    before = [await replies(host, table, tokens[seat]) for seat in others]
    assert len({update.deadline for update, *_ in before}) == 1
    for feed in feeds:
        queued(feed)
    await asyncio.sleep(0.01)
    mine = await host.view(table, tokens[first])
    await host.act(table, tokens[first], mine.legal[-1], mine.turn)
    assert [await replies(host, table, tokens[seat]) for seat in others] == before
    assert [len(queued(feed)) for feed in feeds] == [seat == first for seat in range(5)]
    await host.act(table, tokens[second], "pass", (await host.view(table, tokens[second])).turn)
    assert all(queued(feed) for feed in feeds)


@pytest.mark.anyio
async def test_an_answer_to_the_doubling_changes_nothing_for_the_others(signing_host):
    host = signing_host
    table, tokens = await seated(host, rules={"landlord": "random", "doubling": True})
    with await host.subscribe(table, tokens[2]) as feed:
        before = [await host.view(table, token) for token in (tokens[2], None)]
        queued(feed)
        await host.act(table, tokens[0], "double 4", (await host.view(table, tokens[0])).turn)
        await host.act(table, tokens[1], "pass", (await host.view(table, tokens[1])).turn)
        assert queued(feed) == []
        assert [await host.view(table, token) for token in (tokens[2], None)] == before
    await host.act(table, tokens[2], "double", before[0].turn)
    assert (await host.view(table)).view["doubles"] == [4, 1, 2]


@pytest.mark.anyio
async def test_two_seats_that_answer_at_once_are_both_heard(host):
    table, tokens, _, _, claims = await play_until(host, 2)
    turns = [(await host.view(table, tokens[seat])).turn for seat in claims]
    answers = [host.act(table, tokens[s], "pass", t) for s, t in zip(claims, turns, strict=True)]
    assert [update.turn - 1 for update in await asyncio.gather(*answers)] == turns


@pytest.mark.anyio
@pytest.mark.parametrize("claimers", [0, 1])
async def test_the_pause_after_a_discard_looks_the_same_whether_or_not_it_was_claimable(
    host, claimers
):
    table, tokens, feeds, discarder, claims = await play_until(host, claimers, pause_seconds=0.5)
    for seat in claims:
        await host.act(table, tokens[seat], "pass", (await host.view(table, tokens[seat])).turn)
    for seat in set(range(5)) - set(claims):
        [update] = queued(feeds[seat])
        assert [event["type"] for event in update.events] == ["marked", "discarded"]
        assert (update.view["phase"], update.view["turn"], update.legal) == (
            "claiming",
            discarder,
            [],
        )
        asked, refusal, _ = await replies(host, table, tokens[seat])
        assert (asked.view, asked.receipt, asked.events[-1]) == (
            update.view,
            update.receipt,
            update.events[-1],
        )
        assert refusal in (None, f"it is not seat {seat}'s turn")
    await until(host, table, tokens[(discarder + 1) % 4], lambda update: update.legal)
    [after] = [each for each in queued(feeds[4]) if each.type == "update"]
    assert after.events[0]["type"] == "drew"
    shown = runtime_of(host).rooms.loaded[table].stored.progress.public_at
    assert shown - update.events[0]["at"] >= 499
