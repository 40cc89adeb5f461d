"""Each game's schemas fit what its seats and spectators are sent."""

import random
from contextlib import ExitStack
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, NewType, NotRequired, TypedDict

import pytest
from msgspec import Struct, defstruct

import paipu
from paipu import Event, Settings
from paipu.core.loading import registry
from paipu.core.model.json_data import to_data
from paipu.server.http.openapi.components import Components
from paipu.server.http.openapi.data_schemas import DataSchemas
from tests import race
from tests.server.hosting import bots_play, queued, seated
from tests.server.http.openapi.validating import as_sent, served_document, validator
from tests.testing.example_game import dice


@pytest.fixture
def document(tmp_path):
    with registry.installed(race.Race()), registry.installed(dice.LiarsDice()):
        yield served_document(tmp_path)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("name", "version"),
    [
        *((name, None) for name in ("doudizhu", "mahjong", "duel", "liars_dice", "race")),
        ("race", 1),
    ],
)
async def test_every_update_of_a_whole_game_fits_the_schema(host, document, name, version):
    check, choose = validator(document, "TableMessage"), random.Random(0).choice
    table = (await host.create(paipu.game(name, version))).id
    with ExitStack() as stack:
        feeds = [stack.enter_context(await host.subscribe(table))]
        tokens = []
        for seat in range(len((await host.view(table)).players)):
            tokens.append((await host.sit(table, f"P{seat}")).token)
            feeds.append(stack.enter_context(await host.subscribe(table, tokens[-1])))
        latest = {}
        while True:
            for message in [message for feed in feeds for message in queued(feed)]:
                check.validate(as_sent(message))
                if message.type == "update":
                    latest[message.seat] = message
            if latest[None].over:
                break
            update = next(each for each in latest.values() if each.legal)
            await host.act(table, tokens[update.seat], choose(update.legal), update.turn)
    assert [update.over for update in latest.values()] == [True] * len(feeds)


@pytest.mark.anyio
async def test_a_won_hand_of_mahjong_fits_the_schema(host, document):
    """Random moves seldom win one."""
    rules = {"min_fan": 0}
    for _ in range(20):
        update = await host.view(await bots_play(host, "mahjong", rules=rules, bot="rule"), since=0)
        if update.view["result"]["fans"]:
            break
    assert update.view["result"]["fans"]
    validator(document, "Update").validate(as_sent(update))


@pytest.mark.anyio
async def test_an_aborted_game_with_signed_receipts_fits_the_schema(tmp_path, document):
    async with paipu.server.Host(tmp_path / "games.db", signer=lambda receipt: "signed") as host:
        table, tokens = await seated(host)
        await host.leave(table, tokens[0])
        update = as_sent(await host.view(table, tokens[1], since=0))
    assert update["aborted"] and update["receipt"]["signature"]
    validator(document, "Update").validate(update)


@pytest.mark.anyio
async def test_an_update_with_another_games_view_or_events_does_not_fit(host, document):
    allows, updates = validator(document, "Update").is_valid, []
    for name in ("doudizhu", "mahjong", "riichi", "duel"):
        table, tokens = await seated(host, name)
        updates.append(as_sent(await host.view(table, tokens[0], since=0)))
    for place, update in enumerate(updates):
        assert allows(update)
        for field in ("view", "events", "game"):
            assert not allows(update | {field: updates[place - 1][field]})


class Unreadable(Struct):
    places: "Missing"  # noqa: F821


class OddRules(Settings):
    goal: int = 30
    pace: complex | None = None  # which has no JSON schema


class Faulty(race.RaceV1):
    name, rules_type = "faulty", OddRules

    def view(self, state, seat) -> Unreadable:
        return Unreadable(state.places)


class Hidden(Event):
    seat: int


class Annotated(race.RaceV1):
    name = "annotated"

    def view(self, state, seat) -> race.View:
        return super().view(state, seat)

    def redact(self, event, seat) -> Hidden | None:
        return Hidden(event.seat) if isinstance(event, race.Moved) else None


class Inheriting(type(paipu.game("duel"))):
    name = "inheriting"

    def view(self, state, seat):
        return "anything"


def test_types_that_fail_or_are_missing_give_open_schemas_to_that_game_alone(tmp_path, caplog):
    with registry.installed(Faulty()), registry.installed(Inheriting()):
        document = served_document(tmp_path)
    assert validator(document, "faulty.View").is_valid({"places": "anything"})
    assert validator(document, "faulty.Rules").is_valid({"anything": 1})
    assert validator(document, "inheriting.View").is_valid("anything")
    assert not validator(document, "duel.View").is_valid("anything")
    assert "'Missing' is not defined" in caplog.text


def test_annotations_on_view_and_redact_give_exact_schemas(tmp_path):
    with registry.installed(Annotated()):
        document = served_document(tmp_path)
    view, event = (validator(document, f"annotated.{name}").is_valid for name in ("View", "Event"))
    assert view({"places": [0, 0], "pace": "walks"})
    assert not view({"places": [0, 0], "pace": 1})
    assert event(to_data(Hidden(0)))
    assert not event(to_data(race.Moved(0, 1, 1)))


class Suit(Enum):
    HEARTS = 1


class Place(NamedTuple):
    row: int
    suit: Suit


class Notes(TypedDict):
    said: str
    heard: NotRequired[str]


@dataclass
class Pile:
    under: "Pile | None"


class Renamed(Struct, rename="camel", array_like=True, omit_defaults=True):
    top_card: int = 0


Count, Word = defstruct("Twin", [("a", int)]), defstruct("Twin", [("a", str)])


@pytest.mark.parametrize(
    ("hint", "value", "wrong"),
    [
        (Suit, Suit.HEARTS, 1),
        (bytes, b"\xff", [255]),
        (race.Step | None, race.Step(1), {"size": 1}),
        (Place, Place(1, Suit.HEARTS), [1]),
        (Notes, {"said": "a"}, {"heard": "a"}),
        (Pile, Pile(Pile(None)), {"under": {"under": 1}}),
        (Renamed, Renamed(), {}),
        (dict[int, frozenset[Suit]], {1: frozenset(Suit)}, {"1": [1]}),
        (NewType("Points", int), 1, "1"),
        (tuple[Count, Word], (Count(1), Word("a")), [{"a": 1}, {"a": 1}]),
    ],
)
def test_a_types_schema_is_that_of_its_plain_data(hint, value, wrong):
    schemas = Components()
    schemas["Tested"] = DataSchemas(schemas, "{name}").of(hint)
    allows = validator({"components": {"schemas": schemas}}, "Tested").is_valid
    assert allows(to_data(value))
    assert not allows(wrong)
