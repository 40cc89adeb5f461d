"""How strong the search bots are, on a seed that was never used to tune them.

They take about half an hour of CPU, and so run only when asked for, with `-m strength -s`.
`PAIPU_USUAL_EFFORT=1` measures the bots at their usual efforts, which takes many hours.
"""

import os
from itertools import combinations

import pytest

import paipu
from paipu.arena.intervals import Tally
from paipu.games.duel.rules.events import Began

pytestmark = pytest.mark.strength

SEED = "held out"
JOBS = int(os.environ.get("PAIPU_JOBS", os.cpu_count()))
RLCARD = "benchmarks.rlcard_rival:RLCardRule"


def search(effort):
    return "search" if os.environ.get("PAIPU_USUAL_EFFORT") else f"search@{effort}"


def written(estimate):
    if estimate.low is None:  # every deal gave the same result
        return f"{estimate.mean:.3f}"
    return f"{estimate.mean:.3f} ({estimate.low:.3f} to {estimate.high:.3f})"


def measured(game, bots, games, log, rules=None):
    result = paipu.compare(game, bots, games=games, seed=SEED, rules=rules, jobs=JOBS, log=log)
    print(f"\n{game} {bots}: {result.games} games, decided {written(result.decided)}")
    for row in result.standings:
        print(f"  {row.bot} {row.role}: wins {written(row.win_rate)}, score {written(row.score)}")
    assert not result.forfeits and paipu.audit(log).ok
    return result


@pytest.fixture
def log(tmp_path):
    return tmp_path / "games.paipu"


def test_doudizhu_search_wins_80_percent_against_rlcards_rule_agent(log):
    pytest.importorskip("rlcard")
    result = measured("doudizhu", [search(200), RLCARD], 2000, log, {"landlord": "random"})
    assert result.of(search(200)).win_rate.mean >= 0.8


def test_doudizhu_search_outscores_two_rule_bots_with_bidding(log):
    result = measured("doudizhu", [search(200), "rule"], 600, log)
    assert result.of(search(200)).score.low > 0


def test_rlcards_agent_is_told_what_its_own_environment_would_tell_it():
    env = pytest.importorskip("rlcard").make("doudizhu", config={"seed": 1})
    from benchmarks.rlcard_rival import AGENT, RLCardRule

    for _ in range(20):
        state, seat = env.reset()
        hands = env.get_perfect_information()["hand_cards"]
        setup = {"hands": [hands[0][:17], *hands[1:]], "kitty": hands[0][17:], "first": 0}
        table = paipu.Table("doudizhu", rules={"landlord": "random"}, setup=setup)
        rival = RLCardRule(0)
        while not table.over:
            told, real = rival.raw_state(table.view(seat), table.legal(seat)), state["raw_obs"]
            assert sorted(told.pop("actions")) == sorted(real["actions"])
            assert told == {key: real[key] for key in told}
            action = str(AGENT.step(state))
            for event in table.act(seat, action):
                rival.observe(event)
            state, seat = env.step(action, raw_action=True)


def test_mahjong_four_search_bots_end_85_percent_of_hands_in_a_win(log):
    assert measured("mahjong", [search(400)], 80, log).decided.mean >= 0.85


def test_mahjong_search_outscores_three_rule_bots(log):
    result = measured("mahjong", [search(400), "rule"], 1600, log)
    assert result.of(search(400)).score.low > 0


@pytest.mark.parametrize(
    ("rival", "games"), [("random", 40), ("aggro", 120), ("control", 360), ("rule", 800)]
)
def test_duel_search_wins_60_percent_against_each_other_bot(log, rival, games):
    result = measured("duel", [search(500), rival], games, log)
    assert result.of(search(500)).win_rate.mean >= 0.6


CLASSIC = {"pool": "classic", "coin": True, "mulligan": True}
HEROES = ("priest", "hunter", "summoner")


def duels_between_rule_bots(log, games, heroes, deck=None):
    """For each game, the seat that started and the scores."""
    log.unlink(missing_ok=True)
    options = [{"hero": hero, "deck": deck} for hero in heroes]
    how = {"seed": f"{SEED} {heroes} {deck}", "rules": CLASSIC, "options": options}
    paipu.simulate("duel", games=games, bots="rule", jobs=JOBS, log=log, **how)
    return [(first_seat(record), record.scores) for record in paipu.read(log)]


def first_seat(record):
    return next(event.first for event in record.events if type(event) is Began)


def win_rate(name, scores):
    tally = Tally()
    for score in scores:
        tally.add(score > 0, 1)
    print(f"\n{name}: wins {written(tally.rate())} of {len(scores)}, draws {scores.count(0)}")
    return tally.rate().mean


@pytest.mark.parametrize("deck", [None, "random"], ids=["ready-made", "random"])
def test_duel_classic_first_player_wins_45_to_58_percent_of_mirror_matches(log, deck):
    everyone = []
    for hero, games in zip(HEROES, (1334, 1333, 1333), strict=True):
        results = duels_between_rule_bots(log, games, (hero, hero), deck)
        firsts = [scores[first] for first, scores in results]
        win_rate(f"first {hero}", firsts)
        everyone += firsts
    assert 0.45 <= win_rate("first player", everyone) <= 0.58


def test_duel_classic_no_ready_made_deck_wins_over_60_percent(log):
    by_hero = {hero: [] for hero in HEROES}
    for heroes in combinations(HEROES, 2):
        results = duels_between_rule_bots(log, 1000, heroes)
        win_rate(" against ".join(heroes), [scores[0] for _, scores in results])
        for seat, hero in enumerate(heroes):
            by_hero[hero] += [scores[seat] for _, scores in results]
    assert max([win_rate(hero, scores) for hero, scores in by_hero.items()]) <= 0.6


def test_duel_classic_search_wins_60_percent_against_rule(log):
    result = measured("duel", [search(500), "rule"], 400, log, CLASSIC)
    assert result.of(search(500)).win_rate.mean >= 0.6
