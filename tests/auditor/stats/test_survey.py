"""`paipu stats`, on honest games and on crooked ones."""

import re

import numpy as np
import pytest
from scipy import stats as scipy

import paipu
from paipu.pieces.cards.card import Card
from tests.auditor import logs
from tests.auditor.logs import GAMES, dealt_by, played, quitter_games, rewrite
from tests.cli.running import paipu_command, refusal
from tests.forgery import altered, forged, place_of
from tests.support import play_on


def stats(*arguments):
    outcome = paipu_command("stats", *arguments, "--json")
    assert outcome.status == int(not outcome.json["ok"])
    return outcome.json


def alarms(figures):
    tests = [*figures["shuffle"], *figures["luck"], *figures["aborts"]]
    return {(test["subject"], test["player"]): test for test in tests if test["outcome"] == "alarm"}


@pytest.mark.parametrize(("game", "games"), list(zip(GAMES, (500, 740, 150), strict=True)))
def test_honest_games_raise_no_alarm(game, games, log):
    paipu.simulate(game, games=games, seed=1, log=log)
    figures = stats(log)
    assert figures["verdict"] == "fine" and figures["games"] == games
    assert all(test["outcome"] == "fine" and test["detectable"] for test in figures["shuffle"])


def test_swapping_with_any_place_shows_in_where_cards_go(log):
    found = alarms(stats(dealt_by(logs.SwapsWithAnyPlace(), log, 1200)))
    assert 0.03 < found["cards by hand", None]["effect"] < 0.2


def test_a_slipped_joker_is_traced_to_the_player(log, monkeypatch):
    monkeypatch.setattr(logs.SlipsAJoker, "percent", 30)
    found = alarms(stats(dealt_by(logs.SlipsAJoker(), log, 800)))
    assert found["jokers", "random-1"]["effect"] == pytest.approx(0.3, abs=0.1)
    assert found["cards by hand", None]["cell"] == "R in seat 1's hand"


def test_a_loaded_first_seat_and_stacked_bombs_have_their_own_tests(log, tmp_path):
    found = alarms(stats(dealt_by(logs.FavoursTheFirstSeat(), log, 400)))
    assert list(found) == [("first of 3 seats", None)]
    assert ("bombs dealt", None) in alarms(stats(dealt_by(logs.StacksBombs(), tmp_path / "b", 100)))


def test_a_duel_deck_left_unshuffled_shows(log):
    tables = [paipu.Table("duel", seed=n, setup={"shuffle": bool(n % 5)}) for n in range(150)]
    figures = stats(rewrite(log, [table.record() for table in tables]))
    assert ("cards by depth in the deck", None) in alarms(figures)
    assert figures["arranged_deals"] == 150


def test_a_joker_that_one_setup_keeps_slipping_in_shows(log):
    setups = [{"hands": ["R", None, None]}, None]
    tables = [paipu.Table("doudizhu", seed=n, setup=setups[n % 2]) for n in range(400)]
    assert ("jokers", "P0") in alarms(stats(rewrite(log, [table.record() for table in tables])))


def arranged(seed, first):
    deal = next(e for e in paipu.Table("doudizhu", seed=seed).events if isinstance(e, logs.Dealt))
    *hands, kitty = [" ".join(map(str, pile)) for pile in (*deal.hands, deal.kitty)]
    return {"hands": hands, "kitty": kitty, "first": first}


def test_an_arranged_deal_counts_once_at_any_number_of_tables(log):
    setups = [arranged(seed, first) for seed in (1, 2) for first in range(3)]
    tables = [paipu.Table("doudizhu", seed=n, setup=setups[n % 6]) for n in range(60)]
    figures = stats(rewrite(log, [table.record() for table in tables]))
    assert figures["ok"] and figures["repeated_deals"] == 58
    assert figures["deals"] == figures["arranged_deals"] == 2


def test_throwing_in_weak_deals_is_neither_luck_nor_a_reason_to_suspect_aborts(log):
    def games():
        for seed in range(200):
            table = paipu.Table("doudizhu", seed=seed)
            while Card.R not in table.view(0).hand:
                for _ in range(3):
                    table.act(table.to_act[0], "pass")
            table.abort("maintenance", 0)
            yield table.record()

    figures = stats(rewrite(log, games()))
    assert figures["verdict"] == "fine"
    assert [test["outcome"] for test in figures["aborts"]] == ["fine"] * 3
    (aborter,) = paipu.audit(log).aborts
    assert aborter.hands > 2 * aborter.games
    assert abs(aborter.strength) < 3 / aborter.hands**0.5


def test_quitting_bad_hands_shows_and_quitting_at_random_does_not(log):
    found = alarms(stats(rewrite(log, quitter_games(300))))
    own = {player: test for (subject, player), test in found.items() if "they aborted" in subject}
    assert list(own) == ["Bo"] and own["Bo"]["effect"] < -0.5


