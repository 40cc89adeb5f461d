"""The replay viewer, for a finished table, an uploaded log and `paipu replay --web`."""

import re
import signal
import subprocess
import sys

import httpx
import pytest

import paipu
from tests.server.serving import PATIENCE, play_out
from tests.server.web.driving import expect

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
