"""A forger who makes every checksum and digest fit is still caught, and told where."""

import hashlib

import msgspec
import pytest

import paipu
from paipu.auditor.game.findings import CODES
from paipu.core.loading.registry import installed
from paipu.core.model.events import Aborted, Closed, Ended, Marked, Refused, Reported, Revealed
from paipu.core.model.fairness import commitment_of
from paipu.games.doudizhu.rules.events import BidMade, Dealt, LandlordChosen, Passed, Played
from tests import forgery
from tests.forgery import HEADER, altered, findings, forged, honest, place_of, spliced
from tests.log.games import MOVES, SETUP
from tests.testing.example_game import dice


def with_nonces():
    table = paipu.Table.open("doudizhu", seed=1)
    for name in "abc":
        table.sit(name, nonce_hash=hashlib.sha256(name.encode()).digest())
    for seat, name in enumerate("abc"):
        table.reveal(seat, name)
    while not table.over:
        table.act(table.to_act[0], table.legal(table.to_act[0])[-1])
    return table.record()


GAME = with_nonces()
EVENTS = GAME.events
REVEAL, DEAL, BID, CROWN, PLAY, END, CLOSE = (
    place_of(EVENTS, kind)
    for kind in (Revealed, Dealt, BidMade, LandlordChosen, Played, Ended, Closed)
)
OPENED, HANDS, LANDLORD = EVENTS[0], EVENTS[DEAL].hands, EVENTS[CROWN].seat
NEXT = (LANDLORD + 1) % 3
OTHER_SEED = bytes(32)
RESEEDED = {"seed": OTHER_SEED, "commitment": commitment_of("doudizhu", OPENED.rules, OTHER_SEED)}
SWAPPED_NONCE = altered(
    altered(EVENTS, REVEAL, nonce=b"z"), 1, nonce_hash=hashlib.sha256(b"z").digest()
)
COPIED = paipu.transcribe("doudizhu", SETUP, MOVES).events
COPIED_BID, COPIED_CLOSE = place_of(COPIED, BidMade), place_of(COPIED, Closed)
LONG_CLOSING = msgspec.Raw(b"\x92\xf9\xc5\x00\x20" + bytes.fromhex(GAME.digest))


def instead(place, *events):
    return spliced(EVENTS, place, 1, *events)


def before(place, *events):
    return spliced(EVENTS, place, 0, *events)


