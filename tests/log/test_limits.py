"""Input at a stated limit is taken, input past it is refused at once, and so are newer versions."""

import hashlib
import itertools
import json

import msgspec
import pytest

import paipu
from paipu import _limits
from paipu.core.loading.registry import installed
from paipu.core.model.events import Closed, Fork, Marked, Refused, Revealed, Sat
from tests import forgery
from tests.forgery import HEADER, altered, findings, forged, spliced
from tests.log.games import short_game, short_table
from tests.testing.example_game import dice

GAME = short_game()
EVENTS = GAME.events


def nested(depth):
    return {"a": json.loads("[" * (depth - 1) + "]" * (depth - 1))}


def of_size(size):
    return {"a": "x" * (size - len('{"a":""}'))}


def revealing(size):
    table = paipu.Table.open("doudizhu")
    for name in "abc":
        table.sit(name, nonce_hash=hashlib.sha256(bytes(size)).digest())
    table.reveal(0, bytes(size))
    return table


def acting(size):
    table = short_table()
    table.act(0, "bid 3".ljust(size))
    return table


def aborting(size):
    table = short_table()
    table.abort("长" * size)
    return table


def forking(times):
    earlier = (Fork(GAME.id, 0, None),) * (times - 1)
    return next(paipu.read(forged(altered(EVENTS, 0, forks=earlier)))).fork(0)


class Padded(paipu.Settings):
    a: str = ""


class Noted(paipu.Event, tag=9):
    note: str


class Roomy(dice.LiarsDice):
    """Has as many seats, and follows a bid with as many notes, as it is told."""

    event_types = (*dice.LiarsDice.event_types, Noted)
    setup_type = options_type = Padded

    def __init__(self, players=2, notes=()):
        self.players, self.notes = players, notes

    def seats(self, rules):
        return self.players

    def decide(self, state, seat, action, chance):
        return [*super().decide(state, seat, action, chance), *self.notes]

    def apply(self, state, event):
        return state if isinstance(event, Noted) else super().apply(state, event)


@pytest.mark.parametrize(
    ("limit", "attempt"),
    [
        ("SEATS", lambda n: paipu.Table(Roomy(n))),
        ("NAME_CHARS", lambda n: short_table(players=["名" * n, "b", "c"])),
        ("REASON_CHARS", aborting),
        ("ACTION_CHARS", acting),
        ("NONCE_BYTES", revealing),
        ("FORKS", forking),
        ("NESTING", lambda n: short_table(meta=nested(n))),
        ("META_BYTES", lambda n: short_table(meta=of_size(n))),
        ("DOCUMENT_BYTES", lambda n: paipu.Table(Roomy(), setup=of_size(n))),
        ("DOCUMENT_BYTES", lambda n: paipu.Table(Roomy(), options={0: of_size(n)})),
    ],
)
def test_a_table_takes_what_is_at_a_limit_and_names_the_limit_past_it(limit, attempt):
    most = getattr(_limits, limit)
    table = attempt(most)
    if not table.over:
        table.abort("done")
    with installed(Roomy(table.seats)):
        assert findings(bytes(table.record())) == []
    with pytest.raises(paipu.PaipuError, match=f"{most:,}"):
        attempt(most + 1)


@pytest.mark.parametrize(
    ("notes", "limit"),
    [([Noted("")] * 9_999, _limits.GAME_EVENTS), ([Noted("x" * 10**6)], _limits.GAME_BYTES)],
    ids=["events", "bytes"],
)
def test_a_game_that_is_full_takes_no_more_but_can_be_aborted(notes, limit, tmp_path):
    path, game = tmp_path / "full.paipu", Roomy(notes=notes)
    table = paipu.Table(game, log=path, sync=False)
    with pytest.raises(paipu.PaipuError, match=f"{limit:,}"):
        for bid in range(1, 7):
            table.act(table.to_act[0], f"1x{bid}")
    table.abort("full")
    with installed(game):
        assert len(next(paipu.read(path)).actions) == 4


