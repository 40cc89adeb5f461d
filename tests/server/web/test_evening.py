"""A group of friends from game to game: one link, one chat, the totals, and those who are away."""

import json

import pytest

from tests.server.serving import accepted, eventually
from tests.server.web.driving import ALL_PASSED, DESKTOP, PHONE, expect
from tests.server.web.test_seats import NO_NONCE, await_deal, lose_replies

pytestmark = pytest.mark.browser

PRIVATE = {"Who can find it": "Only by link", "Bots’ skill": "Beginner"}


def say(person, text):
    field = person.page.get_by_label("Message")
    field.fill(text)
    field.press("Enter")


def said(person):
    return person.find(".said bdi:last-child")


def finish(*people):
    for person in people:
        person.press("Autoplay")
    for person in people:
        expect(person.find(".result")).to_be_visible()


def totals(person):
    pairs = "all => all.map(each => [each.title, each.lastChild.textContent])"
    return dict(person.find(".totals li").evaluate_all(pairs))


def friends(server, visit, **choices):
    """Ann and Cy at the result of a first game with one bot, and their link."""
    ann = visit(server.url)
    link = ann.open_table("doudizhu", "Ann", **PRIVATE, **choices)
    cy = visit(link)
    cy.sit("Cy")
    expect(ann.find(".waiting .seats")).to_contain_text("Cy")
    ann.press("Start with bots")
    say(cy, "first game")
    finish(ann, cy)
    return ann, cy, link


def test_a_friend_returns_by_the_lobby_or_the_first_link_to_one_chat_and_the_totals(server, visit):
    ann, cy, link = friends(server, visit)
    scores = dict(zip(["Ann", "Cy", "Panda"], ann.find(".score").all_inner_texts(), strict=True))
    ann.press("Play again")
    expect(ann.find(".waiting h2")).to_have_text("Waiting for Cy")
    expect(ann.find(".seats li", has_text="Cy")).to_contain_text("at the last result")
    assert ann.find(".waiting .primary").count() == 0
    assert ann.page.get_by_label("Link", exact=True).input_value() == link
    assert totals(ann) == scores
    expect(cy.find(".result")).to_contain_text("Ready for the next game: Ann")
    say(ann, "come on")
    expect(said(cy).last).to_have_text("come on")
    say(cy, "one moment")
    for person in (ann, cy):
        expect(said(person)).to_have_text(["first game", "come on", "one moment"])

    cy.press("Lobby")
    expect(cy.find(".own li")).to_contain_text("Waiting for you")
    cy.press(cy.find(".own a:text-is('Return')"))
    await_deal(cy)
    assert totals(cy) == scores
    expect(said(cy)).to_have_text(["first game", "come on", "one moment"])
    finish(ann, cy)

    ann.press("Play again")
    expect(cy.find(".next")).to_be_visible()
    cy.press("Replay")
    expect(cy.find(".notice")).to_contain_text("The next game is waiting for you")
    cy.page.goto(link)
    await_deal(cy)
    expect(cy.find(".bar")).to_contain_text("game 3")
    before = totals(ann)
    cy.quit()
    expect(ann.find(".result")).to_contain_text("Cy quit.")
    assert ann.find(".result .score").all_inner_texts() == [before[name] for name in scores]
    assert cy.check_fairness() == ALL_PASSED


def test_a_bot_stands_in_for_a_friend_and_a_newcomer_takes_a_leavers_seat(server, visit):
    ann, cy, link = friends(server, visit, Spectators="Off")
    total = cy.find(".mine .score").inner_text()
    ann.press("Play again")
    ann.press("Play without Cy")
    ann.press("Let a bot stand in")
    expect(ann.find(".lines")).to_contain_text("A bot is playing for Cy")
    expect(cy.find(".result")).to_contain_text("A bot is playing the next game for you")
    cy.press("Return")
    await_deal(cy)
    assert totals(cy)["Cy"] == total
    cy.press("Take back")
    expect(ann.find(".lines")).to_contain_text("Cy is playing again")
    finish(ann, cy)
    assert cy.check_fairness() == NO_NONCE
    cy.press("Close")

    cy.press("Leave")
    cy.press(cy.find("dialog .danger"))
    expect(cy.find(".offers")).to_be_visible()
    ann.press("Play again")
    expect(ann.find(".vacant")).to_have_count(1)
    di = visit(link)
    di.sit("Di")
    await_deal(di)
    assert totals(di)["Di"] == "0"
    assert cy.find(".own").count() == 0
    di.forgive("403")


