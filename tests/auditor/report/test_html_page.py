"""A report is one page, with the verdict first, that loads and runs nothing."""

from html.parser import HTMLParser

import paipu
from paipu.core.model.descriptions import describe
from paipu.core.model.json_data import to_data
from paipu.games.doudizhu.rules.events import Played
from tests.auditor import logs
from tests.cli.running import paipu_command, refusal
from tests.forgery import altered, forged, place_of

HOSTILE = "<img src=x onerror=alert(1)>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text(encoding="utf-8").partition("<body>")[2])
        assert not {tag for tag, _ in self.tags} & {"script", "img", "link", "iframe"}
        assert not {name for _, given in self.tags for name in given} & {"src", "href", "onerror"}

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts += [data.strip()] if data.strip() else []


def test_an_audits_page_shows_the_moves_around_a_finding(log, tmp_path):
    record = logs.played(1, [HOSTILE, "Bo", "Cy"])
    at = place_of(record.events, Played, 4)
    log.write_bytes(forged(altered(record.events, at, seat=(record.events[at].seat + 1) % 3)))
    assert paipu_command("audit", log, "--report", tmp_path / "a.html").status == 1
    page = Page(tmp_path / "a.html")
    assert page.texts[0].startswith("FAILED: 1 finding")
    assert ("li", {"value": str(at), "class": "at-fault"}) in page.tags
    for event in (record.events[at - 1], record.events[at + 1]):
        assert describe(paipu.game("doudizhu"), event, "en", record.players) in page.texts
    assert f"seat 0: {HOSTILE} · seat 1: Bo · seat 2: Cy" in page.texts


def test_an_audits_page_shows_where_a_log_departs_from_a_receipt(log, tmp_path):
    record, kept = logs.with_receipts("doudizhu")
    kept["receipts"] = [kept["receipts"][1], to_data(kept["receipts"][2]) | {"digest": "0" * 64}]
    (tmp_path / "r.json").write_text(paipu.to_json(kept))
    options = ["--receipt", tmp_path / "r.json", "--report", tmp_path / "a.html", "--json"]
    [finding] = paipu_command("audit", logs.rewrite(log, [record]), *options).json["findings"]
    at_fault = {"value": str(finding["event"]), "class": "at-fault"}
    assert ("li", at_fault) in Page(tmp_path / "a.html").tags


def test_a_page_of_statistics_plots_every_cell(log, tmp_path):
    logs.dealt_by(logs.StacksBombs(), log, 100)
    paipu.write(log, [logs.played(1, [HOSTILE, "Bo", "Cy"])])
    assert paipu_command("stats", log, "--report", tmp_path / "s.html").status == 1
    page = Page(tmp_path / "s.html")
    assert page.texts[0].startswith("ALARM") and HOSTILE in page.texts
    assert sum(tag == "rect" for tag, _ in page.tags) > 54 * 4


def test_a_report_replaces_only_a_report(log, tmp_path):
    before = logs.rewrite(log, [logs.played(1)]).read_bytes()
    for command in ("audit", "stats"):
        assert paipu_command(command, log, "--report", tmp_path / "a.html").status == 0
        assert "is no report" in refusal(command, log, "--report", log)
    assert "no folder" in refusal("audit", log, "--report", tmp_path / "no/a.html")
    assert log.read_bytes() == before
