"""Going on without someone: stand-ins, freed seats, and a deal that is called off."""

from hashlib import sha256

import pytest

import paipu
from paipu.server import Refusal
from tests.server.hosting import queued, seated, until

pytestmark = pytest.mark.anyio

PROMISE = sha256(b"nonce").digest()


async def refused(asking):
    with pytest.raises(Refusal) as caught:
        await asking
    return caught.value.code


async def announced(host, table):
    with await host.subscribe(table) as feed:
        return [line.text for line in queued(feed)[1:]]


async def rematched(host, accounts=(None, None, None), stand_ins=True, **settings):
    """A rematch at which only the first of three has sat down, the game before it, and tokens."""
    first = (
        await host.create("doudizhu", default_bot="random", stand_ins=stand_ins, **settings)
    ).id
    tokens = [
        (await host.sit(first, name, player_id=account)).token
        for name, account in zip(["Ann", "Bo", "Cy"], accounts, strict=True)
    ]
    for token in tokens:
        if not (await host.view(first)).over:
            await host.autoplay(first, token)
    await until(host, first)
    return (await host.rematch(first, tokens[0])).id, first, tokens


@pytest.mark.parametrize(
    ("settings", "expected"), [({}, "search"), ({"default_bot": "random"}, "random")]
)
async def test_a_stand_in_has_the_tables_skill_and_is_announced(host, settings, expected):
    table, tokens = await seated(
        host, people=2, bot="search", on_quit="bot", bot_seconds=60, **settings
    )
    await host.leave(table, tokens[1])
    await host.autoplay(table, tokens[0])
    await host.autoplay(table, tokens[0])
    await host.autoplay(table, tokens[0], False)
    assert (await host.view(table)).players[1].bot == expected
    assert (await announced(host, table))[3:] == [
        "P1 leaves the table",
        "A bot is playing for P1",
        "A bot is playing for P0",
        "P0 is playing again",
    ]


async def test_a_tables_default_bot_is_one_on_offer_and_fills_seats(host):
    assert await refused(host.create("duel", default_bot="os:system")) == "invalid"
    table = (await host.create("duel", default_bot="control")).id
    await host.add_bot(table)
    assert (await host.view(table)).players[0].bot == "control"


async def test_a_bot_that_is_given_a_seat_takes_no_other(host):
    table, _, tokens = await rematched(host)
    await host.skip(table, tokens[0], 2)
    assert await refused(host.add_bot(table, token=tokens[0], seat=1)) == "full"
    assert await refused(host.add_bot(table, seat=3)) == "invalid"
    assert (await host.add_bot(table, seat=2)).seat == 2
    assert await refused(host.skip(table, tokens[0], 2)) == "forbidden", "it may be the host's own"


async def test_the_seated_remove_a_bot_where_they_choose_the_bots(host):
    table = (await host.create("doudizhu", bots="seated")).id
    token = (await host.sit(table, "Ann")).token
    await host.add_bot(table, token=token)
    await host.skip(table, token, 1)
    assert (await host.view(table)).players[1] is None


async def test_a_stand_in_keeps_the_seat_and_total_for_its_player(host):
    table, first, tokens = await rematched(host)
    totals = [each.total for each in (await host.view(first)).players]
    for _ in range(2):
        await host.skip(table, tokens[0], 1, bot=True)
    assert await refused(host.skip(table, tokens[1], 2)) == "wrong_stage", "Bo is not here"
    await host.rematch(first, tokens[1], nonce_hash=PROMISE)
    assert await refused(host.skip(table, tokens[0], 1)) == "wrong_stage", "Bo has come"
    await host.skip(table, tokens[0], 2, bot=True)
    await host.reveal(table, tokens[1], b"nonce")
    update = await host.view(table, tokens[2])
    assert (update.stage, update.seat, update.first, update.previous) == (
        "playing",
        2,
        first,
        first,
    )
    assert [(each.total, each.autoplay) for each in update.players] == [
        *zip(totals, [False, False, True], strict=True)
    ]
    assert await refused(host.skip(table, tokens[0], 2)) == "wrong_stage"


async def test_a_freed_seat_goes_to_a_newcomer(host):
    table, first, tokens = await rematched(host)
    assert await refused(host.skip(table, tokens[1], 2)) == "wrong_stage"
    assert await refused(host.skip(table, None, 2)) == "bad_token"
    await host.skip(table, tokens[0], 1)
    assert (await announced(host, table))[-1] == "Bo's seat is free again"
    assert (await host.sit(table, "Di")).seat == 1
    assert await refused(host.rematch(first, tokens[1])) == "full"


async def test_an_account_is_never_dealt_in_by_another_player_nor_a_series_changed(host):
    table, _, tokens = await rematched(host, ("ann", "bo", "cy"))
    assert await refused(host.skip(table, tokens[0], 1, bot=True)) == "forbidden"
    table, _, tokens = await rematched(host, stand_ins=False)
    assert await refused(host.skip(table, tokens[0], 1, bot=True)) == "forbidden"
    table, _, tokens = await rematched(host, series=2)
    assert await refused(host.skip(table, tokens[0], 1)) == "wrong_stage"


async def test_calling_off_a_deal_names_the_caller_and_keeps_their_seat(host):
    table = (await host.create("duel")).id
    token = (await host.sit(table, "Ann")).token
    await host.sit(table, "Bo", nonce_hash=PROMISE)
    assert await refused(host.skip(table, token, 0)) == "invalid"
    await host.skip(table, token, 1)
    assert (await host.view(table)).aborted == {"reason": "the deal was called off", "seat": 0}
    assert next(paipu.read(await host.log(table))).scores is None
    assert (await host.rematch(table, token)).seat == 0


async def test_in_play_a_bot_stands_in_only_for_the_absent_and_where_the_table_allows(host):
    table, tokens = await seated(host, "duel")
    assert await refused(host.skip(table, tokens[0], 1, bot=True)) == "forbidden"
    table, tokens = await seated(host, "duel", stand_ins=True, bot_seconds=60)
    with await host.subscribe(table, tokens[0]):
        assert await refused(host.skip(table, tokens[1], 0, bot=True)) == "wrong_stage"
        await host.skip(table, tokens[0], 1, bot=True)
    assert [each.autoplay for each in (await host.view(table)).players] == [False, True]
