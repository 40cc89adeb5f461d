"""Each kind of forgery, in each game, by someone who puts every checksum and digest right."""

from functools import cache
from hashlib import sha256

import pytest

import paipu
from paipu.core.model.events import Closed, Ended, Opened, Revealed
from paipu.core.model.fairness import commitment_of
from paipu.games.doudizhu.rules import events as doudizhu
from paipu.games.duel.rules import events as duel
from paipu.games.mahjong.rules import events as mahjong
from paipu.pieces.tiles.tile import TILES
from tests.auditor.logs import GAMES, found, rewrite, with_receipts
from tests.cli.running import paipu_command
from tests.forgery import altered, findings, forged, place_of, spliced

SEED = bytes([1]) * 32
DEAL = {"doudizhu": doudizhu.Dealt, "mahjong": mahjong.Dealt, "duel": duel.Began}
MOVE = {"doudizhu": doudizhu.Played, "mahjong": mahjong.Discarded, "duel": duel.TurnEnded}


@cache
def honest(game):
    return with_receipts(game, seed=3)


def another_seed(events, game):
    return altered(events, 0, seed=SEED), [("wrong_commitment", 0), ("wrong_deal", deal(events))]


def another_seed_and_commitment(events, game):
    commitment = commitment_of(game, events[0].rules, SEED)
    return altered(events, 0, seed=SEED, commitment=commitment), [("wrong_deal", deal(events))]


def another_nonce(events, game):
    at = place_of(events, Revealed)
    return altered(events, at, nonce=b"z"), [("wrong_nonce", at)]


def another_nonce_and_hash(events, game):
    events = altered(events, 1, nonce_hash=sha256(b"z").digest())
    return altered(events, place_of(events, Revealed), nonce=b"z"), [("wrong_deal", deal(events))]


def cards_swapped(events, game):
    if game == "duel":
        at = place_of(events, duel.Shuffled)
        return altered(events, at, order=events[at].order[::-1]), [("wrong_deal", at)]
    at = deal(events)
    return altered(events, at, hands=events[at].hands[::-1]), [("wrong_deal", at)]


def out_of_turn(events, game):
    at = place_of(events, MOVE[game])
    return altered(events, at, seat=int(not events[at].seat)), [("out_of_turn", at)]


def a_card_not_held(events, game):
    if game == "duel":
        at = place_of(events, duel.Summoned)
        return altered(events, at, slot=11), [("not_held", at)]
    at = place_of(events, MOVE[game])
    if game == "doudizhu":
        theirs = events[place_of(events, doudizhu.Dealt, -1)].hands[events[at].seat - 1]
        return altered(events, at, cards=theirs[:1]), [("not_held", at)]
    drawn = [getattr(event, "tile", None) for event in events[:at]]
    held = {*events[deal(events)].hands[events[at].seat], *drawn}
    return altered(events, at, tile=min(set(TILES) - held)), [("not_held", at)]


def a_move_against_the_rules(events, game):
    at = place_of(events, MOVE[game])
    seat = events[at].seat
    if game == "duel":
        move = duel.Discarded(seat, 1, events[place_of(events, duel.Drew)].card)
    elif game == "mahjong":
        move = mahjong.Won(seat, TILES[0], None, 88, ())
    else:
        move = doudizhu.Passed(seat)
    return spliced(events, at, 1, move), [("illegal_action", at)]


def another_outcome(events, game):
    if game == "doudizhu":
        at = place_of(events, doudizhu.LandlordChosen)
        return altered(events, at, bid=events[at].bid + 1), [("wrong_events", at)]
    if game == "duel":
        at = place_of(events, duel.Damaged)
        return altered(events, at, amount=events[at].amount + 1), [("wrong_events", at)]
    at = place_of(events, mahjong.Drew, 9)
    return altered(events, at, tile=TILES[events[at].tile - 1]), [("wrong_deal", at)]


def other_scores(events, game):
    at = place_of(events, Ended)
    scores = tuple(score + 1 for score in events[at].scores)
    return altered(events, at, scores=scores), [("wrong_scores", at)]


def an_early_result(events, game):
    at = place_of(events, MOVE[game])
    return [*events[:at], *events[-2:]], [("wrong_scores", at)]


def a_move_after_the_end(events, game):
    at = place_of(events, Closed)
    return spliced(events, at, 0, events[place_of(events, MOVE[game])]), [("after_end", at)]


def the_end_cut_off(events, game):
    at = place_of(events, MOVE[game])
    return [*events[:at], events[-1]], [("unfinished", at)]


def deal(events):
    return place_of(events, DEAL[events[0].game])


FORGERIES = [
    *(another_seed, another_seed_and_commitment, another_nonce, another_nonce_and_hash),
    *(cards_swapped, out_of_turn, a_card_not_held, a_move_against_the_rules, another_outcome),
    *(other_scores, an_early_result, a_move_after_the_end, the_end_cut_off),
]


@pytest.mark.parametrize("forgery", FORGERIES, ids=lambda forgery: forgery.__name__)
@pytest.mark.parametrize("game", GAMES)
def test_the_log_alone_shows_the_code_and_the_event(game, forgery):
    events, expected = forgery(honest(game)[0].events, game)
    assert findings(forged(events)) == expected


def replayed_otherwise(record):
    """The same deal and first moves, with an end that is legal but never happened."""
    events = record.events
    at = place_of(events, MOVE[record.game], 5)
    with paipu.Table.resume(forged(events[:at])) as table:
        table.abort("it never happened")
        return table.record(), at


@pytest.mark.parametrize("game", GAMES)
def test_a_game_played_again_by_the_rules_needs_a_receipt_or_a_seal(game, tmp_path):
    record, kept = honest(game)
    other, at = replayed_otherwise(record)
    assert paipu.audit(other).ok
    [finding] = paipu.audit(other, receipts=kept).findings
    assert finding.code == "receipt_mismatch"
    assert deal(record.events) < finding.event <= at

    log, key = rewrite(tmp_path / "log", [record]), tmp_path / "key"
    paipu_command("seal", "--new-key", key)
    paipu_command("seal", log, "--key", key)
    assert found(paipu.audit(rewrite(log, [other]), key=key)) == [("game_changed", 1)]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_made_anew_from_another_seed_is_not_the_one_on_the_receipt(game):
    other = with_receipts(game, seed=4)[0]
    assert found(paipu.audit(other, receipts=honest(game)[1])) == [("receipt_no_game", 0)]


@pytest.mark.parametrize("game", GAMES)
def test_a_renamed_player_or_a_new_time_shows_on_the_first_receipt(game):
    record, kept = honest(game)
    for place, change in [(1, {"name": "Eve"}), (place_of(record.events, Opened), {"at": 5})]:
        report = paipu.audit(forged(altered(record.events, place, **change)), receipts=kept)
        assert [(each.code, each.event) for each in report.findings] == [("receipt_mismatch", 0)]


@pytest.mark.parametrize("game", GAMES)
def test_honest_games_give_no_finding(game, tmp_path):
    paipu.simulate(game, games=60, log=tmp_path / "log")
    report = paipu.audit(tmp_path / "log")
    assert (report.findings, report.deals) == ((), {"consistent": 60})