def test_a_few_games_are_too_few_to_tell(log):
    paipu.simulate("doudizhu", games=8, seed=1, log=log)
    figures = stats(log)
    assert figures["ok"] and figures["verdict"] == "too few games to tell"
    assert {test["p"] for test in figures["shuffle"] + figures["luck"]} == {None}
    assert paipu_command("stats", log).out.startswith("Too few games to tell")


def test_a_duplicate_match_counts_each_deal_once(log):
    rewrite(
        log, [played(seed, list(order)) for order in ("abc", "bca", "cab") for seed in range(99)]
    )
    figures = stats(log)
    assert figures["verdict"] == "fine" and figures["repeated_deals"] == 2 * figures["deals"]


def test_results_add_up_by_player_seat_role_and_tablemate(log):
    tables = [list("abc"), list("bca"), list("dab"), list("adc")] * 5
    records = [played(seed, names) for seed, names in enumerate(tables)]
    figures = stats(rewrite(log, records), "--player", "a")
    own = [record.scores[record.players.index("a")] for record in records]
    [row] = figures["players"]
    assert (row["games"], row["wins"], row["points"]) == (20, sum(n > 0 for n in own), sum(own))
    assert row["error"] == pytest.approx(scipy.sem(own))
    assert [seat["games"] for seat in figures["seats"]] == [10, 5, 5]
    landlord = [n for n, record in zip(own, records, strict=True) if record.scores.count(n) == 1]
    assert (figures["roles"][0]["of"], figures["roles"][0]["points"]) == ("landlord", sum(landlord))
    mates = {mate["player"]: mate for mate in figures["tablemates"]}
    assert {name: mate["games"] for name, mate in mates.items()} == {"b": 15, "c": 15, "d": 10}
    assert sum(mate["flow"] for mate in mates.values()) == pytest.approx(sum(own))
    assert mates["b"]["mean_without"] == pytest.approx(np.mean(own[3::4]))
    assert "never proof" in paipu_command("stats", log, "--player", "a").out


def test_a_guest_is_kept_apart_from_the_account_whose_id_is_their_name(log):
    def games():
        sitters = [("Ann", "1042")] * 2 + [("1042", None)] * 3 + [("Ann (id 1042)", None)]
        for seed, (name, player_id) in enumerate(sitters * 2):
            table = paipu.Table.open("doudizhu", seed=seed)
            table.sit(name, player_id=player_id), table.sit("Bo"), table.sit("Cy")
            if seed < len(sitters):
                table.abort("dinner", 0)
            yield play_on(table).record()

    def counts(rows, name, player_id, count):
        return {row[player_id]: row[count] for row in rows if row[name] == "1042"}

    figures, apart = stats(rewrite(log, games()), "--player", "1042"), {"1042": 2, None: 3}
    assert counts(figures["players"], "of", "player_id", "games") == apart
    assert counts(figures["aborts"], "player", "player_id", "deals") == apart
    assert set(counts(figures["luck"], "player", "player_id", "deals")) == set(apart)
    assert counts(figures["tablemates"], "of", "of_id", "games") == apart
    mates = stats(log, "--player", "Bo")["tablemates"]
    assert counts(mates, "player", "player_id", "games") == apart
    aborts = paipu_command("audit", log, "--json").json["aborts"]
    assert counts(aborts, "player", "player_id", "games") == apart
    for command, account in [("stats", "Ann (id 1042)"), ("audit", "(id 1042)")]:
        cells = set(re.split(r"\s\s+|\n", paipu_command(command, log).out))
        assert {account, "1042", '"Ann (id 1042)"'} <= cells


def test_forged_and_damaged_games_do_not_stop_it(log):
    events = played(1).events
    deal = place_of(events, logs.Dealt)
    twice = altered(events, deal, kitty=events[deal].hands[0][:3])
    odd = [twice, altered(events, 0, rules="{"), altered(events, -2, scores=(1,)), events[:1]]
    log.write_bytes(b"".join(map(forged, odd)) + bytes(played(2)) + bytes(played(3))[:-9])
    figures = stats(log)
    assert (figures["games"], figures["deals"], len(figures["findings"])) == (5, 2, 1)
    assert "--level" in refusal("stats", log, "--level", "5")


def test_a_game_with_too_few_deals_does_not_hide_behind_another(log):
    paipu.simulate("doudizhu", games=100, seed=1, log=log)
    paipu.simulate("duel", games=12, seed=1, log=log)
    assert [test["deals"] for test in stats(log)["shuffle"] if test["game"] == "duel"] == [12, 12]
    said = paipu_command("stats", log).out
    assert "duel, cards by depth in the deck: too few games to tell." in said
