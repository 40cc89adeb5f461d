"""The table of yaku, against Tenhou's records and the manual."""

import re
import tarfile

from paipu.games.riichi.scoring.yaku import YAKU
from tests.support import ROOT, public_records


def test_the_yaku_have_tenhous_numbers_and_spellings():
    """The XML gives a match's yaku by number, and its JSON twin by name."""
    with tarfile.open(public_records("riichi") / "records.tar.gz") as archive:
        texts = {
            each.name.removeprefix("./"): archive.extractfile(each).read().decode()
            for each in archive
            if each.isfile()
        }
    seen = set()
    for name, text in texts.items():
        if twin := re.fullmatch(r"json/(.*)\.\w+", name):
            xml = texts[f"xml/{twin[1]}.xml"]
            pairs = re.findall(r"(\d+),(\d+)", " ".join(re.findall(r' yaku="(.*?)"', xml)))
            numbers = [number for number, han in pairs if han != "0"]
            numbers += re.findall(r' yakuman="(\d+)"', xml)
            names = re.findall(r'"([^"(]+)\((?:[1-9]\d*飜|役満)\)"', text)
            assert sorted(YAKU[int(number)].japanese for number in numbers) == sorted(names), name
            seen.update(numbers)
    assert len(seen) > 30


def test_the_manual_lists_every_yaku_with_its_values():
    manual = (ROOT / "docs" / "riichi-scoring.md").read_text(encoding="utf-8")
    for each in YAKU:
        cells = each.id, each.name, each.english, each.chinese, each.han or "–"
        assert "| {} | {} | {} | {} | {} | {} |".format(*cells, each.open_han or "–") in manual
