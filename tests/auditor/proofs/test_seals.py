"""A seal shows any later change to the list of a log's games."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_public_key

import paipu
from paipu.auditor.run.coordinator import Coordinator
from paipu.formats.files import games_under
from tests.auditor.logs import found, played, rewrite
from tests.cli.running import paipu_command, refusal
from tests.log.stores.test_stores import fill
from tests.server.serving import Postgres
from tests.support import play_on

RECORDS = {name: played(name) for name in "abcdefxy"}
RECORDS["C"] = play_on(paipu.Table("doudizhu", seed="c"), 9).record()  # c's id, played otherwise


@pytest.fixture
def sealed(log, key):
    rewrite(log, map(RECORDS.get, "abcdef"))
    assert paipu_command("seal", log, "--key", key, "--json").json["games"] == 6
    return log


def audit(path, key, *more):
    outcome = paipu_command("audit", path, "--key", f"{key}.pub", "--json", *more)
    assert outcome.status == int(not outcome.json["ok"])
    return [(finding["code"], finding["number"]) for finding in outcome.json["findings"]]


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("abcdef", []),
        ("abCdef", [("game_changed", 3)]),
        ("abxdef", [("game_changed", 3)]),
        ("abdef", [("game_removed", 3)]),
        ("cdef", [("game_removed", 1)]),
        ("abxcdef", [("game_added", 3)]),
        ("abxCdef", [("game_added", 3), ("game_changed", 4)]),
        ("abdcef", [("game_reordered", 3)]),
        ("fabcde", [("game_reordered", 1)]),
        ("bcdefa", [("game_reordered", 6)]),
        ("abcd", [("log_cut", 5)]),
        ("abcdefxy", [("unsealed", 7)]),
        ("abcadef", [("duplicate_game", 4), ("game_added", 4)]),
        ("xbde", [("game_changed", 1), ("game_removed", 3), ("log_cut", 6)]),
    ],
)
def test_each_change_is_named_at_its_game(sealed, key, now, expected):
    assert audit(rewrite(sealed, map(RECORDS.get, now)), key) == expected


@pytest.mark.parametrize("spelling", ["{}", "./{}", ".//{}"])
def test_a_seal_kept_elsewhere_is_checked_however_the_log_is_named(
    sealed, key, spelling, monkeypatch
):
    monkeypatch.chdir(sealed.parent)
    Path(f"{sealed}.seal").rename("kept")
    name = spelling.format(rewrite(sealed, map(RECORDS.get, "abdef")).name)
    assert found(paipu.audit(name, key=key)) == [("seal_missing", 0)]
    assert audit(name, key, "--seal", "kept") == [("game_removed", 3)]
    for source in (name, sealed, sealed.read_bytes()):
        assert found(paipu.audit(source, key=key, seal="kept")) == [("game_removed", 3)]


def test_a_seal_is_of_one_log_and_needs_a_key(sealed, key):
    seal = f"{sealed}.seal"
    assert "needs --key" in refusal("audit", sealed, "--seal", seal)
    assert "one log" in refusal("audit", sealed, key, "--key", key, "--seal", seal)
    for source, more in [(sealed, {}), (sealed.parent, {"key": key})]:
        with pytest.raises(paipu.PaipuError, match="one log or store, and needs key="):
            paipu.audit(source, seal=seal, **more)
    with pytest.raises(paipu.PaipuError, match="path, not bytes"):
        paipu.audit(sealed, key=key, seal=Path(seal).read_bytes())


def test_a_store_in_postgres_is_checked_against_its_seal(key, tmp_path):
    psycopg = pytest.importorskip("psycopg")
    cluster, seal = Postgres(), tmp_path / "seal"
    try:
        url = cluster.database()
        fill(url, 2, 1)
        assert paipu_command("seal", url, "--key", key, "--seal", seal).status == 0
        report = paipu.audit(url, key=key, seal=seal)
        assert report.ok and [each.games for each in report.seals] == [2]
        fill(url, 1, 0)
        assert found(paipu.audit(url, key=key, seal=seal)) == [("unsealed", 3)]
        with psycopg.connect(url) as database:
            database.execute(
                "DELETE FROM paipu_changes USING paipu_tables t"
                " WHERE t.number = paipu_changes.number AND due IS NOT NULL"
            )
        assert ("game_removed", 3) in found(paipu.audit(url, key=key, seal=seal))
        with pytest.raises(paipu.PaipuError, match="name its seal with seal="):
            paipu.audit(url, key=key)
        assert "name its seal with --seal" in refusal("audit", url, "--key", key)
    finally:
        cluster.remove()


def test_a_removed_game_is_named_by_its_id(sealed, key):
    rewrite(sealed, map(RECORDS.get, "abef"))
    [finding] = paipu.audit(sealed, key=f"{key}.pub").findings
    assert finding.game == RECORDS["c"].id
    assert "with the 1 after it" in finding.message


def test_a_filter_does_not_hide_a_broken_seal(sealed, key):
    assert audit(sealed, key, "--game", RECORDS["b"].id) == []
    rewrite(sealed, map(RECORDS.get, "acdef"))
    assert audit(sealed, key, "--game", RECORDS["b"].id) == [("game_removed", 2)]


def test_sealing_leaves_the_log_as_it_was(sealed, tmp_path):
    assert sealed.read_bytes() == rewrite(tmp_path / "b", map(RECORDS.get, "abcdef")).read_bytes()


def test_a_missing_seal_is_a_finding_only_with_a_key(log, key):
    rewrite(log, [RECORDS["a"]])
    assert audit(log, key) == [("seal_missing", 0)]
    assert paipu.audit(log).ok


def test_a_seal_that_goes_unchecked_is_mentioned_but_is_no_finding(sealed, key, tmp_path_factory):
    page = tmp_path_factory.mktemp("pages") / "audit.html"
    line = f"Left 1 seal unchecked, for want of --key: {sealed}.seal"
    for source in (sealed, sealed.parent):
        outcome = paipu_command("audit", source, "--report", page)
        assert outcome.status == 0 and line in outcome.out and line in page.read_text("utf-8")
        assert paipu_command("audit", source, "--json").json["unchecked_seals"] == [
            f"{sealed}.seal"
        ]
        assert "unchecked," not in paipu_command("audit", source, "--key", key).out
    Path(f"{sealed}.seal").unlink()
    assert "unchecked," not in paipu_command("audit", sealed).out


def test_in_a_folder_a_seal_outlives_its_log(sealed, key):
    rewrite(sealed.with_name("other.paipu"), [RECORDS["x"]])
    sealed.unlink()
    assert audit(sealed.parent, key) == [("seal_missing", 0), ("log_cut", 1)]


@pytest.mark.parametrize(
    "edit",
    [
        lambda lines: lines[:3] + lines[4:],
        lambda lines: [*lines[:3], *lines[4:7], "games 5", *lines[8:]],
        lambda lines: [lines[0], lines[2], lines[1], *lines[3:]],
        lambda lines: [*lines[:8], "sealed 2001-01-01T00:00:00Z", *lines[9:]],
        lambda lines: lines[:-1],
        lambda lines: ["paipu seal 2", *lines[1:]],
        lambda lines: [],
    ],
)
def test_an_edited_seal_is_invalid(sealed, key, edit):
    seal = Path(f"{sealed}.seal")
    seal.write_text("\n".join(edit(seal.read_text().splitlines())))
    assert audit(sealed, key) == [("seal_invalid", 0)]


def test_a_forgers_own_key_does_not_pass_even_under_the_true_keys_name(sealed, key, tmp_path):
    seal = Path(f"{sealed}.seal")
    named = seal.read_text().splitlines()[-2]
    seal.unlink()
    paipu_command("seal", "--new-key", tmp_path / "forger")
    paipu_command("seal", sealed, "--key", tmp_path / "forger")
    assert audit(sealed, key) == [("seal_invalid", 0)]
    lines = seal.read_text().splitlines()
    seal.write_text("\n".join([*lines[:-2], named, lines[-1]]))
    assert audit(sealed, key) == [("seal_invalid", 0)]


def test_a_seal_and_key_that_went_through_windows_still_hold(sealed, key):
    for path in (Path(f"{sealed}.seal"), Path(f"{key}.pub")):
        path.write_bytes(path.read_text().replace("\n", " \r\n\r\n").encode("utf-16"))
    assert audit(sealed, key) == []


def test_a_seal_can_be_checked_from_the_manual_alone(sealed, key):
    _, *games, count, time, _, signature = Path(f"{sealed}.seal").read_text().splitlines()
    assert games == [f"{RECORDS[name].id} {RECORDS[name].digest}" for name in "abcdef"]
    listed = sha256(bytes.fromhex("".join(games))).hexdigest()
    message = f"paipu/seal/1 {count.split()[1]} {time.split()[1]} {listed}"
    public = load_pem_public_key(Path(f"{key}.pub").read_bytes())
    public.verify(bytes.fromhex(signature.split()[1]), message.encode())


def test_sealing_again_takes_in_new_games_but_launders_no_change(sealed, key):
    paipu.write(sealed, [RECORDS["x"]])
    assert paipu_command("seal", sealed, "--key", key, "--json").json["games"] == 7
    assert audit(sealed, key) == []
    rewrite(sealed, map(RECORDS.get, "abdefx"))
    assert "game_removed" in refusal("seal", sealed, "--key", key)
    assert audit(sealed, key) == [("game_removed", 3)]


def test_a_game_in_play_is_left_for_the_next_seal(sealed, key):
    with paipu.Table("doudizhu", log=sealed, sync=False) as table:
        assert paipu_command("seal", sealed, "--key", key, "--json").json["games"] == 6
        play_on(table)
    assert found(paipu.audit(sealed, key=key)) == [("unsealed", 7)]
    assert paipu_command("seal", sealed, "--key", key, "--json").json["games"] == 7


def run_sql(store, statement):
    with closing(sqlite3.connect(store)) as database, database:
        database.execute(statement)


@pytest.mark.parametrize("table", ["tables", "changes"])
def test_a_game_sealed_in_play_cannot_vanish_from_a_store(tmp_path, key, table):
    (club := tmp_path / "club").mkdir()
    _, going = fill(store := club / "games.db", 1, 2)
    paipu_command("seal", store, "--key", key)
    assert audit(store, key) == audit(club, key) == []
    assert paipu.audit(store, key=key).ok and paipu.audit(club, key=key).ok
    run_sql(store, f"DELETE FROM {table} WHERE number = 3")
    assert audit(store, key) == [("game_removed", 3)]
    assert ("game_removed", 3) in audit(store, key, "--live")
    assert [finding.game for finding in paipu.audit(club, key=key).findings] == going[1:]
    # A table that has only lost its rows keeps its place in the next seal.
    assert paipu_command("seal", store, "--key", key).status == (2 if table == "tables" else 0)
    assert audit(store, key) == [("game_removed", 3)]


def test_a_game_sealed_in_play_cannot_vanish_from_a_log(log, key):
    paipu_command("seal", rewrite(log, map(RECORDS.get, "aCd")), "--key", key)
    assert audit(rewrite(log, map(RECORDS.get, "ad")), key) == [("game_removed", 2)]
    assert "game_removed" in refusal("seal", log, "--key", key)


def test_a_game_that_ends_while_its_store_is_audited_is_not_missed(tmp_path, key):
    fill(store := str(tmp_path / "games.db"), 1, 1)
    paipu_command("seal", store, "--key", key)

    def items():
        yield from games_under(store)
        run_sql(store, "UPDATE tables SET due = NULL")

    assert Coordinator(key=key).run(items(), stores=[store]).ok


def test_the_private_key_is_private_and_never_replaced(key):
    before = key.read_bytes()
    assert os.name == "nt" or stat.S_IMODE(key.stat().st_mode) == 0o600
    assert "exists" in refusal("seal", "--new-key", key)
    assert key.read_bytes() == before


def test_what_cannot_be_sealed_is_refused(sealed, key):
    before = sealed.read_bytes()
    assert "is a public key" in refusal("seal", sealed, "--key", f"{key}.pub")
    assert "not an Ed25519 key" in refusal("audit", sealed, "--key", sealed)
    assert "--new-key" in refusal("seal", sealed)
    (empty := sealed.parent / "empty").mkdir()
    assert "holds no .paipu file" in refusal("seal", empty, "--key", key)
    assert "also an input" in refusal("seal", sealed, "--key", key, "--seal", sealed)
    assert "no sound seal" in refusal("seal", sealed, "--key", key, "--seal", key)
    assert sealed.read_bytes() == before
    sealed.write_bytes(before[:900] + b"\xff\xff" + before[902:])
    assert "checksum" in refusal("seal", sealed, "--key", key)


def test_each_log_of_a_folder_is_sealed_even_if_another_has_changed(sealed, key):
    rewrite(sealed.with_name("later.paipu"), [RECORDS["x"]])
    outcome = paipu_command("seal", sealed.parent, "--key", key, "--json")
    assert [seal["games"] for seal in outcome.json["seals"]] == [6, 1]
    assert audit(sealed.parent, key) == []
    rewrite(sealed, map(RECORDS.get, "bcdef"))
    paipu.write(sealed.with_name("later.paipu"), [RECORDS["y"]])
    outcome = paipu_command("seal", sealed.parent, "--key", key)
    assert outcome.status == 2 and "game_removed" in outcome.err
    assert audit(sealed.parent, key) == [("game_removed", 1)]


def test_many_seals_are_summed_up_and_are_no_strangers_to_an_export(tmp_path, key):
    (year := tmp_path / "year").mkdir()
    for name in "abcd":
        rewrite(year / f"{name}.paipu", [RECORDS[name]])
    paipu_command("seal", year, "--key", key)
    assert "signed 4 games of 4 logs" in paipu_command("audit", year, "--key", key).out
    assert paipu_command("export", year, "-o", tmp_path / "a.csv", "--json").json["skipped"] == []
    packed = shutil.make_archive(tmp_path / "year", "zip", year)
    assert "seal_missing: unpack it" in paipu_command("audit", packed, "--key", key).out


def test_linked_folders_are_sealed_and_audited_and_each_file_once(tmp_path, key):
    club, disk, other = (tmp_path / name for name in ("club", "disk", "other"))
    for folder in (club / "march", disk, other):
        folder.mkdir(parents=True)
    own = rewrite(club / "march" / "a.paipu", [RECORDS["a"]])
    far = rewrite(disk / "b.paipu", map(RECORDS.get, "bc"))
    (other / "notes.md").write_text("none yet")
    links = {"current": own.parent, "latest.paipu": own, "old": disk, "older": disk}
    for name, target in links.items():
        (club / name).symlink_to(target)
    (disk / "back").symlink_to(club)
    (other / "old").symlink_to(disk)
    seals = paipu_command("seal", club, "--key", key, "--json").json["seals"]
    assert [seal["file"] for seal in seals] == [str(own), str(club / "old" / "b.paipu")]
    assert paipu.audit(club).games == 3
    for folders in ([club], [other, club], [club, disk]):
        report = paipu_command("audit", *folders, "--key", key, "--json").json
        assert (report["findings"], report["games"]) == ([], 3)
    rewrite(far, [RECORDS["b"]])
    assert audit(club, key) == [("log_cut", 2)]


def test_a_log_may_be_sealed_under_the_name_of_its_link(tmp_path, key):
    (club := tmp_path / "club").mkdir()
    (club / "current.paipu").symlink_to(rewrite(club / "2025.paipu", [RECORDS["a"]]))
    paipu_command("seal", club / "current.paipu", "--key", key)
    assert audit(club, key) == []


def test_a_seal_that_is_named_with_its_log_is_no_finding(sealed, key):
    for command in (["audit"], ["audit", "--key", key], ["games"]):
        assert paipu_command(*command, sealed, f"{sealed}.seal").status == 0


def test_a_link_in_a_logs_place_does_not_pass_for_it(sealed, key):
    other = rewrite(sealed.with_name("other.paipu"), [RECORDS["x"]])
    paipu_command("seal", other, "--key", key)
    sealed.unlink()
    sealed.symlink_to(other)
    assert audit(sealed.parent, key) == [("log_cut", 1)]
