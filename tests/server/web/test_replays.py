"""The replay viewer, for a finished table, an uploaded log and `paipu replay --web`."""

import re
import signal
import subprocess
import sys

import httpx
import pytest

import paipu
from paipu.core.loading import registry
from tests.forgery import honest
from tests.server import faulty_logs as logs
from tests.server.serving import PATIENCE, play_out
from tests.server.web.driving import HOME_NETWORK, PHONE, expect
from tests.testing.example_game import dice

pytestmark = pytest.mark.browser

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}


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
    expect(person.find(".log-bar")).to_have_text("Audit: no findings dealt from the committed seed")

    person.press("Next move")
    person.page.keyboard.press("ArrowRight")
    expect(counter).to_have_text(f"2 / {last}")
    person.page.get_by_label("Move", exact=True).fill("5")
    person.page.get_by_label("Whose view").select_option(label="Player B")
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

    hold = "(seat) => import('/web/room/seats.js').then((seats) => seats.holdSeat(...seat))"
    person.page.evaluate(hold, [record.id, 0, people[0].token, None])
    person.page.reload()
    expect(person.find("a:text-is('Back to the table')")).to_have_attribute(
        "href", f"#/table/{record.id}"
    )


def choose(person, log, name="games.paipu"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": bytes(log)}
    person.find("input[type=file]").set_input_files(file)
    return person


def test_a_phone_shows_the_files_verdict_and_the_refused_move(server, visit):
    person, audits = visit(f"{server.url}/#/replay", SMALL_PHONE), []
    person.page.on("request", lambda sent: "?audit" in sent.url and audits.append(sent))
    choose(person, logs.five_with_a_foul())
    expect(person.find(".audit")).to_have_text("!Audit: 1 finding In 1 of 5 games, not this one")
    expect(person.find(".audit")).to_be_in_viewport(ratio=1)
    person.press(person.find(".audit"))
    expect(person.find(".games a")).to_have_count(5)
    expect(person.find(".games .faulty")).to_contain_text("AnnBoCyA move was made out of turn")
    person.press(person.find(".games .faulty"))
    person.press("To the finding")
    refusal = "Cy tries “pass”. Refused: it is not Cy's turn"
    expect(person.find(".transport output")).to_have_text("3 / 3")
    expect(person.find(".caption")).to_have_text(refusal)
    expect(person.find(".move.faulty")).to_have_text([f"3{refusal}"])

    person.press("中文")
    expect(person.find(".audit")).to_contain_text("1 个问题")
    person.press("跳到问题处")
    expect(person.find(".caption")).to_have_text("Cy 试图“不要”，被拒绝：还没轮到Cy")
    assert len(audits) == 1


def test_a_forged_first_deal_hides_no_other_game_and_a_wrong_score_blames_nobody(server, visit):
    log = logs.joined(logs.forged_deal(), logs.wrong_scores(), *map(logs.sound, range(10, 70)))
    person = choose(visit(f"{server.url}/#/replay"), log)
    expect(person.find("[role=alert]")).to_contain_text("What was dealt or drawn is not")
    person.forgive("422")
    person.press("All games")
    person.press("Next page")
    expect(person.find(".games a")).to_have_count(12)
    person.page.get_by_label("Only those with findings").check()
    expect(person.find(".games a")).to_have_count(2)
    person.press(person.find(".games a").last)
    expect(person.find(".move.faulty")).to_have_text(
        ["!Audit: The result in the log is not the one that the rules give"]
    )


def test_a_link_into_a_file_opens_that_file_and_no_other(server, visit):
    mine, other = logs.five_with_a_foul(), logs.sound(9)
    person = choose(visit(f"{server.url.replace('127.0.0.1', HOME_NETWORK)}/#/replay"), mine)
    person.press("Next game")
    expect(person.page.get_by_label("Game, of 5")).to_have_value("2")
    person.press("Next move")
    person.press("Link to this move")
    link = person.page.get_by_label("Link", exact=True).input_value()
    hand = person.hand()

    person.page.goto(link.partition("/file")[0])
    person.page.reload()
    choose(person, other)
    expect(person.find(".audit")).to_have_text("Audit: no findings seed was given, not drawn")
    person.page.goto(link)
    expect(person.find(".drop")).to_contain_text("Choose games.paipu")
    choose(person, other)
    expect(person.find("[role=alert]")).to_contain_text("not the file that this link was made for")
    choose(person, mine, "renamed.paipu")
    expect(person.find(".transport output")).to_have_text(re.compile("^1 / "))
    assert person.hand() == hand


def test_keys_step_after_a_click_and_work_a_control_after_tab(server, visit):
    person = choose(visit(f"{server.url}/#/replay"), logs.five_with_a_foul())
    counter, press = person.find(".transport output"), person.page.keyboard.press
    seat = person.page.get_by_label("Whose view")
    for control in (".timeline input", ".game-number", "select"):
        person.press(person.find(control))
        press("Escape")  # the select's list is open
        press("Home"), press("ArrowRight")
        expect(counter).to_have_text(re.compile("^1 / "))
    person.press("Next move")
    press("Space")
    expect(person.find("[aria-label=Pause]")).to_be_visible()
    press("Home")
    expect(seat).to_have_value("")

    person.press(person.find(".timeline input"), position={"x": 1, "y": 9})
    press("Tab"), press("ArrowDown")
    expect(seat).to_have_value("0")
    expect(counter).to_have_text(re.compile("^0 / "))
    press("?")
    expect(person.find("dialog")).to_contain_text("Start or stop autoplay")
    press("Escape")
    person.find(".game-number").press("ArrowUp")
    expect(person.find(".bar + .log-bar .game-number[value='2']")).to_be_focused()


def test_a_caption_is_never_cut_and_a_phone_on_its_side_keeps_its_height(server, visit):
    person = choose(visit(f"{server.url}/#/replay", SMALL_PHONE), honest("mahjong"))
    person.page.get_by_label("Move", exact=True).press("End")
    caption = person.find(".caption")
    expect(caption).to_contain_text("Scores: Player A")
    for width, height in ((320, 568), (844, 340)):
        person.page.set_viewport_size({"width": width, "height": height})
        hidden = "c => [c.scrollWidth - c.clientWidth, c.scrollHeight - c.clientHeight]"
        assert caption.evaluate(hidden) == person.overflow() == [0, 0]
    assert person.find(".stage").bounding_box()["height"] >= 295


def test_the_boards_wording_is_used_for_lines_labels_and_reasons(server, visit):
    board = """import plain from "../../generic/table.js";
    export default {...plain, reword: (text, view) => `<${text}${view ? view.seat : ""}>`,
      narrator: () => (event) => event.type === "bid_made" ? "a bid" : undefined};"""
    person = visit(f"{server.url}/#/replay")
    person.page.route(
        "**/doudizhu/table.js",
        lambda route: route.fulfill(body=board, content_type="text/javascript"),
    )
    choose(person, logs.foul())
    expect(person.find("[data-step='1']")).to_contain_text("<a bid>")
    expect(person.find(".move.faulty")).to_contain_text("“<pass2>”. Refused: <it is not 2>Cy")


def test_a_bad_address_is_explained_and_leads_on(server, visit):
    person = visit(f"{server.url}/#/replay")
    for address, words, way in (
        ("nonsense", "no game at this address", "Replay a log"),
        ("local", "only in the viewer that paipu replay --web opens", "To the lobby"),
        (server.create(), "not over yet", "To the table"),
        ("file?game=x", "does not say which file", "Choose a .paipu file"),
    ):
        person.page.goto(f"{server.url}/#/replay/{address}")
        expect(person.find(".panel")).to_contain_text(words)
        expect(person.find(".panel")).to_contain_text(way)
    choose(person, b"hello")
    expect(person.find("[role=alert]")).to_contain_text("not a paipu log")
    choose(person, logs.sound())
    person.find(".audit.passed").wait_for()
    person.page.goto(person.page.url.partition("&game")[0] + "&game=x")
    expect(person.find("[role=alert]")).to_have_text("“x” is not the number of a game.")
    person.press("First game")
    expect(person.find(".transport")).to_be_visible()
    person.forgive("404", "405", "409", "422")


def test_the_fairness_dialog_tells_of_an_unreadable_log_in_the_readers_language(server, visit):
    person = visit(f"{server.url}/#/replay?lang=zh")
    person.page.route("**/log?*", lambda route: route.fulfill(body=b"\x92\xa5paipu\x01\x94"))
    person.page.evaluate("import('/web/fair/dialog.js').then((it) => it.showFairness({id: 'x'}))")
    expect(person.find("dialog")).to_contain_text("校验失败")
    assert set(re.findall("[a-z]+", person.find("dialog").inner_text())) == {"paipu", "audit"}


@pytest.mark.parametrize(
    ("lang", "verdict"), [("en", "not a paipu log"), ("zh", "不是 paipu 牌谱")]
)
def test_an_upload_that_is_no_log_is_told_what_would_open_it(server, lang, verdict):
    def refusal(content):
        return server.http.post("/api/replay", content=content, params={"lang": lang}).json()

    for content in ("甲：3；乙：不要".encode(), b"SQLite format 3\0".ljust(4096, b"\0")):
        for words in (verdict, "paipu import FILE", "paipu replay FILE --web"):
            assert words in refusal(content)["message"]
    assert re.search("(upgrade|升级) paipu", refusal(b"\x92\xa5paipu\x7f")["message"])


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
        expect(person.find("h2")).to_have_text(f"Game {number} cannot be shown")
        expect(person.find("[role=alert]")).to_contain_text("'liars_dice' is not installed")
        person.press(person.find(".panel a:text-is('Next game')"))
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
    command = [sys.executable, "-m", "paipu", "replay", mixed_log, "--web"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            person = visit(re.search(r"http\S+", process.stdout.readline())[0])
            expect(person.find(".audit")).to_contain_text("In 3 of 3 games")
            reach_the_duel(person)
            person.page.close()
        finally:
            process.terminate()
