"""The public records, a typed match in each format, and what reading a text gives.

In the typed match, seat 1 wins East 1 on the dealer's first discard, 4p, for 2,600. In East 2 it
deals into seat 2's thirteen orphans, and falls below 0.
"""

import tarfile
from functools import cache
from pathlib import Path

import paipu
from paipu.core.record import record_of
from paipu.formats.detection import foreign_reader
from paipu.formats.results import Unreadable
from paipu.system.notices import reporting_notices
from tests.support import public_records

SAMPLES = Path(__file__).with_name("samples")
XML, JSON, MJAI = [(SAMPLES / f"match.{end}").read_text("utf-8") for end in ("xml", "json", "mjai")]
SCORES = (-2_600, -29_400, 32_000, 0)

CUT_SHORT = "upd-aft-ron3"


@cache
def _archive():
    with tarfile.open(public_records("riichi") / "records.tar.gz") as archive:
        files = [member for member in archive if member.isfile()]
        return {Path(file.name): archive.extractfile(file).read().decode() for file in files}


def public(folder):
    """The text of each record in the folder, by its name less the suffix."""
    files = sorted(_archive().items())
    return {path.stem: text for path, text in files if path.parent.name == folder}


@cache
def real_match(name):
    """The record of a public XML match."""
    (record,) = read(public("xml")[name])
    return record


def sampled(cases, step):
    """All the cases; or on the pure backend, which is ten times slower, one in each `step`."""
    return list(cases)[:: 1 if paipu.BACKEND == "compiled" else step]


def read(text):
    """Each game's record, or why it has none."""
    games = foreign_reader(text, "file")(iter(text.splitlines()))
    return [game if isinstance(game, Unreadable) else record_of(game, "file", 1) for game in games]


def findings(text):
    """Those of each game in the text, as `code: message`."""
    return [finding for game in read(text) for finding in findings_of(game)]


def findings_of(game):
    found = [game] if isinstance(game, Unreadable) else paipu.audit(game).findings
    return [f"{each.code}: {each.message}" for each in found]


def notices(text):
    """What reading says of a text that has no findings."""
    with reporting_notices((told := []).append):
        assert findings(text) == []
    return [notice.removeprefix("file: ") for notice in told]


def edited(text, old, new):
    """With the first `old` replaced."""
    assert old in text
    return text.replace(old, new, 1)


def events_of(record, *kinds):
    return [event for event in record.events if type(event) in kinds]
