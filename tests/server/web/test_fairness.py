"""The browser's own hashes, log reader and dealers, against Python's."""

import hashlib
import random

import msgpack
import msgspec
import pytest

import paipu
from paipu._ext.core.chance import Chance
from paipu.core.model.json_data import to_data
from paipu.games import duel
from paipu.games.duel.rules.pools.starter import STARTER
from paipu.log.frames import HEADER, pack_frame
from tests.server.web.driving import Person

pytestmark = pytest.mark.browser

PASSED = dict.fromkeys(["commitment", "nonce", "receipts", "deal", "cards"], True)
CHECK = """async ([log, table, kept, events]) => {
  const { checkDeal } = await import("./web/fair/check.js");
  const { fitDealer } = await import("./web/fair/dealer.js");
  const { loadPlay } = await import("./web/games/loading.js");
  const dealer = fitDealer(await loadPlay(table.game));
  const mine = kept && { ...kept, shown: events.flatMap((each) => dealer.shown(each, kept.seat)) };
  return checkDeal(Uint8Array.from(atob(log), (byte) => byte.charCodeAt(0)), table, mine, dealer);
}"""
DECK = [card.zh if n % 2 else card.name.upper() for n, card in enumerate(STARTER[:15])] * 2
WILD = {"landlord": "rob", "doubling": True, "showing": True, "wild": True}
POOL = [{"name": f"Imp {n}", "attack": n, "health": 2, "keywords": ["嘲讽"]} for n in range(10)]
CLASSIC = {"pool": "classic", "coin": True, "mulligan": True}
GREEDY = [
    {"name": f"Greed {n}", "kind": "spell", "cost": 0, "effects": "draw 5"} for n in range(10)
]


@pytest.fixture(scope="module")
def page(browser, server):
    person = Person(browser, server.url, painted=False)
    yield person.page
    person.context.close()


def played(game, rules=None, options=None, choose=None):
    """What `CHECK` takes, from a game of random moves in which seat 1 is the browser's."""
    rng = random.Random(1)
    table = paipu.Table.open(game, rules=rules)
    nonces = [rng.randbytes(32) for _ in range(table.seats)]
    early = table.receipt()
    for seat, nonce in enumerate(nonces):
        promised = hashlib.sha256(nonce).hexdigest() if seat < 2 else None
        table.sit(f"P{seat}", nonce_hash=promised, options=options)
    receipts = [early, table.receipt(1)]
    for seat in (0, 1):
        table.reveal(seat, nonces[seat])
    while not table.over:
        seat = table.to_act[0]
        table.act(seat, choose(table, seat) if choose else rng.choice(table.legal(seat)))
        receipts.append(table.receipt(1))
    kept = {"seat": 1, "nonce": nonces[1].hex(), "promise": receipts[1], "receipts": receipts}
    named = {"id": table.id, "game": game}
    return [bytes(table.record()), named, to_data(kept), to_data(table.events_for(1))]


def check(page, log, *rest):
    return page.evaluate(CHECK, [msgspec.to_builtins(log), *rest])


def test_the_hashes_agree_with_hashlib_at_every_length_around_a_block(page):
    messages = [random.Random(size).randbytes(size) for size in range(280)]
    found = page.evaluate(
        """async (messages) => {
          const [{ hex }, { Sha256 }, { shake256 }] = await Promise.all(
            ["bytes", "sha256", "shake256"].map((name) => import(`./web/fair/${name}.js`)));
          return messages.map((text) => {
            const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
            const [running, stream] = [new Sha256().update(bytes.slice(0, 70)), shake256(bytes)];
            running.digest();
            const shaken = Uint8Array.from({ length: 300 }, () => stream.next().value);
            return [hex(running.update(bytes.slice(70)).digest()), hex(shaken)];
          });
        }""",
        [message.decode("latin-1") for message in messages],
    )
    assert found == [
        [hashlib.sha256(each).hexdigest(), hashlib.shake_256(each).hexdigest(300)]
        for each in messages
    ]


def test_chance_agrees_with_the_engine(page):
    bounds = [1, 2, 3, 129, 255, 256, 257, 1000, 2**31 + 1, 2**32] * 20
    found = page.evaluate(
        """async (bounds) => {
          const { Chance } = await import("./web/fair/chance.js");
          const chance = new Chance(Uint8Array.of(107), 300);
          return bounds.map((bound) => chance.below(bound));
        }""",
        bounds,
    )
    chance = Chance(b"k", 300)
    assert found == [chance.below(bound) for bound in bounds]


def test_the_log_reader_agrees_with_msgpack(page):
    numbers = [sign * 2**bits for bits in (0, 5, 7, 8, 15, 16, 31, 32, 45) for sign in (1, -1)]
    texts = ["", "牌" * 11, "\ufeffx" * 200]
    fields = [
        *numbers,
        *texts,
        None,
        True,
        False,
        1.5,
        {"a": [1] * 16},
        dict.fromkeys("abcdefghijklmnopq"),
    ]
    log = HEADER + pack_frame(msgpack.packb([3, *fields]) * 17, 17)
    read = """async (bytes) => (await import("./web/fair/log.js")).readLog(Uint8Array.from(bytes))
      .map((event) => [event.tag, event.fields])"""
    assert page.evaluate(read, list(log)) == [[3, fields]] * 17
    with pytest.raises(Exception, match="cut short"):
        page.evaluate(read, list(log[:-1]))