def test_going_back_holds_up_no_deal_and_a_freed_player_is_told(server, visit):
    ann, cy, _ = friends(server, visit, Spectators="Off")
    cy.press("Play again")
    cy.press("Quit")
    ann.press("Join the rematch")
    expect(cy.find("dialog")).to_have_count(0)
    finish(ann, cy)
    cy.press("Play again")
    expect(cy.find(".waiting")).to_be_visible()
    cy.page.go_back()
    expect(cy.find(".result .primary")).to_have_text("Return")
    ann.press("Join the rematch")
    expect(cy.find(".bar")).to_contain_text("game 3")
    finish(ann, cy)
    ann.press("Play again")
    ann.press("Play without Cy")
    ann.press("Free the seat")
    expect(cy.find(".result .primary")).to_have_text("Take the free seat")
    ann.press("Start with bots")
    expect(cy.find(".result .primary")).to_have_text("To the lobby")
    expect(cy.find(".result")).to_contain_text("your seat was freed")
    cy.forgive("401")


def test_a_nonce_serves_one_table_whatever_the_server_says(server, visit):
    spent = """async () => {
      const { makeClaim, spendNonce } = await import("./web/room/seats.js");
      const { nonce } = makeClaim("first", "rematch");
      return ["second", "third", "second"].map((table) => spendNonce("first", table) === nonce);
    }"""
    assert visit(server.url).page.evaluate(spent) == [True, False, True]


def test_a_joiner_sees_the_rules_and_cannot_fill_a_private_table(server, visit):
    host = visit(server.url)
    host.press(host.offer("mahjong", "New table, for friends"))
    expect(host.find("label:has-text('Pause for claims') select")).to_have_value("2 s")
    flowers = host.find("label:has-text('Flowers are shown')")
    expect(flowers).to_be_visible()
    for label, choice in {"Wall": "One each, no flowers", "To win": "Any hand"}.items():
        host.page.get_by_role("combobox", name=label, exact=True).select_option(label=choice)
    expect(flowers).to_be_hidden()
    host.page.get_by_label("Table name").fill("Open house")
    host.press("Open the table")
    joiner = visit(host.page.get_by_label("Link", exact=True).input_value())
    expect(joiner.find(".table-rules")).to_contain_text("To win Any hand")
    expect(joiner.find(".table-rules")).to_contain_text("Pause for claims 2 s")
    assert joiner.find("button:has-text('bot')").count() == 0
    refused = server.http.post(f"/api/tables/{host.table}/seats", json={"bot": True})
    assert refused.json()["error"] == "forbidden"
    joiner.press("Lobby")
    expect(joiner.find(".tables li", has_text="Open house")).to_contain_text("To win: Any hand")


def test_a_deal_names_whom_it_waits_for_and_follows_from_any_of_their_pages(server, visit):
    host = visit(server.url)
    link = host.open_table("duel", "Ann", **PRIVATE)
    table = host.table
    host.page.goto("about:blank")
    guest = visit(link)
    guest.sit("Bo")
    expect(guest.find(".waiting h2")).to_have_text("Waiting for Ann")
    waiting = accepted(server.http.get(f"/api/tables/{table}", params={"since": 0}))
    assert waiting["deadline"] - waiting["events"][0]["at"] > 600_000

    host.page.goto(server.url)
    await_deal(guest)
    expect(host.find(".notice")).to_contain_text("Your game has begun")
    host.press(host.find(".own a:text-is('Return')"))
    host.quit()
    assert host.check_fairness() == ALL_PASSED


def test_a_deal_that_someone_holds_up_is_called_off_at_no_cost(server, visit):
    host = visit(server.url)
    host.open_table("duel", "Ann")
    silent = {"name": "Bo", "nonce_hash": "00" * 32}
    accepted(server.http.post(f"/api/tables/{host.table}/seats", json=silent))
    host.press("Call off this deal")
    host.press("Call it off")
    expect(host.find(".result p").first).to_have_text("Ann called off the deal.")
    assert host.find(".result :is(a, .fairness)").count() == 0
    host.press("Play again")
    host.press("Play without Bo")
    host.press("Free the seat")
    host.press("Start with bots")
    await_deal(host)


def test_a_game_goes_on_without_someone_who_has_gone(server, visit):
    host = visit(server.url)
    host.page.clock.install()
    host.open_table("duel", "Ann")
    server.sit(host.table, "Bo")
    expect(host.find(".absent")).to_be_visible()
    host.page.clock.fast_forward(11_000)
    expect(host.find(".absence")).to_contain_text("Bo is away")
    offer, stage = host.find(".absence").bounding_box(), host.find(".stage").bounding_box()
    assert offer["y"] + offer["height"] <= stage["y"], "it must take no press that is for the board"
    host.press("Let a bot stand in")
    expect(host.find(".toast")).to_have_text("A bot is playing for Bo")
    host.play(2)
    assert host.find(".absence").count() == 0


