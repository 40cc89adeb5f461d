import random
from collections import Counter
from functools import partial
from itertools import count, permutations

import pytest

import paipu
from paipu.arena.intervals import Estimate, Tally
from paipu.arena.lineups import lineups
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


def test_of_more_bots_than_seats_every_pair_meets_both_ways():
    assert sorted(lineups(3, 2, ())) == [(a, b) for a in range(3) for b in range(3) if a != b]


def tables_of(log):
    return ["".join(name[0] for name in record.players) for record in paipu.read(log)]


def lettered(letters):
    bots = {letter: type(letter, (rivals.Raises,), {}) for letter in letters}
    return [bots[letter] for letter in letters]


@pytest.mark.parametrize(
    ("game", "letters", "seated", "games"),
    [
        ("doudizhu", "ABC", "ABC", 6),
        ("doudizhu", "ABCD", "ABCD", 24),
        ("mahjong", "ABCD", "ABCD", 24),
        ("mahjong", "ABC", "ABCC", 24),
    ],
)
def test_three_or_more_bots_sit_in_every_order_equally(tmp_path, game, letters, seated, games):
    paipu.compare(game, lettered(letters), games=games, seed=1, log=tmp_path / "log")
    tables = tables_of(tmp_path / "log")
    assert Counter(tables) == Counter(map("".join, permutations(seated, len(tables[0]))))


@pytest.mark.parametrize(
    ("letters", "deal"), [("AB", "ABBB BABB BBAB BBBA"), ("ABAB", "ABAB BABA")]
)
def test_two_bots_sit_the_same_way_on_every_deal(tmp_path, letters, deal):
    paipu.compare("mahjong", lettered(letters), games=12, seed=1, log=tmp_path / "log")
    assert tables_of(tmp_path / "log") == (deal.split() * 6)[:12]


def test_at_a_large_table_a_short_run_varies_every_bots_neighbour():
    tables = [table for order in range(100) for table in lineups(8, 8, (), order)]
    follows = Counter((table[seat - 1], table[seat]) for table in tables for seat in range(8))
    assert len(follows) == 8 * 7 and max(follows.values()) < 2 * min(follows.values())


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


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        ([], "1 to 16 bots"),
        (["wise"], "no bot 'wise'"),
        (["rule@5"], "takes no effort"),
        (["search@many"], "whole number"),
        (["search@0"], "effort"),
        (["nowhere:Bot"], "No module named 'nowhere'"),
        (["tests.arena.rivals:Missing"], "Missing"),
        (["collections:Counter"], "choose"),
        ([Counter], "choose"),
        (["mybot.py"], "name its class too"),
        (["nowhere.py:Bot"], "there is no file .*nowhere.py$"),
        ([lambda view, legal: legal[0]], r"is made from \(view, legal\)"),
        ([rivals.First()], "a name, module:Class or a class"),
    ],
)
def test_a_bot_that_cannot_be_found_is_refused_before_any_game(tmp_path, bots, message):
    with pytest.raises(paipu.PaipuError, match=message):
        paipu.compare("duel", bots, log=tmp_path / "arena.paipu")
    assert not any(tmp_path.iterdir())


def test_the_interval_of_a_mean_is_students():
    stats = pytest.importorskip("scipy.stats")
    for deals in (20, 21, 40):
        tally, scores = Tally(), random.Random(deals).choices(range(-50, 50), k=deals)
        for score in scores:
            tally.add(score, 1)
        expected = stats.ttest_1samp(scores, 0).confidence_interval()
        assert (tally.mean().low, tally.mean().high) == pytest.approx(expected, abs=0.05)


@pytest.mark.parametrize("scores", [[-17, -17], [-17, -16], [*range(19)], [-17] * 50])
def test_a_mean_of_few_deals_or_with_no_spread_has_no_interval(scores):
    tally = Tally()
    for score in scores:
        tally.add(score, 1)
    assert tally.mean() == Estimate(sum(scores) / len(scores), None, None)


@pytest.mark.parametrize("deals", [2, 3, 4, 5, 6, 18])
def test_a_few_deals_that_happen_to_agree_do_not_narrow_a_rate(deals):
    stats, tally = pytest.importorskip("scipy.stats"), Tally()
    for wins in [49, 51, *[50] * (deals - 2)]:
        tally.add(wins, 100)
    student = stats.t.ppf(0.975, deals - 1)
    wilson = student / (deals + student**2) ** 0.5  # its width, for half of `deals` lone trials
    assert tally.rate().high - tally.rate().low == pytest.approx(wilson, abs=0.001)


@pytest.mark.parametrize("chance", [0.5, 0.9])
def test_intervals_cover_the_true_rate_though_a_deals_games_are_alike(chance):
    rng, covered = random.Random(1), 0
    for _ in range(400):
        tally = Tally()
        for _ in range(60):
            first = rng.random() < chance
            tally.add(3 * first + (rng.random() < chance), 4)
        covered += tally.rate().low <= chance <= tally.rate().high
    assert 0.92 <= covered / 400 <= 0.98


def test_winning_every_game_of_a_few_is_no_certainty():
    tally = Tally()
    for _ in range(10):
        tally.add(2, 2)
    assert tally.rate().low < 0.75 and tally.rate().high == 1


def test_a_game_in_which_all_keep_passing_is_stopped_and_blamed_on_nobody(tmp_path):
    result = paipu.compare("doudizhu", [rivals.First], games=1, log=tmp_path / "arena.paipu")
    assert (result.endless, result.forfeits, result.decided.mean) == (1, (), 0)
    assert next(paipu.read(tmp_path / "arena.paipu")).events[-2].seat is None


def test_two_versions_of_one_file_play_each_other(tmp_path):
    for version, move in (("old", "0"), ("new", "-1")):
        (tmp_path / version).mkdir()
        source = f"class Bot:\n    def choose(self, view, legal): return legal[{move}]\n"
        (tmp_path / version / "bot.py").write_text(source)
    old, new = [f"{tmp_path / version / 'bot.py'}:Bot" for version in ("old", "new")]
    assert paipu.compare("duel", [old, new], games=4, seed=1, jobs=2).of(new).win_rate.mean == 1


def test_the_seed_goes_only_where_a_seed_is_wanted():
    made = {}

    class Deep(rivals.First):
        def __init__(self, depth=3):
            made["deep"] = depth

    class Both(rivals.First):
        def __init__(self, depth=3, seed=None):
            made["both"] = depth, seed

    class Named(rivals.First):
        def __init__(self, *, seed):
            made["named"] = seed

    class Unnamed(rivals.First):
        def __init__(self, luck):
            made["unnamed"] = luck

    for bot in (Deep, Both, Named, Unnamed):
        assert not paipu.compare("duel", [bot], games=1, seed=1).forfeits
    seed = made["unnamed"]
    assert seed > 3 and made == {"deep": 3, "both": (3, seed), "named": seed, "unnamed": seed}
    paipu.compare("duel", [partial(Both, seed=5)], games=1, seed=1)
    assert made["both"] == (3, 5)


def test_one_bots_forfeits_do_not_crowd_out_anothers():
    calls = count()

    class FailsLate(rivals.First):
        def __init__(self):
            assert next(calls) < 102, "worn out"

    result = paipu.compare("duel", [rivals.Raises, FailsLate], games=104, seed=1)
    assert Counter(each.bot for each in result.forfeits) == {"Raises": 100, "FailsLate": 2}