FORGERIES = {
    "a copy with a commitment": ("wrong_commitment", 0, altered(COPIED, 0, commitment=bytes(32))),
    "another commitment": ("wrong_commitment", 0, altered(EVENTS, 0, commitment=bytes(32))),
    "other rules": (
        "wrong_commitment",
        0,
        altered(EVENTS, 0, rules=OPENED.rules.replace("standard", "botzone")),
    ),
    "another seed and its commitment": ("wrong_deal", DEAL, altered(EVENTS, 0, **RESEEDED)),
    "another nonce": ("wrong_nonce", REVEAL, altered(EVENTS, REVEAL, nonce=b"z")),
    "a nonce too early": ("wrong_nonce", 2, before(2, EVENTS[REVEAL])),
    "a nonce twice": ("wrong_nonce", REVEAL + 1, before(REVEAL, EVENTS[REVEAL])),
    "another nonce and its hash": ("wrong_deal", DEAL, SWAPPED_NONCE),
    "a deal before the last nonce": ("wrong_deal", DEAL - 1, instead(DEAL - 1)),
    "hands exchanged": ("wrong_deal", DEAL, altered(EVENTS, DEAL, hands=HANDS[::-1])),
    "another first bidder": ("wrong_deal", DEAL, altered(EVENTS, DEAL, first=NEXT)),
    "a second deal": ("wrong_deal", PLAY, before(PLAY, EVENTS[DEAL])),
    "a bid out of turn": ("out_of_turn", BID, altered(EVENTS, BID, seat=NEXT)),
    "a turn left out": ("out_of_turn", PLAY, instead(PLAY)),
    "another's card": ("not_held", PLAY, altered(EVENTS, PLAY, cards=HANDS[NEXT][:1])),
    "cards that make no play": (
        "illegal_action",
        PLAY,
        altered(EVENTS, PLAY, cards=HANDS[LANDLORD]),
    ),
    "a pass on the lead": ("illegal_action", PLAY, instead(PLAY, Passed(LANDLORD))),
    "a bid of four": ("illegal_action", BID, altered(EVENTS, BID, points=4)),
    "another landlord": ("wrong_events", CROWN, altered(EVENTS, CROWN, seat=NEXT)),
    "another kitty": ("wrong_events", CROWN, altered(EVENTS, CROWN, kitty=HANDS[NEXT][:3])),
    "other scores": ("wrong_scores", END, altered(EVENTS, END, scores=(0, 0, 0))),
    "an early end": ("wrong_scores", PLAY, spliced(EVENTS, PLAY, END - PLAY)),
    "a loss turned into an abort": ("wrong_scores", END, instead(END, Aborted("oops", None))),
    "a move after the end": ("after_end", CLOSE, before(CLOSE, Passed(0))),
    "a second result": ("after_end", CLOSE, before(CLOSE, Ended((0, 0, 0)))),
    "a move after the closing": ("after_end", CLOSE + 1, [*EVENTS, Passed(0)]),
    "a move after an abort": ("after_end", PLAY + 1, before(PLAY, Aborted("oops", None))),
    "closed in mid-game": ("unfinished", PLAY, spliced(EVENTS, PLAY, CLOSE - PLAY)),
    "never closed": ("unfinished", END, EVENTS[:CLOSE]),
    "stopped inside a step": ("unfinished", CROWN, EVENTS[:CROWN]),
    "an unknown event": ("malformed", PLAY, before(PLAY, [99, 0])),
    "a fifty-fifth card": ("malformed", PLAY, altered(EVENTS, PLAY, cards=(54,))),
    "no opening": ("malformed", 0, EVENTS[1:]),
    "a second opening": ("malformed", PLAY, before(PLAY, OPENED)),
    "a fourth player": ("malformed", PLAY, before(PLAY, EVENTS[1])),
    "two marks": ("malformed", PLAY + 1, before(PLAY, *[Marked(None, "bot")] * 2)),
    "a refusal at a table": ("malformed", PLAY, before(PLAY, Refused(0, "3"))),
    "a closing in a longer form": ("malformed", CLOSE, instead(CLOSE, LONG_CLOSING)),
    "another game": ("unsupported", 0, altered(EVENTS, 0, game="whist")),
    "other rules' version": ("unsupported", 0, altered(EVENTS, 0, version=300)),
    "text that is no action": (
        "unreadable_action",
        COPIED_BID,
        spliced(COPIED, COPIED_BID, 0, Refused(0, "hello")),
    ),
    "a legal action refused": (
        "wrong_events",
        COPIED_BID,
        spliced(COPIED, COPIED_BID, 0, Refused(0, "bid 1")),
    ),
    "other scores claimed": (
        "wrong_scores",
        COPIED_CLOSE,
        spliced(COPIED, COPIED_CLOSE, 0, Reported((1, 1, 1), None)),
    ),
}
LOGS = {name: (code, at, forged(events)) for name, (code, at, events) in FORGERIES.items()} | {
    "a name changed, and no new digest": (
        "wrong_digest",
        CLOSE,
        HEADER + forgery.framed(altered(EVENTS, 1, name="z")),
    ),
    "no new checksum": ("damaged", 0, bytes(GAME).replace(b"given", b"drawn")),
    "a frame too large": ("over_limit", 0, HEADER + forgery.head(2**32 - 1)),
    "cut short": ("torn_tail", PLAY, forged(EVENTS[:PLAY]) + forgery.framed(EVENTS[PLAY:])[:-1]),
}


