"""Win rates by seat, where the seats' options differ."""

import pytest

import paipu
from paipu.arena.matchup import Matchup

FIRST, SECOND = ("first", "second"), ("second", "first")
HEROES = [{"hero": "hunter"}, {"hero": "priest"}]


def results(*outcomes):
    matchup = Matchup()
    for outcome in outcomes:
        matchup.add_deal([outcome])
    return {(row.seat, row.role): row for row in matchup.results()}


def test_luck_with_the_first_turn_does_not_make_a_seat_look_better():
    rows = results(*[((1, -1), FIRST)] * 80, *[((-1, 1), SECOND)] * 20)
    overall = rows[0, None]
    assert (overall.wins, overall.win_rate.mean) == (80, 0.5)
    assert 0.4 < overall.win_rate.low < 0.5 < overall.win_rate.high < 0.6
    assert (rows[0, "first"].win_rate.mean, rows[0, "second"].win_rate.mean) == (1, 0)


def test_a_draw_counts_as_half_a_win():
    row = results(((1, -1), ()), ((0, 0), ()))[0, None]
    assert (row.games, row.wins, row.draws, row.win_rate.mean) == (2, 1, 1, 0.75)


def test_simulate_counts_each_seat_by_role_as_its_log_has_it(tmp_path):
    summary = paipu.simulate("duel", games=60, seed=1, options=HEROES, log=tmp_path / "log")
    started = [game for game in paipu.read(tmp_path / "log") if game.view_at(0, 0).first == 0]
    overall, first = summary.matchup[:2]
    assert (overall.games, overall.wins) == (60, summary.wins[0])
    assert (first.games, first.wins) == (len(started), sum(g.scores[0] > 0 for g in started))
    assert overall.win_rate.mean + summary.matchup[3].win_rate.mean == pytest.approx(1)


def test_an_arena_counts_every_bots_games_for_a_seat():
    standings = paipu.compare("duel", ["random", "aggro"], games=6, seed=1, options=HEROES)
    overall = [row for row in standings.matchup if row.role is None]
    assert [row.games for row in overall] == [6, 6]
    assert sum(row.wins for row in overall) == 6


def test_seats_with_the_same_options_make_no_matchup():
    assert paipu.simulate("duel", options=[HEROES[0]] * 2).matchup == ()
    assert paipu.compare("duel", ["random"], games=1).matchup == ()