def test_play_again_in_two_tabs_and_with_lost_replies_leaves_a_fair_deal(server, visit):
    person = visit(server.url)
    person.open_table("duel")
    person.press("Start with bots")
    finish(person)
    other = person.context.new_page()
    other.goto(person.page.url)
    other.get_by_role("button", name="Play again").wait_for()
    held, sent = [], lose_replies(person, "rematch")
    other.route("**/rematch?*", lambda route: held.append(route))
    other.get_by_role("button", name="Play again").click()
    person.press("Play again")
    expect(person.find(".bar")).to_contain_text("game 2")
    assert held[0].request.post_data_json == sent[0]
    held[0].continue_()
    await_deal(person)
    person.quit()
    assert person.check_fairness() == ALL_PASSED
    person.page = other
    person.find = other.locator
    assert person.check_fairness() == ALL_PASSED
    person.forgive("ERR_FAILED")


def test_chat_over_a_slow_line_sends_each_line_whole_and_once(server, visit):
    person = visit(server.url)
    person.open_table("duel")
    held, keys, field = [], person.page.keyboard, person.page.get_by_label("Message")
    person.page.route("**/chat?*", lambda route: held.append(route))

    def take():
        return eventually(lambda: person.find("body").count() and held and held.pop())

    field.focus()
    keys.type("hi\n\ngoo")
    take().continue_()
    expect(said(person)).to_have_text(["hi"])
    keys.type("d luck all\n\n")
    take().continue_()
    expect(said(person)).to_have_text(["hi", "good luck all"])
    keys.type("lost\n")
    take().abort()
    expect(field).to_have_value("lost")
    assert (held, person.find(".unsent").count()) == ([], 0)
    person.forgive("ERR_FAILED")


@pytest.mark.parametrize("means", ["mouse", "finger", "key"])
def test_a_double_press_makes_one_move_though_the_bots_are_instant(server, visit, means):
    person = visit(server.url, PHONE if means == "finger" else DESKTOP)
    person.open_table("duel", **{"Swap opening cards": "Off"})
    person.press("Start with bots")
    person.await_turn()
    box = person.find("button:text-is('End turn')").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    press = {
        "mouse": person.page.mouse.click,
        "finger": person.page.touchscreen.tap,
        "key": lambda *_: person.page.keyboard.press("e"),
    }[means]
    # The page's timers stand still, so the second press is in time however slow the machine is.
    person.page.clock.install(time=0)
    person.page.clock.pause_at(3_600)
    person.uncover()
    press(*spot)
    expect(person.find(".stage[data-acting][aria-busy=false]")).to_have_attribute("data-turn", "1")
    press(*spot)
    assert person.find(".stage").evaluate("s => [s.ariaBusy, s.dataset.turn]") == ["false", "1"]
    person.page.clock.run_for(600)
    press(*spot)
    expect(person.find(".stage")).to_have_attribute("data-turn", "2")


def test_the_keys_are_listed(server, visit):
    person = visit(server.url)
    person.open_table("duel")
    person.page.keyboard.press("?")
    expect(
        person.find("dialog kbd:text-is('E') >> xpath=../following-sibling::dd[1]")
    ).to_contain_text("turn")


def test_the_chinese_page_names_a_timeout_and_has_no_english_reason(server, visit):
    players = server.table("duel", turn_seconds=0.3)
    watcher = visit(f"{server.url}/#/table/{players[0].table}", locale="zh-CN")
    expect(watcher.find(".result")).to_contain_text("所有人都没有响应")
    expect(watcher.find(".lines")).to_contain_text("P0 超时")

    for address, words in {"table/": "链接里没有牌桌", "table/" + "0" * 16: "没有这张牌桌"}.items():
        watcher.page.goto(f"{server.url}/#/{address}")
        expect(watcher.find(".panel [role=alert]")).to_contain_text(words)
    english = json.dumps({"error": "too_many", "message": "too many requests"})
    watcher.page.route("**/api/games?*", lambda route: route.fulfill(status=429, body=english))
    watcher.press("返回大厅")
    expect(watcher.find(".panel [role=alert]")).to_have_text("请求太多，请稍后再试")
    watcher.forgive("404", "429")
