"""The format's page, and the verifier written from it, against what paipu writes."""

import hashlib
import runpy

import msgpack
import pytest
from msgspec.structs import replace

import paipu
from paipu.core.model.events import Closed
from paipu.core.storage.codec import encode_events
from paipu.log.frames import HEADER, pack_frame
from tests.support import ROOT, play_on, run_python

VERIFIER = runpy.run_path(ROOT / "examples" / "verify.py")
verify = VERIFIER["verify"]


def test_it_passes_honest_games_without_loading_paipu(tmp_path):
    log = tmp_path / "log"
    paipu.simulate("doudizhu", games=20, log=log, rules={"deal": "round_robin"})
    table = paipu.Table.open("doudizhu", log=log, sync=False)
    for name in "abc":
        table.sit(name, nonce_hash=None if name == "b" else hashlib.sha256(b"n").digest())
    table.reveal(2, b"n")
    table.reveal(0, b"n")
    for _ in range(3):
        table.act(table.to_act[0], "pass")
    play_on(table)
    (tmp_path / "paipu.py").write_text("raise ImportError")
    lines = run_python(ROOT / "examples" / "verify.py", log, env={"PYTHONPATH": str(tmp_path)})
    expected = [f"{game.digest}: digest good, commitment and deal good" for game in paipu.read(log)]
    assert lines.splitlines() == expected


@pytest.mark.parametrize(
    ("place", "change", "reseal", "complaint"),
    [
        (1, {"name": "other"}, False, "digest"),
        (0, {"seed": bytes(32)}, True, "commitment"),
        (4, {"kitty": ()}, True, "deal"),
    ],
)
def test_it_catches_a_forgery(place, change, reseal, complaint):
    events = list(play_on(paipu.Table("doudizhu", seed=1)).events)
    events[place] = replace(events[place], **change)
    if reseal:
        events[-1] = Closed(hashlib.sha256(encode_events(events[:-1])).digest())
    with pytest.raises(ValueError, match=complaint):
        list(verify(HEADER + pack_frame(encode_events(events), len(events))))


def test_it_catches_a_cut_frame():
    with pytest.raises(ValueError, match="bad frame"):
        list(verify(bytes(play_on(paipu.Table("doudizhu", seed=1)).record())[:-1]))


def test_any_msgpack_library_reads_a_log():
    record = play_on(paipu.Table("doudizhu", seed=1)).record()
    reader = msgpack.Unpacker()
    reader.feed(bytes(record))
    header, (_, _, _, events) = reader
    assert (header, events[0][:3], len(events)) == (
        ["paipu", 1],
        [-1, "doudizhu", 1],
        len(record.events),
    )


def test_the_published_vectors_are_ours():
    page = (ROOT / "docs" / "log-format.md").read_text(encoding="utf-8")
    opened, *_, dealt = paipu.Table("doudizhu", seed=7).events
    key = b"paipu/chance/1" + opened.seed + bytes(12)
    stream = hashlib.shake_256(key + bytes(4)).hexdigest(16)
    for value in (opened.seed.hex(), opened.rules, opened.commitment.hex(), stream):
        assert f"`{value}`" in page
    shuffled = page.split("shuffled, begins | `")[1].split("`")[0].split()
    assert set(map(int, shuffled)) < set(dealt.hands[0])
    assert f"below 3 | `{dealt.first}`" in page
