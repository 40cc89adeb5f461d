"""Whole games, played in a real browser against a real server."""

import json
import re

import pytest
from msgspec.structs import replace

import paipu
from paipu.core.loading import registry
from paipu.games.doudizhu.game import DouDizhu
from paipu.games.doudizhu.rules.events import Dealt
from tests.server.embedded import embedded
from tests.server.serving import UNRATIONED, Server, eventually
from tests.server.web.driving import ALL_PASSED, DESKTOP, HOME_NETWORK, PHONE, against_bots, expect
from tests.testing.example_game import dice

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=f()>"


@pytest.mark.parametrize(
    ("game", "choices"),
    [("doudizhu", {}), ("mahjong", {"To win": "Any hand"}), ("duel", {})],
)
def test_a_whole_game_is_played_by_clicking_and_its_deal_checked(server, visit, game, choices):
    person = visit(server.url)
    against_bots(person, game, **choices)
    person.play()
    expect(person.find(".lines li").last).to_be_in_viewport()
    expect(person.find(".lines li").last).to_contain_text("Scores")
    expect(person.find(".result")).to_be_focused()
    shown = [int(text.replace("−", "-")) for text in person.find(".score").all_inner_texts()]
    assert person.check_fairness() == ALL_PASSED
    log = person.save("Save the log")
    record = next(paipu.read(log))
    assert (record.id, record.game, list(record.scores)) == (person.table, game, shown)
    receipts = person.save("Save my receipts")
    report = paipu.audit(log, receipts=receipts)
    assert report.ok
    assert report.deals == {"verified": 1}

    kept = json.loads(receipts.read_text())
    assert kept["seat"] == 0
    assert kept["promise"] in kept["receipts"]
    assert bytes.fromhex(kept["nonce"]) in log.read_bytes()
    assert kept["receipts"][-1] == server.http.get(f"/api/tables/{record.id}").json()["receipt"]


@pytest.mark.parametrize(
    ("game", "words"),
    [("doudizhu", "Classic"), ("mahjong", "Play casual"), ("duel", "Classic")],
)
def test_one_click_starts_a_game_whose_table_loads_in_under_400_kb(server, visit, game, words):
    person = visit(server.url)
    person.press(person.offer(game, words))
    expect(person.find("[data-hand] button").first).to_be_visible()
    sizes = person.page.evaluate("performance.getEntries().map(each => each.decodedBodySize ?? 0)")
    assert 50_000 < sum(sizes) < 400_000
    person.await_turn()
    assert person.page.evaluate("document.getAnimations().length") == 0, "motion is reduced"
    for device in (PHONE, DESKTOP):
        person.page.set_viewport_size(device["viewport"])
        assert person.overflow() == [0, 0]
    unnamed = person.page.get_by_role("button", name=re.compile("^$"))
    assert unnamed.count() == 0
    if game == "mahjong":
        assert (
            server.http.get(f"/api/tables/{person.table}").json()["view"]["rules"]["min_fan"] == 0
        )


def test_three_people_share_a_table_chat_and_play_again(server, visit):
    host, guest = visit(server.url), visit(server.url)
    link = host.open_table("doudizhu", MARKUP, Landlord="By chance")
    guest.page.get_by_label("Your name").fill("小明")
    row = guest.find(".tables li", has_text=MARKUP)
    guest.press(row.get_by_role("button", name="Join"))
    expect(host.find(".seats")).to_contain_text("小明")
    third = visit(link)
    third.sit("Cleo")
    people = [host, guest, third]
    for person in people:
        expect(person.find("[data-hand] button").first).to_be_visible()
    assert len({card for person in people for card in person.hand()}) == 54

    host.page.get_by_label("Message").fill(MARKUP)
    host.press("Send")
    for person in people:
        expect(person.find(".said bdi")).to_have_text([MARKUP, MARKUP])
        expect(person.find(".plate", has_text=MARKUP)).to_be_visible()
        assert person.find("img").count() == 0

    for _ in range(4):
        eventually(
            lambda: next((p for p in people if p.find("[data-acting]").count()), None)
        ).move()
    third.quit()
    expect(host.find(".result")).to_contain_text("Game abandoned")
    expect(third.find(".result")).to_contain_text("Cleo quit.")
    expect(third.find(".result .primary")).to_have_text("To the lobby")
    assert guest.check_fairness() == ALL_PASSED
    guest.press("Close")

    host.press("Play again")
    guest.press("Join the rematch")
    expect(host.find(".waiting .seats")).to_contain_text("小明")
    expect(host.find(".seats li", has_text="小明")).not_to_contain_text("not back yet")
    host.press("Start with bots")
    expect(guest.find("[data-hand] button").first).to_be_visible()
    expect(guest.find(".bar")).to_contain_text("game 2")


def test_a_click_lands_though_the_page_is_redrawn_while_the_button_is_down(server, visit):
    host = visit(server.url)
    host.open_table("mahjong")
    host.find("button:text-is('Start with bots')").hover()
    host.page.mouse.down()
    server.sit(host.table, "Bo")
    expect(host.find(".seats")).to_contain_text("Bo")
    host.find("button:text-is('Start with bots')").hover()
    host.page.mouse.up()
    expect(host.find("[data-hand] button").first).to_be_visible()


def test_a_double_click_takes_one_seat(server, visit):
    table = server.create("mahjong")
    person = visit(f"{server.url}/#/table/{table}")
    person.find("button:text-is('Sit down')").evaluate("button => (button.click(), button.click())")
    expect(person.find("button:text-is('Start with bots')")).to_be_visible()
    assert server.http.get(f"/api/tables/{table}").json()["players"].count(None) == 3


