import gzip
import io
import tarfile
import zipfile

import pytest

import paipu
from paipu.core.loading import registry
from paipu.core.model.hooks.importer import Rejected, Transcript
from paipu.core.storage.stored_games import StoredGame
from paipu.formats import archives
from paipu.formats.files import games_under
from paipu.formats.results import Unreadable
from paipu.system import text_files
from tests.formats.samples import DEAL, MOVES, TYPED, seeded, transcribed, written

GAME = transcribed()
FORMS = {"log": bytes(GAME), "text": TYPED.encode(), "jsonl": written(GAME, "jsonl").encode()}


def tar_of(members, **keywords):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", **keywords) as archive:
        for name, data in members.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return packed.getvalue()


def zip_of(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


WRAPPINGS = {
    "plain": lambda data: data,
    "gz": gzip.compress,
    "tar": lambda data: tar_of({"a": data}),
    "tar.gz": lambda data: gzip.compress(tar_of({"a": data})),
    "zip": lambda data: zip_of({"a": data}),
    "zip in tar.gz": lambda data: gzip.compress(tar_of({"a": zip_of({"b": gzip.compress(data)})})),
}


@pytest.fixture
def outcomes(tmp_path):
    def of(data):
        (tmp_path / "file").write_bytes(data)
        return [summary(game) for _, _, game in games_under(tmp_path / "file")]

    return of


def summary(game):
    if isinstance(game, StoredGame):
        return "game" if game.stored == GAME._stored else "other"
    return game.code if isinstance(game, Unreadable) else "skipped"


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("form", FORMS)
def test_the_format_is_told_from_the_content(outcomes, form, wrapping):
    assert outcomes(WRAPPINGS[wrapping](FORMS[form] * 2)) == ["game", "game"]


@pytest.mark.parametrize(
    ("encoding", "named", "players"),
    [
        ("utf-8-sig", None, "甲 乙 丙"),
        ("utf-16", None, "甲 乙 丙"),
        ("gb18030", None, "小明 李雷 韩梅梅"),
        ("gb18030", "gb18030", "甲 乙 丙"),
        ("utf-16-be", "utf-16-be", "甲 乙 丙"),
    ],
)
@pytest.mark.parametrize("to", ["text", "jsonl"])
def test_an_export_saved_again_on_windows_is_the_same_game(tmp_path, to, encoding, named, players):
    record = seeded(players=players.split())
    (tmp_path / "file").write_bytes(written(record, to).replace("\n", "\r\n").encode(encoding))
    [(_, _, game)] = games_under(tmp_path / "file", encoding=named)
    assert game.stored == record._stored


def test_one_bad_member_does_not_stop_the_others(outcomes):
    members = {"README": b"hello", "a.gz": b"\x1f\x8bjunk", "b.paipu": b"", "c": FORMS["text"]}
    expected = ["skipped", "unreadable_file", "unreadable_file", "game"]
    assert outcomes(zip_of(members)) == outcomes(tar_of(members)) == expected


@pytest.mark.parametrize("wrapping", ["gz", "tar.gz", "zip", "zip in tar.gz"])
def test_a_cut_or_changed_archive_never_passes_for_less_than_it_held(outcomes, wrapping):
    packed = WRAPPINGS[wrapping](FORMS["text"] * 2)
    for at in range(0, len(packed), 3):
        assert "unreadable_file" in outcomes(packed[:at])
        found = outcomes(packed[:at] + bytes([packed[at] ^ 0x55]) + packed[at + 1 :])
        assert found == ["game", "game"] or {"unreadable_file", "over_limit"} & set(found)


def test_a_tar_cut_between_members_is_reported(outcomes):
    packed = tar_of({"a": FORMS["text"], "b": FORMS["text"]})
    assert outcomes(packed[:1024]) == ["game", "unreadable_file"]
    assert outcomes(packed[:1024] + b"?" + packed[1025:]) == ["game", "unreadable_file"]


@pytest.mark.parametrize("wrapping", ["gz", "tar.gz", "zip"])
def test_a_bomb_is_refused(outcomes, monkeypatch, wrapping):
    monkeypatch.setattr(archives, "ALWAYS_ALLOWED_BYTES", 100_000)
    assert outcomes(WRAPPINGS[wrapping](FORMS["text"] * 2 + b" " * 2_000_000)) == ["over_limit"]


def test_a_bomb_that_hides_its_size_is_stopped_at_the_limit(outcomes, monkeypatch):
    monkeypatch.setattr(archives, "ALWAYS_ALLOWED_BYTES", 100_000)
    packed = gzip.compress(FORMS["text"] + b" " * 2_000_000) + gzip.compress(b"")
    assert outcomes(packed) == ["over_limit"]


def test_an_endless_line_is_refused(outcomes, monkeypatch):
    monkeypatch.setattr(text_files, "LINE_CHARS", 100_000)
    assert outcomes(FORMS["jsonl"] + b"x" * 200_000) == ["game", "over_limit"]


def test_too_many_members_and_too_deep_nesting_are_refused(outcomes, monkeypatch):
    monkeypatch.setattr(archives, "MEMBERS", 2)
    members = dict.fromkeys("abc", FORMS["text"])
    assert outcomes(zip_of(members)) == ["over_limit"]
    assert outcomes(tar_of(members)) == ["game", "game", "over_limit"]
    assert outcomes(gzip.compress(WRAPPINGS["zip in tar.gz"](FORMS["text"]))) == ["over_limit"]


def test_a_zipped_file_with_no_name_is_read(outcomes):
    named = zip_of({"a": FORMS["log"]})
    assert outcomes(zip_of({zipfile.ZipInfo(""): FORMS["log"]})) == outcomes(named)
    assert outcomes(named) == outcomes(FORMS["log"])


def test_a_zips_list_of_files_is_refused_before_it_is_read(outcomes, monkeypatch):
    packed = zip_of(dict.fromkeys("abc", b""))
    monkeypatch.setattr(zipfile, "ZipInfo", None)  # listing any entry would now fail
    for limit, most in (("MEMBERS", 2), ("_ZIP_DIRECTORY_BYTES", 100)):
        with monkeypatch.context() as patch:
            patch.setattr(archives, limit, most)
            assert outcomes(packed) == ["over_limit"]


def test_what_would_be_unpacked_in_memory_is_refused(outcomes):
    assert outcomes(tar_of({"a" * 2_000_000: FORMS["text"]})) == ["over_limit"]
    assert outcomes(zip_of({"a": FORMS["text"]}, zipfile.ZIP_BZIP2)) == ["unreadable_file"]


class Homemade:
    name = "homemade"

    def recognises(self, head):
        return head.startswith("HOME")

    def read(self, lines):
        for number, line in enumerate(lines, 1):
            if line == "good":
                yield Transcript(f"line {number}", DEAL, MOVES, {"players": GAME.players})
            elif line == "short":
                yield Transcript(f"line {number}", {"kitty": "3456"}, [])
            elif line == "bad":
                yield Rejected(f"line {number}", "no good")
            elif line == "crash":
                raise KeyError(line)


class WithImporter(type(paipu.game("doudizhu"))):
    def importers(self):
        return [Homemade()]


def test_a_games_own_importer_is_found_and_its_failures_are_contained(outcomes):
    with registry.installed(WithImporter()):
        found = outcomes(gzip.compress(b"HOME\nbad\nshort\ngood\ncrash\ngood"))
    assert found == ["unreadable_game", "unreadable_game", "game", "unreadable_file"]
