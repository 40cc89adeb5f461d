"""Keeping a seat: lost replies, a second device, autoplay, a table's switches, and series."""

import json
import re

import httpx
import pytest
from msgspec.structs import force_setattr

import paipu
from paipu.server import Host, Limits, Player
from tests.server.embedded import embedded
from tests.server.serving import UNRATIONED, accepted, eventually
from tests.server.web.driving import ALL_PASSED, PHONE, expect

pytestmark = pytest.mark.browser

NO_NONCE = ALL_PASSED | {"nonce": "skipped"}


def login(request, table):
    account = request.headers.get("account")
    return account and Player(account, account.title(), private=True)


async def policy(ask):
    if ask.action == "chat":
        await ask.request.app.state.host.mute(ask.table, ask.seat)
    if ask.action == "log":
        return ask.seat is not None or "logs are for the seated"
    return "you have too few coins" if ask.action == "sit" and ask.player.id == "poor" else True


@pytest.fixture
def limits():
    return Limits(**UNRATIONED)


@pytest.fixture
def club(tmp_path, limits):
    """A server with accounts whose names are private, a policy, and its own offer."""
    host = Host(
        tmp_path / "games.db",
        limits=limits,
        games=["doudizhu", "mahjong"],
        rules={"doudizhu": {"landlord": "random"}, "mahjong": {"min_fan": 8}},
        bots={"doudizhu": {"house": "random"}},
    )
    with embedded(host=host, login=login, policy=policy) as url:
        yield url


def member(visit, url, account, *device):
    return visit(url, *device, extra_http_headers={"account": account})


def open_with_bots(url, bots, **settings):
    with httpx.Client(base_url=url, headers={"account": "host"}, trust_env=False) as http:
        table = accepted(http.post("/api/tables", json={"game": "doudizhu", **settings}))["id"]
        for _ in range(bots):
            accepted(http.post(f"/api/tables/{table}/seats", json={"bot": "random"}))
    return f"{url}/#/table/{table}"


def lose_replies(person, route):
    """The server gets each request to the route, and the page no reply. Gives the bodies."""
    bodies = []

    def lose(request):
        bodies.append(request.request.post_data_json)
        request.fetch()
        request.abort()

    person.page.route(f"**/{route}?*", lose)
    return bodies


def await_deal(person):
    """Not the last game's hand, which lies behind its result until the page has moved on."""
    expect(person.find(".stage:not(:has(.result)) [data-hand] button").first).to_be_visible()


def test_a_seat_and_a_rematch_are_kept_though_their_replies_are_lost(server, visit):
    person = visit(open_with_bots(server.url, 2))
    sent = lose_replies(person, "seats")
    person.sit("Ann")
    person.press("Autoplay")
    assert sent == [sent[0]] * 3
    lose_replies(person, "rematch")
    person.press("Play again")
    expect(person.find(".bar")).to_contain_text("game 2")
    await_deal(person)
    person.quit()
    assert person.check_fairness() == ALL_PASSED
    person.forgive("ERR_FAILED")


def test_an_account_takes_its_seat_to_another_device(club, visit):
    first = member(visit, club, "ann")
    link = first.open_table("doudizhu", Spectators="Off")
    second = member(visit, club, "ann", PHONE)
    second.press(second.find(".own a"))
    second.press("Play on this device")
    expect(first.find(".resume")).to_be_visible()
    first.page.get_by_label("Message").fill("hello")
    first.press("Send")
    expect(first.find(".chat:visible")).to_have_text("You have been muted.")
    second.press("Start with bots")
    await_deal(second)

    third = member(visit, link, "ann")
    third.press("Play on this device")
    third.await_turn()
    third.press("Autoplay")
    assert second.check_fairness() == ALL_PASSED
    assert next(paipu.read(second.save("Save the log"))).players[0] == "P0"
    for other in (first, third):
        assert other.check_fairness() == NO_NONCE
        expect(other.find("[data-check=nonce]")).to_contain_text("another device")
    third.forgive("403", "409")
    first.forgive("403")

    first.press("Close")
    first.press("Lobby")
    first.press(first.find(".recent a"))
    expect(first.find(".transport output")).to_have_text(re.compile(r"0 / \d+"))


