"""The browser's files, as HTTP alone sees them."""

import re
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

import paipu
from paipu.core.loading import registry
from paipu.games.doudizhu.game import DouDizhu
from paipu.server.http.static_files import PIECES, WEB
from tests.server.embedded import embedded
from tests.server.serving import Server, accepted, refused
from tests.testing.example_game import dice


def test_pages_come_with_a_strict_policy_and_are_not_sent_twice(server):
    page = server.http.get("/")
    policy = page.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert not re.search(r"unsafe|\*|http|data:", policy)
    assert server.http.get("/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    script = server.http.get("/web/app.js", headers={"Accept-Encoding": "identity"})
    assert script.headers["content-type"].startswith("text/javascript")
    assert script.content == (WEB / "app.js").read_bytes()


def test_only_the_clients_own_files_are_served(server):
    paths = ["%2e%2e/limits.py", "..%2flimits.py", "games", "", "%00", "pieces/..%2f__init__.py"]
    paths += ["games/duel", "games/duel/", "games/duel/..%2fgame.py", "games/chess/table.js"]
    paths += ["games/duel@9/table.js", "games/duel@/table.js", "pieces/modules.d.ts"]
    for path in paths:
        assert refused(server.http.get(f"/web/{path}")) == (404, "not_found"), path


@pytest.mark.parametrize("name", ["doudizhu", "mahjong", "riichi", "duel", None])
def test_every_file_of_a_board_and_of_the_pieces_is_served_under_the_policy(server, name):
    folder, url = (paipu.game(name).web(), f"games/{name}") if name else (PIECES, "pieces")
    files = [path for path in folder.rglob("*.*") if path.suffix != ".ts"]
    assert len(files) >= 4
    policy = server.http.get("/").headers["content-security-policy"]
    for path in files:
        reply = server.http.get(f"/web/{url}/{path.relative_to(folder).as_posix()}")
        assert reply.content == path.read_bytes()
        assert reply.headers["content-security-policy"] == policy


def test_no_browser_file_selects_or_imports_a_game_by_its_name():
    games = {name: paipu.game(name).web() for name in ("doudizhu", "mahjong", "riichi", "duel")}
    games["liars_dice"] = dice.LiarsDice().web()
    names = "|".join(games)
    for folder in games.values():
        for path in folder.rglob("*.*"):
            text = path.read_text(encoding="utf-8")
            text = text.replace('"riichi"', "") if folder == games["riichi"] else text  # its call
            assert not re.search(rf"data-game|[\"'/]({names})[\"'/]", text), path
    for path in [*WEB.rglob("*.*"), *PIECES.rglob("*.*")]:
        assert not re.search(names, path.read_text(encoding="utf-8")), path


@pytest.fixture
def http(tmp_path):
    with embedded(tmp_path / "db") as url, httpx.Client(base_url=url, trust_env=False) as client:
        yield client


def with_board(given, **members):
    """A game whose `web()` gives `given`, or raises it."""

    def web(self):
        if isinstance(given, Exception):
            raise given
        return given

    return type("Guest", (dice.LiarsDice,), {"name": "guest", "web": web, **members})


def filled(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{folder.name} {name}")
    return folder


def index(http):
    return accepted(http.get("/web/games/index.json"))


@pytest.mark.parametrize("spelled", [str, Path])
def test_a_board_may_bring_images_and_fonts_but_nothing_else(http, tmp_path, caplog, spelled):
    types = {"table.js": "text/javascript", "art/a.PNG": "image/png", "a.woff2": "font/woff2"}
    folder = filled(tmp_path / "web", *types, "rules.py", ".secret.json", ".git/config.json")
    outside = filled(tmp_path / "outside", "keys.json")
    (folder / "link.json").symlink_to(outside / "keys.json")
    (folder / "linked").symlink_to(outside)
    with registry.installed(with_board(spelled(folder))()):
        for name, media_type in types.items():
            reply = http.get(f"/web/games/guest/{name}")
            assert reply.text == f"web {name}"
            assert reply.headers["content-type"].startswith(media_type)
        assert "font-src 'self'" in reply.headers["content-security-policy"]
        hidden = [".secret.json", ".git/config.json", "..%2foutside%2fkeys.json"]
        for name in ["rules.py", "link.json", "linked/keys.json", *hidden]:
            assert refused(http.get(f"/web/games/guest/{name}")) == (404, "not_found"), name
    assert "rules.py is not served, since it is not a file of a known type" in caplog.text
    assert "link.json is not served, since it links to a place outside" in caplog.text


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("missing", "there is no folder"),
        ("data/keys.json", "there is no folder"),
        ("data", "has none of lobby.js, table.js, style.css"),
        (7, "it gives 7, and not a folder's path"),
        (KeyError("oops"), "oops"),
    ],
)
def test_a_faulty_board_is_named_once_and_spoils_no_other(http, tmp_path, caplog, given, words):
    filled(tmp_path / "data", "keys.json")
    with registry.installed(with_board(tmp_path / given if isinstance(given, str) else given)()):
        assert {"guest", "duel"} & index(http).keys() == {"duel"}
        assert http.get("/web/games/guest/keys.json").status_code == 404
        assert http.get("/web/games/duel/table.js").status_code == 200
        assert "guest" in [game["name"] for game in accepted(http.get("/api/games"))["games"]]
    (message,) = caplog.messages
    assert "'guest' (version 1) gets the plain table" in message
    assert words in message