@pytest.mark.parametrize(
    ("place", "events"),
    [
        (1, altered(EVENTS, 1, seat=_limits.SEATS)),
        (1, altered(EVENTS, 1, name="x" * (_limits.NAME_CHARS + 1))),
        (1, altered(EVENTS, 1, options=json.dumps(of_size(_limits.DOCUMENT_BYTES + 1)))),
        (0, altered(EVENTS, 0, meta=json.dumps(of_size(_limits.META_BYTES + 1)))),
        (0, altered(EVENTS, 0, meta=json.dumps(nested(_limits.NESTING + 1)))),
        (0, altered(EVENTS, 0, rules='{"a":' + "[" * 200_000 + "]" * 200_000 + "}")),
        (0, altered(EVENTS, 0, forks=(Fork("a", 0, None),) * (_limits.FORKS + 1))),
        (4, spliced(EVENTS, 4, 0, Revealed(0, bytes(_limits.NONCE_BYTES + 1)))),
        (5, spliced(EVENTS, 5, 0, Refused(0, "x" * (_limits.ACTION_CHARS + 1)))),
        (5, spliced(EVENTS, 5, 0, [-6, "x" * (_limits.REASON_CHARS + 1), None])),
        (5, spliced(EVENTS, 5, 0, msgspec.Raw(b"\x91" * 500_000 + b"\0"))),
        (5, spliced(EVENTS, 5, 0, msgspec.Raw(b"\x93\x04\x00\xdd\xff\xff\xff\xff"))),
        (5, spliced(EVENTS, 5, 0, msgspec.Raw(b"\x92\xfb\xdd\x7f\xff\xff\xff"))),
    ],
    ids=itertools.count(),
)
def test_a_log_with_a_field_past_a_limit_is_malformed(place, events):
    assert findings(forged(events)) == [("malformed", place)]
    with pytest.raises(paipu.LogError):
        paipu.Table.resume(forged(events))


def then_nothing_more(*frames):
    yield from frames
    pytest.fail("it read on past the limit")


def test_a_frame_past_the_limit_is_refused_from_its_head_alone():
    start = HEADER + forgery.head(_limits.FRAME_BYTES + 1)
    for use in (lambda source: next(paipu.read(source)).events, paipu.Table.resume):
        with pytest.raises(paipu.LogError, match=f"limit of {_limits.FRAME_BYTES:,}"):
            use(then_nothing_more(start))
    report = paipu.audit(start + b"x" * 99 + bytes(GAME))
    assert ([f.code for f in report.findings], report.deals) == (["over_limit"], {"arranged": 1})


@pytest.mark.parametrize(
    "filling",
    [
        [forgery.framed([Marked(None, "x")] * 10_000)] * 5,
        [forgery.framed([Sat(0, "x", None, None, "x" * 2**19)])] * 8,
    ],
    ids=["events", "bytes"],
)
def test_a_game_past_the_limit_is_refused_at_the_frame_that_passes_it(filling):
    start = bytes(short_table().record())
    with pytest.raises(paipu.LogError, match="passes the limit of 50,000 events"):
        next(paipu.read(then_nothing_more(start, *filling)))
    report = paipu.audit([start, *filling, forgery.framed([Closed(bytes(32))]), bytes(GAME)])
    assert (report.findings[-1].code, report.deals) == ("over_limit", {"arranged": 1})


@pytest.mark.parametrize("use", [paipu.audit, paipu.Table.resume, lambda s: list(paipu.read(s))])
@pytest.mark.parametrize("before", [b"", bytes(GAME)], ids=["first", "joined"])
def test_a_newer_format_is_refused_by_name(use, before):
    with pytest.raises(paipu.LogError, match=r"format version 2 .* up to version 1; upgrade"):
        use(before + HEADER[:-1] + b"\x02 and whatever that version holds")


def test_newer_rules_are_refused_by_name_whatever_their_events_are():
    log = forged([altered(EVENTS, 0, version=2)[0], [99, "an event of the future"], Closed(b"")])
    message = "version 2 of the doudizhu rules is not installed; installed are: 1"
    (finding,) = paipu.audit(log).findings
    assert (finding.code, finding.game) == ("unsupported", GAME.id)
    assert message in finding.message
    for use in (lambda source: next(paipu.read(source)).events, paipu.Table.resume):
        with pytest.raises(paipu.LogError, match=message):
            use(log)
