"""A host plays the version that a table names, and copes with rules that are not installed."""

import asyncio

import pytest

import paipu
from paipu.core.loading import registry
from paipu.games.doudizhu.game import DouDizhu
from paipu.server import Host, Limits, Refusal
from paipu.server.host.host import runtime_of
from tests.race import Race, RaceV1
from tests.server.hosting import QUICK, bots_play, seated, until

pytestmark = pytest.mark.anyio


@pytest.fixture
def both_versions():
    with registry.installed(Race()):
        yield


async def steps(host, table):
    return {str(action) for _, action in next(paipu.read(await host.log(table))).actions}


async def test_moves_views_words_and_hints_are_those_of_the_tables_version(host, both_versions):
    for game, version, pace, longest in ((RaceV1(), 1, "walks", 2), ("race", 2, "runs", 3)):
        table, [token, _] = await seated(host, game)
        assert (await host.hint(table, token)).action == f"step {longest}"
        assert len((await host.view(table, token)).legal) == longest
        update = await host.act(table, token, "step 1", 0, since=0)
        assert (update.version, update.view["pace"]) == (version, pace)
        assert update.lines[-1].startswith(f"P0 {pace} ")


async def test_timers_and_bots_carry_on_under_the_old_version_with_nobody_asking(location):
    with registry.installed(RaceV1()):
        async with Host(location, limits=QUICK) as host:
            timed, _ = await seated(host, "race", rules={"goal": 2}, turn_seconds=0.3)
            paced, _ = await seated(host, "race", 0, {"goal": 2}, "retired", bot_seconds=0.3)
    ends = asyncio.Queue()
    with registry.installed(Race()):
        async with Host(location, limits=QUICK, on_end=ends.put) as host, asyncio.timeout(30):
            assert [(await ends.get()).version for _ in range(2)] == [1, 1]
            assert await steps(host, timed) == {"step 1"}
            assert await steps(host, paced) == {"step 2"}
        assert paipu.audit(location).ok


async def test_the_lobby_lists_each_table_with_the_options_of_its_version(host, both_versions):
    old, new = (await host.create(RaceV1(), {"goal": 150})).id, (await host.create("race")).id
    rules = {listing.id: listing.rules for listing in await host.tables()}
    assert rules == {old: {"goal": 150}, new: {"goal": 30, "tailwind": 0}}


async def test_a_rematch_gets_the_newest_version_and_keeps_its_options(host, both_versions):
    table, [token] = await seated(host, RaceV1(), 1, {"goal": 1}, "rule")
    await host.act(table, token, "step 1", 0)
    following = await host.view((await host.rematch(table, token)).id, token)
    assert (following.version, following.round, following.stage) == (2, 2, "playing")
    assert [listing.rules["goal"] for listing in await host.tables()] == [1]


class ForThree(Race):
    version, earlier = 3, (Race,)

    def seats(self, rules):
        return 3


@pytest.mark.parametrize(
    ("newest", "rules", "bot", "cause"),
    [
        (Race, {"goal": 150}, "rule", "goal must be at most 100"),
        (Race, {}, "retired", "no bot 'retired'"),
        (ForThree, {}, "rule", "it has 3 seats, not 2"),
    ],
)
async def test_a_rematch_that_the_new_version_cannot_play_is_refused(
    host, newest, rules, bot, cause
):
    with registry.installed(newest()):
        table, [token] = await seated(host, RaceV1(), 1, rules, bot)
        await host.abort(table, "again")
        with pytest.raises(Refusal, match=f"under version {newest.version} .*{cause}") as refused:
            await host.rematch(table, token)
        assert refused.value.code == "invalid"
        assert (await host.tables(), (await host.view(table)).rematch) == ([], None)


async def test_an_installed_instance_is_played_at_its_own_version(host, both_versions):
    games = (paipu.game("race", 1), RaceV1(), paipu.game("race"), Race(), DouDizhu())
    tables = [(await host.create(game)).id for game in games]
    assert [(await host.view(table)).version for table in tables] == [1, 1, 2, 2, 1]


class HouseRule(DouDizhu):
    def scores(self, state):
        return tuple(2 * score for score in super().scores(state))


class OwnName(HouseRule):
    name = "doubled"


def with_other_sizes():
    game = Race()
    game.sizes = (1,)
    return game


