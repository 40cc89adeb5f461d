"""Decks are built, kept, saved and loaded in the browser, and taken to a table."""

import pytest

import paipu
from paipu.games.duel import READY_DECKS, read_deck
from tests.server.serving import UNRATIONED, Server
from tests.server.web.driving import ALL_PASSED, PHONE, expect

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=f()>"


def abandoned(server, person):
    """The record of the game that is on screen, once the person has quit it."""
    expect(person.find("[data-hand] button").first).to_be_visible()
    person.quit()
    expect(person.find(".result")).to_be_visible()
    return next(paipu.read(server.http.get(f"/api/tables/{person.table}/log").content))


def first_deck(record):
    shuffled = next(event for event in record.events if type(event).__name__ == "Shuffled")
    return sorted(shuffled.cards[index].name for index in shuffled.order)


def test_a_deck_built_on_a_phone_is_kept_saved_and_played_where_it_fits(server, visit, tmp_path):
    person = visit(server.url, PHONE)
    person.press(person.find(".duel-deck-choice"))
    person.press(person.find(".duel-shelf button:text-is('Hunter')"))
    person.page.get_by_label("The deck’s name").fill(MARKUP)
    person.page.get_by_label("Search").fill("firefly")
    firefly = person.find(".duel-offer .duel-card[aria-label^=Firefly]")
    person.press(firefly)
    expect(person.find(".toast")).to_contain_text("The deck is full")
    person.press("In the deck")
    dropped = person.find(".duel-list .name").first.inner_text()
    person.press(person.find(".duel-list .duel-minus").first)
    expect(person.find("footer .primary")).to_be_disabled()
    person.press("Add cards")
    person.press(firefly)
    assert sum(int(n or 0) for n in person.find(".duel-curve b").all_inner_texts()) == 30
    assert person.overflow()[0] == 0

    wanted = sorted([*READY_DECKS["hunter"], "Firefly"])
    wanted.remove(dropped)
    person.press("In the deck")
    assert sorted(read_deck(person.save("Save as a file"), "classic")) == wanted
    person.press("Use this deck")
    person.page.reload()
    expect(person.find(".duel-deck-choice")).to_have_text(f"Deck: {MARKUP}")
    person.press(person.offer("duel", "Classic"))
    record = abandoned(server, person)
    assert (record.rules.pool, record.rules.coin, record.rules.mulligan) == ("classic", True, True)
    assert first_deck(record) == wanted

    person.forgive("422")
    person.page.goto(f"{server.url}/#/table/{server.create('duel')}")
    person.sit("Ann")
    expect(person.find(".toast")).to_contain_text("Your deck does not fit")
    expect(person.find(".seats")).to_contain_text("Ann")


def test_serve_offers_a_designers_pool_to_the_builder_and_to_one_click(visit, tmp_path):
    names = [f"小鬼{n}" for n in range(12)]
    rows = ["名称,攻击,生命", *(f"{name},1,1" for name in names)]
    (cards := tmp_path / "cards.csv").write_text("\n".join(rows), encoding="gbk")
    (deck := tmp_path / "imps.txt").write_text("3 Red Fox", encoding="utf-8")
    options = "--game=duel", f"--cards={cards}", "--encoding=gbk"
    with Server(tmp_path / "games.db", *options, **UNRATIONED) as server:
        person = visit(server.url)
        person.forgive("422")
        person.press(person.find(".duel-deck-choice"))
        person.find("[type=file]").set_input_files(deck)
        expect(person.find(".refusal")).to_contain_text("imps.txt, line 1: unknown card")
        deck.write_text("\n".join(f"3 {name}" for name in names[2:]), encoding="utf-8")
        person.find("[type=file]").set_input_files(deck)
        expect(person.find(".duel-offer")).to_have_count(12)
        person.press("Use this deck")
        person.press("Play against bots")
        record = abandoned(server, person)
        assert first_deck(record) == sorted(names[2:] * 3)
        assert (record.rules.coin, record.rules.mulligan) == (True, True)
        assert person.check_fairness() == ALL_PASSED
        person.context.close()