def test_the_browser_has_the_engines_starter_pool(page):
    pool = page.evaluate("async () => (await import('./web/games/duel/starter.js')).STARTER")
    assert [[*card, "minion", ""] for card in pool] == msgspec.json.decode(
        msgspec.json.encode(STARTER)
    )


@pytest.mark.parametrize(
    ("game", "rules", "options"),
    [
        ("doudizhu", {}, None),
        ("doudizhu", {"deal": "round_robin", "landlord": "random"}, None),
        ("doudizhu", WILD, None),
        ("doudizhu", {"landlord": "random", "wild": True}, None),
        ("mahjong", {}, None),
        ("mahjong", {"wall": "duplicate", "dealer": 2}, None),
        ("mahjong", {"seats": 3, "flowers": False}, None),
        ("mahjong", {"seats": 2, "flower_timing": "declared", "min_fan": 0}, None),
        ("duel", {}, None),
        ("duel", {"pool": "random"}, {"hero": "牧师"}),
        ("duel", {"pool": POOL}, None),
        ("duel", {}, {"deck": DECK}),
        ("duel", CLASSIC, None),
        ("duel", CLASSIC, {"deck": "random"}),
        ("duel", {"coin": True}, None),
    ],
)
def test_an_honest_deal_passes_under_any_rules(page, game, rules, options):
    assert check(page, *played(game, rules, options)) == PASSED


def test_a_deal_after_all_have_passed_is_derived_too(page):
    def pass_twice_round(table, seat):
        return table.legal(seat)[0 if len(table.record().actions) < 6 else -1]

    log, table, kept, events = played("doudizhu", choose=pass_twice_round)
    assert [event["type"] for event in events].count("dealt_to") == 3
    assert check(page, log, table, kept, events) == PASSED


def test_the_wild_rank_is_derived_after_redeals_and_robs_and_a_forged_one_fails(page):
    def pass_round_then_rob(table, seat):
        return table.legal(seat)[0 if len(table.record().actions) < 3 else -1]

    log, table, kept, events = played("doudizhu", WILD, choose=pass_round_then_rob)
    assert [event["type"] for event in events].count("robbed") == 3
    assert check(page, log, table, kept, events) == PASSED

    (rank,) = [event["rank"] for event in events if event["type"] == "wild_chosen"]
    other = "4" if rank == "3" else "3"
    told = [each | {"rank": other} if each["type"] == "wild_chosen" else each for each in events]
    assert check(page, log, table, kept, told) == PASSED | {"cards": False}
    forged = log.replace(msgpack.packb([12, rank]), msgpack.packb([12, other]))
    assert check(page, forged, table, kept, told)["deal"] is False


def test_a_mulligan_and_burned_cards_are_derived_and_forged_ones_fail(page):
    rules = CLASSIC | {"pool": GREEDY}
    log, *rest = played("duel", rules, choose=lambda table, seat: table.legal(seat)[-1])
    assert check(page, log, *rest) == PASSED
    events = next(paipu.read(log)).events
    reshuffled = next(event for event in events if isinstance(event, duel.Reshuffled))
    # The last two cards change places, so that this event alone is wrong.
    seat, (*top, one, other) = reshuffled.seat, reshuffled.order
    honest, forged = (msgpack.packb([30, seat, top + end]) for end in ([one, other], [other, one]))
    assert check(page, log.replace(honest, forged), *rest)["deal"] is False
    burned = next(event for event in events if isinstance(event, duel.Burned))
    start = msgpack.packb([23, burned.seat, [burned.card.name, *[0] * 7]])[:-7]
    assert check(page, log.replace(start, start[:-1] + b"X"), *rest)["deal"] is False


@pytest.mark.parametrize("game", ["doudizhu", "mahjong", "duel"])
def test_each_way_of_cheating_fails_its_own_check(page, game):
    log, table, kept, events = played(game)
    other_log, _, other_kept, other_events = played(game)

    def failed(log=log, kept=kept, events=events):
        checks = check(page, log, table, kept, events)
        return {name for name, passed in checks.items() if passed is False}

    assert failed(events=other_events) == {"cards"}
    assert failed(kept=kept | {"nonce": "00" * 32}) == {"nonce"}
    assert failed(kept=kept | {"promise": kept["receipts"][0]}) == {"nonce"}
    forged = kept["receipts"][0] | {"digest": other_kept["promise"]["digest"]}
    assert failed(kept=kept | {"receipts": [*kept["receipts"], forged]}) == {"receipts"}
    assert failed(log=other_log) == {"commitment", "nonce", "receipts", "cards"}
    seed = next(paipu.read(log)).events[0].seed
    assert failed(log=log.replace(seed, seed[::-1])) == set(PASSED)


def test_a_nonce_is_left_unchecked_only_where_the_browser_could_not_have_given_it(page):
    log, table, kept, events = played("doudizhu")
    assert check(page, log, table, kept | {"nonce": None}, events) == PASSED | {"nonce": None}
    replaced = kept | {"nonce": "00" * 32, "promise": None}  # a guest has no other device
    assert check(page, log, table, replaced, events) == PASSED | {"nonce": False}


def test_a_spectator_is_told_what_could_not_be_checked(page):
    log, table, _, _ = played("mahjong")
    unseated = {"nonce": None, "receipts": None, "cards": None}
    assert check(page, log, table, None, []) == PASSED | unseated
