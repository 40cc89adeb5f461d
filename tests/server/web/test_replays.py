"""The replay viewer, for a finished table, an uploaded log and `paipu replay --web`."""

import re
import signal
import subprocess
import sys

import httpx
import pytest

import paipu
from paipu.core.loading import registry
from tests.server.serving import PATIENCE, play_out
from tests.server.web.driving import expect
from tests.testing.example_game import dice

pytestmark = pytest.mark.browser


def test_a_finished_table_is_stepped_scrubbed_played_and_linked_to(server, visit):
    people = server.table("doudizhu")
    play_out(people)
    record = next(paipu.read(people[0].get("/log").content))
    last = len(record.actions)
    person = visit(f"{server.url}/#/replay/{record.id}")
    counter, cards = person.find(".transport output"), person.find("[data-hand] button")
    expect(counter).to_have_text(f"0 / {last}")
    expect(person.find(".ddz-open .card")).to_have_count(34)
    assert person.overflow() == [0, 0]

    person.press("Next move")
    person.page.keyboard.press("ArrowRight")
    expect(counter).to_have_text(f"2 / {last}")
    person.page.get_by_label("Move", exact=True).fill("5")
    person.page.get_by_label("Whose view").select_option(label="P1")
    expect(person.find(".ddz-open")).to_have_count(0)
    held = [str(card) for card in record.view_at(5, 1).hand]
    assert cards.evaluate_all("all => all.map(card => card.dataset.key)") == held

    person.press("Link to this move")
    friend = visit(person.page.get_by_label("Link", exact=True).input_value())
    expect(friend.find(".transport output")).to_have_text(f"5 / {last}")
    assert friend.hand() == person.hand()

    friend.page.get_by_label("Move", exact=True).fill(str(last - 2))
    friend.press("Autoplay")
    friend.press("Result")
    expect(friend.find("dialog .score")).to_have_count(3)


def test_an_uploaded_log_shows_its_findings_on_the_timeline(server, visit, tmp_path):
    log = tmp_path / "games.paipu"
    paipu.simulate("duel", games=1, seed=1, log=log)
    setup = {"hands": ["3333444455556666R", None, None], "first": 0}
    foul = paipu.transcribe("doudizhu", setup, [(0, "bid 3"), (0, "3"), (2, "pass")])
    log.write_bytes(log.read_bytes() + bytes(foul).removeprefix(b"\x92\xa5paipu\x01"))
    person = visit(f"{server.url}/#/replay")
    person.find("input[type=file]").set_input_files(log)
    expect(person.find(".audit")).to_have_text("Audit: no findings")
    person.press("To the end")
    expect(person.find(".duel-hero[aria-label$='health 0']")).to_have_count(1)

    person.page.get_by_label("Game, of 2").fill("2")
    person.page.keyboard.press("Enter")
    person.press(person.find(".timeline .mark"))
    expect(person.find(".transport output")).to_have_text("2 / 2")
    expect(person.find(".audit")).to_contain_text("out_of_turn")


@pytest.mark.parametrize(
    ("lang", "verdict"), [("en", "not a paipu log"), ("zh", "不是 paipu 牌谱")]
)
def test_an_upload_that_is_no_log_is_told_what_would_open_it(server, lang, verdict):
    def refusal(content):
        return server.http.post("/api/replay", content=content, params={"lang": lang}).json()

    for content in ("甲：3；乙：不要".encode(), b"SQLite format 3\0".ljust(4096, b"\0")):
        for words in (verdict, "paipu import FILE", "paipu replay FILE --web"):
            assert words in refusal(content)["message"]
    assert "upgrade paipu" in refusal(b"\x92\xa5paipu\x7f")["message"]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_the_command_serves_a_log_to_this_machine_alone(visit, tmp_path):
    log = tmp_path / "games.paipu"
    paipu.simulate("mahjong", games=2, seed=1, log=log)
    options = ["--web", "--game", "2", "--at", "9", "--seat", "3", "--lang", "zh"]
    command = [sys.executable, "-m", "paipu", "replay", log, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url = re.search(r"http\S+", process.stdout.readline())[0]
            person = visit(url)
            expect(person.find(".transport output")).to_have_text(re.compile(r"^9 / "))
            expect(person.find(".bar")).to_contain_text("复盘")
            shown = person.find("[data-hand] button").evaluate_all(
                "a => a.map(t => t.dataset.tile)"
            )
            held = list(paipu.read(log))[1].view_at(9, 3).hand
            assert sorted(shown) == sorted(map(str, held))
            api = url.partition("#")[0] + "api/replay"
            foreign = httpx.get(
                api, headers={"Host": "else.test"}, trust_env=False, timeout=PATIENCE
            )
            assert foreign.status_code == 400
            person.page.close()
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


@pytest.fixture
def mixed_log(tmp_path):
    """Two games that are not installed, and then a duel."""
    with registry.installed(dice.LiarsDice()):
        games = ["liars_dice", "liars_dice", "duel"]
        records = [paipu.Table(game, seed=1).record() for game in games]
        paipu.write(log := tmp_path / "mixed.paipu", records)
    return log


def reach_the_duel(person):
    for number in (1, 2):
        expect(person.find("h1")).to_have_text(f"Game {number} cannot be shown")
        expect(person.find("[role=alert]")).to_contain_text("'liars_dice' is not installed")
        person.press("Next game")
    expect(person.find(".duel-hero")).to_have_count(2)
    for number, shown in (("1", "[role=alert]"), ("3", ".transport")):
        person.page.get_by_label("Game, of 3").fill(number)
        person.page.keyboard.press("Enter")
        expect(person.find(shown)).to_be_visible()
    assert ["422" in error for error in person.errors] == [True] * 3
    person.errors.clear()


def test_an_upload_leads_past_games_that_are_not_installed(server, visit, mixed_log):
    person = visit(f"{server.url}/#/replay")
    person.find("input[type=file]").set_input_files(mixed_log)
    reach_the_duel(person)


def test_the_command_leads_past_games_that_are_not_installed(visit, mixed_log):
    command = [sys.executable, "-m", "paipu", "replay", mixed_log, "--web", "--game", "3"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            person = visit(re.search(r"http\S+", process.stdout.readline())[0])
            person.page.get_by_label("Game, of 3").fill("1")
            person.page.keyboard.press("Enter")
            reach_the_duel(person)
            person.page.close()
        finally:
            process.terminate()
