"""Whole matches: played at a table, checked for fairness, and opened in the viewer."""

import gzip
import re
import tarfile
from urllib.parse import quote

import msgspec
import pytest

import paipu
from paipu.core.model.json_data import to_data
from tests.forgery import altered, forged
from tests.server.http.test_replay_routes import changed, upload
from tests.server.serving import accepted
from tests.server.web.driving import ALL_PASSED, against_bots, expect
from tests.server.web.test_fairness import PASSED, check, played
from tests.server.web.test_replays import choose
from tests.support import public_records


def record(name):
    with tarfile.open(public_records("riichi") / "records.tar.gz") as archive:
        return archive.extractfile(name).read().decode()


def with_change(text, pattern, number, new):
    found = list(re.finditer(pattern, text))[number]
    return (text[: found.start(1)] + new + text[found.end(1) :]).encode()


def calling(table, seat):
    legal = table.legal(seat)
    return next((each for each in legal if str(each).startswith(("kan", "pon"))), legal[-1])


@pytest.mark.browser
@pytest.mark.parametrize("red_fives", [True, False])
def test_every_hands_wall_is_derived_from_the_seed(reader, red_fives):
    rules = {"length": "east", "red_fives": red_fives}
    log, table, kept, events = played("riichi", rules, choose=calling)
    kept["receipts"] = kept["receipts"][-1:]
    assert check(reader.page, log, table, kept, events) == PASSED

    stored = list(next(paipu.read(log)).events)
    *_, last = (at for at, event in enumerate(stored) if type(event).__name__ == "Dealt")
    swapped = forged(altered(stored, last, wall=stored[last].wall[::-1]))
    assert check(reader.page, bytes(swapped), table, kept, events)["deal"] is False


@pytest.mark.browser
def test_a_hand_is_played_against_bots_to_the_standings(server, visit):
    person = visit(server.url)
    against_bots(person, "riichi", Length="One hand")
    person.play(1)
    # The hand may be over at any moment, and the button gone with it.
    person.page.evaluate("document.querySelector('[aria-label=Autoplay]')?.click()")
    expect(person.find(".placings .place")).to_have_text(["1", "2", "3", "4"])
    quoted = person.find(".placings .score").all_inner_texts()
    log = server.http.get(f"/api/tables/{person.table}/log").content
    ended = next(e for e in next(paipu.read(log)).events if type(e).__name__ == "MatchEnded")
    assert [int(each.replace("−", "-")) for each in quoted] == sorted(ended.results, reverse=True)
    assert person.check_fairness() == ALL_PASSED


@pytest.mark.browser
def test_a_match_is_moved_through_by_hands_and_a_finding_leads_to_its_own(server, visit):
    raised = with_change(record("xml/double-ron.xml"), r'<AGARI[^>]*? ten="\d+,(\d+)', 1, "12300")
    person = choose(visit(f"{server.url}/#/replay"), gzip.compress(raised), "a.mjlog")
    title, press = person.find(".this-hand"), person.page.keyboard.press
    expect(title).to_have_text("East 1")
    press("l")
    titles = person.find(".hand-title").all_inner_texts()
    assert "by " in person.find(".hand-ending").last.inner_text()
    person.press(person.find(".hands .finding"))
    expect(person.find(".caption")).to_contain_text("the record claims points 12300")
    expect(person.find(".ri-result")).to_be_visible()
    here = titles.index(title.inner_text())
    assert f"hand {here + 1} (" in person.find(".caption").inner_text()
    press("ArrowRight")  # past each seat's "next"
    expect(title).to_have_text(titles[here + 1])
    assert "deals" in person.find(".move").first.inner_text()
    press("[")
    expect(title).to_have_text(titles[here])
    person.press("Next hand")
    expect(title).to_have_text(titles[here + 1])

    person.page.goto(f"{server.url}/#/replay")
    person.forgive("422")
    person.page.get_by_label("Or paste a link").fill("https://tenhou.net/0/?log=2010081709gm")
    person.press("Open")
    expect(person.find("[role=alert]")).to_contain_text("paipu downloads nothing")
    link = "https://tenhou.net/6/#json=" + quote(record("json-cases/double_ron.json"))
    person.page.get_by_label("Or paste a link").fill(link)
    person.press("Open")
    person.press("To the end")
    expect(person.find(".ri-result h2")).to_have_text("South 4 Double ron")
    assert "Scores" not in person.find(".caption").inner_text()


def test_a_matchs_views_are_sent_as_small_changes(server, tmp_path):
    paipu.simulate("riichi", games=1, seed=1, rules={"length": "east"}, log=tmp_path / "a.paipu")
    log = (tmp_path / "a.paipu").read_bytes()
    moves, played, view = accepted(upload(server, log))["moves"], next(paipu.read(log)), {}
    for number, move in enumerate(moves):
        view = changed(view, move["changes"][1])
        if number % 50 == 0 or move is moves[-1]:
            assert view == to_data(played.view_at(number, 1))
    assert len(msgspec.json.encode([move["changes"] for move in moves])) < 1_000 * len(moves)


def test_an_upload_may_be_in_any_of_the_three_formats(server):
    for name, grade in (
        ("xml/pao-tsumo.xml", "source_seeded"),
        ("json-cases/chankan.json", "arranged"),
        ("mjai/126_204_0.jsonl", "arranged"),
    ):
        summary = accepted(upload(server, record(name).encode(), audit=""))["summary"]
        assert (summary["findings"], summary["deals"]) == (0, {grade: 1})


def test_hands_on_lines_of_their_own_are_counted_only_as_far_as_is_needed(server):
    hands = "\n".join(record(f"json-cases/complex_nakis_{n}.json").strip() for n in (0, 1, 0))
    assert [upload(server, hands.encode(), game=n).json()["games"] for n in (1, 3, 4)] == [
        None,
        3,
        3,
    ]


def test_a_tile_that_the_seed_does_not_give_is_found_at_its_hands_deal(server):
    other = with_change(record("xml/double-ron.xml"), r'<INIT seed="(?:\d+,){5}(\d+)"', 2, "0")
    reply = accepted(upload(server, other))
    [finding] = reply["findings"]
    types = [[event["type"] for event in move["events"][-1]] for move in reply["moves"]]
    deals = [number for number, told in enumerate(types) if "dealt" in told]
    assert (finding["code"], finding["move"]) == ("wrong_deal", deals[2])