def test_the_forgers_tools_alone_change_nothing():
    assert forged(EVENTS) == bytes(GAME)
    assert findings(forged(EVENTS)) == findings(forged(COPIED)) == []


@pytest.mark.parametrize("name", LOGS)
def test_a_forgery_gets_the_right_code_at_the_right_event(name):
    code, event, log = LOGS[name]
    assert findings(log) == [(code, event)]


def test_those_forgeries_earn_every_code_that_a_log_alone_can():
    of_other_formats = {"unreadable_game", "unreadable_file"}
    assert {code for code, _, _ in LOGS.values()} == set(CODES) - of_other_formats


@pytest.mark.parametrize("name", [n for n in LOGS if n not in ("cut short", "closed in mid-game")])
def test_a_forgery_cannot_be_resumed(name):
    with pytest.raises(paipu.LogError):
        paipu.Table.resume(LOGS[name][2])


def test_another_seed_fits_neither_the_commitment_nor_the_deal():
    log = forged(altered(EVENTS, 0, seed=OTHER_SEED))
    assert findings(log) == [("wrong_commitment", 0), ("wrong_deal", DEAL)]
    assert findings(forged(altered(EVENTS, 0, seed=None)))[0] == ("wrong_commitment", 0)


def test_a_forger_who_adds_a_setup_loses_the_grade_of_the_deal():
    hands = ["".join(map(str, hand)) for hand in HANDS]
    setup = msgspec.json.encode({"hands": hands, "first": EVENTS[DEAL].first}).decode()
    log = forged(altered(EVENTS, 0, setup=setup, origin="drawn"))
    assert paipu.audit(log).deals == {"arranged": 1}


def test_a_finding_names_the_file_game_event_and_action(tmp_path):
    path = tmp_path / "forged.paipu"
    path.write_bytes(bytes(honest("doudizhu", 2)) + LOGS["another's card"][2])
    (finding,) = paipu.audit(path).findings
    assert str(finding).startswith(f"{path}, game 2 ({GAME.id}), event {PLAY}: not_held: action 2")
    assert (finding.file, finding.game, finding.action) == (str(path), GAME.id, 2)


def test_one_bad_game_does_not_stop_the_others():
    good = bytes(honest("doudizhu", 2, most_actions=3))
    # Without its opening, a game reads as more of the one before; and only a last game is torn.
    bad = [LOGS[name] for name in LOGS if name not in ("no opening", "cut short")]
    report = paipu.audit(good + b"".join(log + good for _, _, log in bad))
    own = [f for f in report.findings if f.code in CODES]  # these games also repeat each other
    assert [(f.code, f.event) for f in own] == [(code, at) for code, at, _ in bad]
    assert [f.number for f in own] == list(range(2, 2 * len(bad) + 1, 2))
    assert report.deals == {"reproducible": len(bad) + 1}


def test_frames_that_lack_their_opening_come_after_the_end_of_the_game_before():
    report = paipu.audit(bytes(GAME) + LOGS["no opening"][2] + bytes(GAME))
    assert [(f.code, f.event) for f in report.findings] == [("after_end", CLOSE + 1)]


@pytest.mark.parametrize("fields", [{"seat": 2**40}, {"seat": -1}, {"count": 13, "face": 1}])
def test_an_event_that_trips_up_a_games_own_code_is_a_finding(fields):
    class Careless(dice.LiarsDice):
        def decide(self, state, seat, action, chance):
            if action == dice.Bid(13, 1):
                raise IndexError("list index out of range")
            return super().decide(state, seat, action, chance)

    with installed(Careless()):
        good = honest("liars_dice")
        bid = place_of(good.events, dice.BidMade)
        log = forged(altered(good.events, bid, **fields))
        report = paipu.audit(log + bytes(good))
        with pytest.raises(paipu.LogError):
            paipu.Table.resume(log)
    assert [(f.code, f.event) for f in report.findings] == [("malformed", bid)]
    assert report.deals == {"reproducible": 1}