def test_a_board_with_no_table_says_so_and_is_replayed_as_text(http, tmp_path, caplog):
    with registry.installed(with_board(filled(tmp_path / "web", "lobby.js", "style.css"))()):
        assert index(http)["guest"]["1"]["parts"] == ["lobby.js", "style.css"]
        log = bytes(paipu.Table("guest", seed=1).record())
        assert len(accepted(http.post("/api/replay", content=log))["moves"][0]["texts"]) == 2
    (message,) = caplog.messages
    assert f"'guest' (version 1) has no table.js in {tmp_path / 'web'}" in message


def test_a_plug_in_that_fails_to_load_is_named_and_spoils_no_board(tmp_path, monkeypatch):
    package = tmp_path / "broken-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[paipu.games]\nbroken = not_there:Game\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with Server(tmp_path / "db") as server:
        assert {"broken", "duel"} & index(server.http).keys() == {"duel"}
        assert refused(server.http.get("/web/games/broken/table.js")) == (404, "not_found")
        accepted(server.http.get("/api/games"))
    assert "the game 'broken' is installed but fails to load" in server.output


def test_a_game_that_cannot_be_hashed_has_its_board(http):
    with registry.installed(dataclass(with_board(dice.LiarsDice().web()))()):
        assert index(http)["guest"]["1"]["parts"] == ["lobby.js", "table.js", "style.css"]


def test_an_older_version_keeps_a_board_of_its_own(http, tmp_path):
    old, new = (filled(tmp_path / name, "table.js") for name in ("old", "new"))
    earlier = with_board(old), with_board(None, version=2), with_board(new, version=3)
    with registry.installed(with_board(new, version=4, earlier=earlier)()):
        paths = {version: board["path"] for version, board in index(http)["guest"].items()}
        assert paths == {"1": "guest@1", "3": "guest", "4": "guest"}
        assert http.get("/web/games/guest@1/table.js").text == "old table.js"
        assert http.get("/web/games/guest/table.js").text == "new table.js"


@pytest.mark.parametrize(
    ("members", "version", "same_deal"),
    [
        ({"titles": {"en": "Club"}, "version": 3, "scores": lambda *_: (0, 0, 0)}, 1, True),
        ({"start": lambda *given: DouDizhu.start(*given)}, 1, False),
        ({"hand_size": 16}, 1, False),
        ({"web": lambda self: str(DouDizhu.web(self)), "hand_size": 16}, 1, False),
        ({"name": "doudizhu", "version": 2}, 2, True),
    ],
)
def test_a_subclass_gets_its_parents_files_and_their_lineage(http, members, version, same_deal):
    game = type("Club", (DouDizhu,), {"name": "club", **members})()
    with registry.installed(game):
        table = http.get(f"/web/games/{game.name}/table.js")
        assert table.content == (DouDizhu().web() / "table.js").read_bytes()
        lineage = index(http)[game.name][str(game.version)]["lineage"]
    assert lineage == {"version": version, "same_deal": same_deal, "same_events": True}
