"""`paipu.compare`: duplicate deals, jobs and forfeits."""

from collections import Counter
from itertools import count

import pytest

import paipu
from tests.arena import rivals

NO_BIDDING = {"landlord": "random"}


def deal_of(record):
    return [record.view_at(0, seat).hand for seat in range(len(record.players))]


@pytest.mark.parametrize(("game", "rotations"), [("doudizhu", 3), ("mahjong", 4), ("duel", 2)])
def test_each_deal_is_played_with_the_bot_in_every_seat(tmp_path, game, rotations):
    log = tmp_path / "arena.paipu"
    result = paipu.compare(game, [rivals.Seeded, "random"], games=rotations + 1, seed=1, log=log)
    assert (result.games, result.deals) == (2 * rotations, 2)
    records = list(paipu.read(log))
    for games in (records[:rotations], records[rotations:]):
        assert all(deal_of(record) == deal_of(games[0]) for record in games)
        assert all(f"Seeded-{seat}" in record.players for seat, record in enumerate(games))
    assert deal_of(records[0]) != deal_of(records[-1])
    report = paipu.audit(log)
    assert report.ok and report.games == result.games


def test_two_bots_take_a_side_each_where_the_deal_settles_the_sides(tmp_path):
    log = tmp_path / "arena.paipu"
    result = paipu.compare(
        "doudizhu", ["random", "rule"], games=20, seed=1, rules=NO_BIDDING, log=log
    )
    wins, scores = Counter(), Counter()
    for record in paipu.read(log):
        landlord = record.view_at(0, None).landlord
        lord, peasant, partner = [record.players[(landlord + n) % 3][:-2] for n in range(3)]
        assert lord != peasant == partner
        for key, seat in (((lord, "landlord"), landlord), ((peasant, "peasant"), landlord - 1)):
            wins[key] += record.scores[seat] > 0
            scores[key] += record.scores[seat]
    for key in wins:
        row = result.of(*key)
        assert (row.games, row.win_rate.mean) == (10, wins[key] / 10)
        assert row.score.mean == scores[key] / 10
    assert [row.bot for row in result.standings] == ["rule"] * 3 + ["random"] * 3
    assert result.of("rule").win_rate.mean + result.of("random").win_rate.mean == pytest.approx(1)


def test_any_number_of_jobs_gives_the_same_games(tmp_path):
    logs = [tmp_path / f"{jobs}.paipu" for jobs in (1, 2)]
    bots = ["tests.arena.rivals:Seeded", "aggro"]
    one, two = [
        paipu.compare("duel", bots, games=8, seed=1, jobs=jobs, log=log)
        for jobs, log in enumerate(logs, 1)
    ]
    assert one == two and logs[0].read_bytes() == logs[1].read_bytes()


def test_a_run_without_a_seed_reports_one_that_repeats_it():
    result = paipu.compare("duel", ["random", rivals.Seeded], games=4)
    assert paipu.compare("duel", ["random", rivals.Seeded], games=4, seed=result.seed) == result


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (rivals.Raises, "it raised ZeroDivisionError: division by zero (rivals.py, line 30)"),
        (rivals.Exits, "goodbye"),
        (rivals.Cheats, "it moved illegally"),
        (rivals.Silent, "None is not an action"),
        (rivals.Unmade, "FileNotFoundError: no weights"),
        (rivals.Deaf, "KeyError"),
        (rivals.MisusesALibrary, "empty sequence (rivals.py, line"),
    ],
)
def test_a_bot_that_fails_forfeits_with_the_reason_and_the_run_goes_on(tmp_path, bot, reason):
    log = tmp_path / "arena.paipu"
    result = paipu.compare("duel", [bot, "random"], games=4, seed=1, log=log)
    assert [(each.number, each.seat) for each in result.forfeits] == [
        (1, 0),
        (2, 1),
        (3, 0),
        (4, 1),
    ]
    assert all(reason in each.reason and each.reason.isprintable() for each in result.forfeits)
    loser = result.of(bot.__name__)
    assert (loser.forfeits, loser.win_rate.mean, loser.score) == (4, 0, None)
    assert result.standings[0].bot == "random" and result.of("random").win_rate.mean == 1
    assert paipu.audit(log).ok
    assert all(reason in record.events[-2].reason for record in paipu.read(log))


def test_forfeiting_does_not_lift_a_bot_in_the_standings():
    bots = [rivals.FailsAsLandlord, "random"]
    result = paipu.compare("doudizhu", bots, games=6, seed=1, rules=NO_BIDDING)
    assert result.of("FailsAsLandlord", "landlord").forfeits == 3
    assert result.of("FailsAsLandlord", "peasant").forfeits == 0
    assert result.standings[0].bot == "random"


def test_a_bot_is_shown_what_its_seat_sees_and_no_more(tmp_path):
    shown = []

    class Spy(rivals.First):
        def __init__(self):
            shown.append([])
            self.observe = shown[-1].append

    paipu.compare("duel", [Spy, "random"], games=2, seed=1, log=tmp_path / "arena.paipu")
    for seat, record in enumerate(paipu.read(tmp_path / "arena.paipu")):
        expected = record.fork(len(record.actions)).events_for(seat)
        assert shown[seat][0].seed is None
        assert shown[seat][1:] == list(expected[1 : len(shown[seat])])
        assert type(shown[seat][-1]).__name__ == "Ended"


def test_a_game_in_which_all_keep_passing_is_stopped_and_blamed_on_nobody(tmp_path):
    result = paipu.compare("doudizhu", [rivals.First], games=1, log=tmp_path / "arena.paipu")
    assert (result.endless, result.forfeits, result.decided.mean) == (1, (), 0)
    assert next(paipu.read(tmp_path / "arena.paipu")).events[-2].seat is None


def test_one_bots_forfeits_do_not_crowd_out_anothers():
    calls = count()

    class FailsLate(rivals.First):
        def __init__(self):
            assert next(calls) < 102, "worn out"

    result = paipu.compare("duel", [rivals.Raises, FailsLate], games=104, seed=1)
    assert Counter(each.bot for each in result.forfeits) == {"Raises": 100, "FailsLate": 2}