def test_whoever_leaves_their_seat_to_a_bot_may_only_watch(server, visit):
    person = visit(server.url)
    person.open_table("duel", **{"If someone quits": "A bot plays on"})
    table = person.table
    server.sit(table, "Bo")
    expect(person.find("[data-hand] button").first).to_be_visible()
    person.quit()
    expect(person.find(f".tables a[href$='{table}']")).to_have_text("Watch")


def test_cards_named_like_markup_stay_text_and_their_deal_is_checked(server, visit):
    names = [f"{MARKUP}{n}" for n in range(8)] + ["__proto__", "constructor", "</symbol>"]
    pool = [{"name": name, "attack": 9, "health": 1, "cost": 0} for name in names]
    person = visit(f"{server.url}/#/table/{server.create('duel', rules={'pool': pool})}")
    person.sit("Ann")
    person.press("Start with bots")
    person.play(2)
    assert set(person.find(".duel-title").all_text_contents()) <= set(names)
    assert person.find("[data-hand] .duel-picture svg").count() == len(person.hand()) > 0
    assert person.find("img").count() == 0
    person.quit()
    assert person.check_fairness() == ALL_PASSED


def test_a_reload_and_a_server_restart_return_to_the_seat(tmp_path, visit):
    with Server(tmp_path / "games.db", **UNRATIONED) as server:
        person = visit(server.url)
        person.hints = 0  # none can be had from a server that is down
        against_bots(person, "doudizhu", **{"Landlord": "By chance", "Bots’ skill": "Beginner"})
        person.play(1)
        person.await_turn()
        hand = person.hand()
        person.page.reload()
        person.await_turn()
        assert person.hand() == hand

        server.kill()
        expect(person.find(".connection")).to_have_text("Reconnecting…")
        turn = person.press_a_move()
        server.start()
        expect(person.find(".stage")).to_have_attribute("data-turn", str(turn + 1))
        if person.await_turn():
            person.quit()
        assert person.check_fairness() == ALL_PASSED
        person.page.close()
    # The browser itself reports each attempt to reach a server that is down.
    person.errors[:] = [error for error in person.errors if "WebSocket connection" not in error]


def test_a_phone_on_a_home_network_is_invited_plays_and_checks_the_deal(server, visit):
    url = server.url.replace("127.0.0.1", HOME_NETWORK)
    host = visit(url, PHONE)
    assert host.page.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    link = host.open_table("doudizhu", **{"If someone quits": "A bot plays on"})
    host.press("Copy")
    host.press("Log and chat")
    host.page.get_by_label("Message").press("Control+V")
    expect(host.page.get_by_label("Message")).to_have_value(link)

    guest = visit(link, PHONE)
    guest.sit("Bo")
    guest.press("Start with bots")
    expect(host.find("[data-hand] button").first).to_be_attached()
    host.quit()
    guest.play()
    assert guest.check_fairness() == ALL_PASSED


class NoBoard(dice.LiarsDice):
    def web(self):
        return None


def test_under_a_prefix_a_game_with_no_browser_files_is_played_and_replayed(tmp_path, visit):
    with registry.installed(NoBoard()), embedded(tmp_path / "db", "/club/cards") as url:
        person = visit(url)
        against_bots(person, "liars_dice")
        expect(person.find(".generic pre")).to_contain_text("dice")
        person.play()
        unknown = {"deal": "skipped", "cards": "skipped"}
        assert person.check_fairness() == ALL_PASSED | unknown
        expect(person.find("[data-check=deal]")).to_contain_text("no dealer for this game")
        person.press("Close")
        person.press("Replay")
        expect(person.find(".transport output")).to_have_text(re.compile(r"0 / \d+"))
        expect(person.find(".generic pre")).to_contain_text("dice")
        assert person.page.url.startswith(f"{url}/#/replay/")
        person.page.close()


class SwapsTheDeal(DouDizhu):
    def start(self, rules, setup, chance, options=()):
        dealt, *rest = super().start(rules, setup, chance, options)
        return Dealt(dealt.hands[::-1], dealt.kitty, dealt.first), *rest


class ShowsAnotherHand(DouDizhu):
    """Its log and its events are honest."""

    def view(self, state, seat):
        return replace(super().view(state, seat), hand=super().view(state, 1).hand)


@pytest.mark.parametrize(
    ("rigged", "failing"), [(SwapsTheDeal, ["deal", "cards"]), (ShowsAnotherHand, ["cards"])]
)
def test_a_rigged_server_fails_the_check(tmp_path, visit, rigged, failing):
    with registry.installed(rigged()), embedded(tmp_path / "db") as url:
        person = visit(url)
        person.press(person.offer("doudizhu", "Classic"))
        expect(person.find("[data-hand] button").first).to_be_visible()
        person.quit()
        assert person.check_fairness() == ALL_PASSED | dict.fromkeys(failing, "failed")
        expect(person.find(".verdict")).to_contain_text("The check failed")
        person.page.close()


def test_a_spectator_in_chinese_sees_the_clock_and_no_hand(server, visit):
    people = server.table("doudizhu", turn_seconds=600)
    watcher = visit(f"{server.url}/#/table/{people[0].table}", locale="zh-CN")
    expect(watcher.find(".connection")).to_have_text("观战中")
    expect(watcher.find(".plate.active .clock")).to_have_text(re.compile(r"^(5\d\d|600)$"))
    assert watcher.find(".card[aria-label]").count() == 0
    watcher.press("EN")
    expect(watcher.find(".connection")).to_have_text("Watching")


def test_a_table_that_cannot_be_shown_says_why(server, visit):
    person = visit(f"{server.url}/#/table/0123456789abcdef")
    expect(person.page.get_by_role("alert")).to_contain_text("no table")
    assert ["404" in error for error in person.errors] == [True]
    person.errors.clear()