def test_a_table_shows_no_control_that_it_would_refuse(server, visit):
    host = visit(server.url)
    switches = {"Hints": "Off", "Chat": "Off", "Spectators": "Off", "Players": "2"}
    link = host.open_table("mahjong", "Ann", **switches, **{"Who can add bots": "Only the seated"})
    guest, watcher = visit(link), visit(link)
    expect(watcher.find(".join")).to_be_visible()
    assert watcher.find("button:text-is('Add a bot')").count() == 0
    guest.sit("Bo")
    await_deal(guest)
    expect(watcher.page.get_by_role("alert")).to_have_text("this table has no spectators")
    eventually(lambda: any(each.find("[data-acting]").count() for each in (host, guest)))
    for person in (host, guest):
        assert person.find(".hint").count() == 0
        expect(person.find("form.chat")).to_be_hidden()
        assert person.find("[aria-label=Invite]").count() == 0

    host.press("Autoplay")
    expect(guest.find(".plate", has_text="Ann").locator(".auto")).to_be_visible()
    host.press("Take back")
    expect(guest.find(".auto")).to_have_count(0)


def test_the_lobby_offers_what_the_operator_does_and_shows_the_policys_refusal(club, visit):
    person = member(visit, club, "poor")
    expect(person.find(".offer")).to_have_count(2)
    expect(person.find("[data-game=mahjong] .primary")).to_have_text(["Play against bots"])
    person.press(person.offer("doudizhu", "New table, for friends"))
    expect(person.find("label:has-text('Bots’ skill') option").last).to_have_text("house")
    assert person.find("label:has-text('Landlord')").count() == 0
    person.press("Open the table")
    expect(person.find(".toast")).to_have_text("you have too few coins")
    assert ["403" in error for error in person.errors] == [True]
    person.errors.clear()

    def refuse(socket):
        damaged = {"type": "error", "status": 409, "error": "damaged", "message": "a row is lost"}
        socket.on_message(lambda _: (socket.send(json.dumps(damaged)), socket.close(code=4409)))

    person.page.route_web_socket("**/tables/*/ws", refuse)
    person.page.goto(open_with_bots(club, 0))
    person.page.reload()
    expect(person.find(".panel h1")).to_have_text("This table can’t be joined")
    expect(person.find(".panel [role=alert]")).to_have_text("a row is lost")


def test_a_series_goes_on_with_or_without_its_player_to_the_standings(club, limits, visit):
    person = member(visit, club, "bo")
    person.press(person.offer("doudizhu", "New table, for friends"))
    person.page.get_by_label("Number of games").fill("3")
    for label, choice in {"pace": "Instant", "skill": "house"}.items():
        person.find(f"label:has-text('{label}') select").select_option(label=choice)
    person.press("Open the table")
    person.press("Start with bots")
    person.press("Autoplay")
    expect(person.find(".result [role=timer]")).to_have_text(re.compile(r"^\d+$"))
    person.press("Next game")
    expect(person.find(".bar")).to_contain_text("game 2 of 3")
    await_deal(person)
    force_setattr(limits, "between_games_seconds", 0.01)
    person.press("Autoplay")
    expect(person.find(".bar")).to_contain_text("game 3 of 3")
    person.press("Autoplay")
    expect(person.find(".standings li")).to_have_count(3)
    expect(person.find(".result .primary")).to_have_text("Play again")
    assert person.check_fairness() == NO_NONCE
    expect(person.find("[data-check=nonce]")).to_contain_text("without a random number")
    person.page.go_back()
    expect(person.find(".bar")).to_contain_text("game 2 of 3")
    assert person.check_fairness() == ALL_PASSED


def test_an_account_is_asked_before_it_is_dealt_into_a_rematch(club, visit):
    ann = member(visit, club, "ann")
    link = ann.open_table("mahjong", Players="2", **{"Bots’ skill": "Beginner"})
    bo = member(visit, link, "bo")
    bo.press("Sit down")
    for person in (ann, bo):
        person.press("Autoplay")
    bo.press("Replay")
    ann.press("Play again")
    ann.press("Play without Bo")
    expect(ann.find("dialog .row button")).to_have_text(["Keep waiting", "Free the seat"])
    bo.page.goto(link)
    bo.press("Take your seat")
    await_deal(bo)
    bo.quit()
    assert bo.check_fairness() == ALL_PASSED