@pytest.mark.parametrize("make", [HouseRule, OwnName, ForThree, with_other_sizes])
async def test_an_instance_that_is_not_installed_is_refused(host, both_versions, make):
    with pytest.raises(Refusal, match=r"is not installed as version .* paipu\.games") as refused:
        await host.create(make())
    assert (refused.value.code, await host.tables()) == ("invalid", [])


async def test_a_house_rule_that_is_installed_is_the_one_played(host):
    with registry.installed(OwnName()):
        table = await bots_play(host, OwnName(), rules={"landlord": "random"})
        record = next(paipu.read(await host.log(table)))
        plain = DouDizhu().scores(record.state_at(len(record.actions)))
        assert record.scores == tuple(2 * score for score in plain)


@pytest.fixture(params=["no game", "no version"])
async def stranded(request, location):
    """A store with a finished table and a live one, whose rules are then uninstalled."""
    with registry.installed(Race()):
        async with Host(location, limits=QUICK) as host:
            finished = await bots_play(host, "race")
            log = await host.log(finished)
            live, [token, _] = await seated(host, "race", turn_seconds=0.5)
    if request.param == "no game":
        yield finished, log, live, token, "the game 'race' is not installed"
    else:
        with registry.installed(RaceV1()):
            yield finished, log, live, token, "version 2 of the race rules is not installed"


async def test_a_table_whose_rules_are_missing_is_refused_by_cause(location, stranded):
    finished, _, live, token, cause = stranded
    async with Host(location) as host:
        for request in (
            host.view(finished),
            host.rematch(finished, token),
            host.view(live, token),
            host.subscribe(live, token),
            host.act(live, token, "step 1", 0),
            host.hint(live, token),
            host.sit(live, "Ann"),
        ):
            with pytest.raises(Refusal, match=cause) as refused:
                await request
            assert (refused.value.code, refused.value.status) == ("not_installed", 501)


async def test_it_leaves_the_lobby_but_is_counted_and_its_finished_log_is_given(location, stranded):
    finished, log, live, *_ = stranded
    async with Host(location, limits=Limits(tables=1)) as host:
        assert await host.tables() == []
        with pytest.raises(Refusal, match="limit of 1 tables"):
            await host.create("duel")
        assert await host.log(finished) == log
        with pytest.raises(Refusal, match="only once the game is over"):
            await host.log(live)


async def test_it_can_be_aborted_and_its_log_then_audits_clean(location, stranded):
    finished, _, live, *_ = stranded
    ended = []
    async with Host(location, limits=Limits(tables=1), on_end=ended.append) as host:
        await host.abort(live, "the game is withdrawn")
        await host.abort(live, "again")
        assert [each.record.id for each in await host.finished()] == [finished, live]
        await host.create("duel")
    assert [(record.id, record.over, record.scores) for record in ended] == [(live, True, None)]
    with registry.installed(Race()):
        report = paipu.audit(location)
        assert (report.findings, report.games, report.aborted) == ((), 2, 1)
        async with Host(location) as host:
            assert (await host.view(live)).aborted["reason"] == "the game is withdrawn"


async def test_it_is_logged_once_and_plays_on_when_its_rules_are_back(location, stranded, caplog):
    *_, live, _, cause = stranded
    async with Host(location, limits=QUICK) as host, asyncio.timeout(30):
        while cause not in caplog.text:
            await asyncio.sleep(0.01)
        await bots_play(host, "duel")
        await asyncio.sleep(4 * QUICK.lease_seconds)
        assert [live in record.message for record in caplog.records] == [True]
        assert not runtime_of(host).services.counts["store_failures"]
        with registry.installed(Race()):
            await until(host, live, wanted=lambda update: any(update.view["places"]))


async def test_tables_that_cannot_be_played_do_not_crowd_others_out_of_a_claim(
    location, monkeypatch, caplog
):
    with registry.installed(Race()):
        async with Host(location, limits=QUICK) as host:
            for _ in range(3):
                await seated(host, "race", turn_seconds=0.5)
    monkeypatch.setattr("paipu.server.host.rooms._CLAIMS", 1)
    async with Host(location, limits=QUICK) as host, asyncio.timeout(30):
        while len(caplog.records) < 3:
            await asyncio.sleep(0.01)
        store, asked = runtime_of(host).services.committer.store, asyncio.Queue()
        claim = store.claim
        monkeypatch.setattr(store, "claim", lambda *terms: asked.put_nowait(terms) or claim(*terms))
        assert (await asked.get())[2] == 3 + 1
